"""One set of rules as tables of numbers, all filled in by asking the engine.

A set of cards, of bids, of suits or of seats is one number, with a bit for each.
"""

from five_hundred.engine import bids
from five_hundred.engine.cards import JOKER, JOKERS, Hand, Rank, Suit
from five_hundred.engine.following import joker_may_call
from five_hundred.engine.ladder import is_inkle, ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.partners import call_objection
from five_hundred.engine.rules import Rules
from five_hundred.players.network.codes import (
    GRAND_NULLO,
    MISERE,
    MOST_SEATS,
    NO_TRUMPS,
    OPEN_MISERE,
)

SUITS = (*Suit, None)
# In C, a plain shift would overflow.
BITS = [1 << card for card in range(64)]
LONGEST_SUIT = 18
MOST_BIDS = 28
# The house rules that the network is told of. It was trained with these, in this order.
SEEN_RULES = {
    "players": (3, 5, 6),
    "pack_size": (45, 46),
    "misere": ("any time", "never"),
    "misere_rank": ("by points",),
    "misere_value": (130, 150, 210, 230),
    "open_misere": ("never",),
    "open_misere_value": (330, 430),
    "grand_nullo": ("allowed",),
    "misere_discard": ("the joker",),
    "misere_joker": ("may keep",),
    "misere_defence": ("10 a trick",),
    "auction": ("one call each",),
    "after_pass": ("may bid again", "back on a new suit"),
    "all_pass": ("no trumps",),
    "lowest_bid": ("seven", "inkle"),
    "own_bid": ("may be raised",),
    "joker_suit": ("never",),
    "joker_calls": ("any suit", "led suit"),
    "first_lead": ("left of dealer",),
    "values": ("perfect",),
    "slam": ("nothing extra", "100 more"),
    "failed_contract": ("scores for the others",),
    "defenders_points": ("stop at 490", "stop at 460", "only if it fails", "never"),
    "winning": ("first to 500", "first to 1000"),
}
# So far from the end of a game that it makes no difference.
NO_GOAL = 100_000


class Tables:
    """`cards` and `bids` turn a number back into the engine's value."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._read_switches(rules)
        self._read_seats(rules)
        self._read_cards(rules)
        self._read_bids(rules)

    def count(self, members: int) -> int:
        """How many cards, seats or suits are in a set."""
        total = 0
        while members:
            members &= members - 1
            total += 1
        return total

    def _read_switches(self, rules: Rules) -> None:
        self.one_call_each = rules.auction == "one call each"
        self.any_bid_reopens = rules.after_pass == "may bid again"
        self.new_suit_reopens = rules.after_pass == "back on a new suit"
        self.may_raise_own = rules.own_bid == "may be raised"
        self.all_pass_is_played = rules.all_pass == "no trumps"
        self.calls_a_partner = rules.players == 5
        self.may_name_joker = rules.joker_suit == "may be given"
        self.contractor_leads = rules.first_lead == "contractor"
        self.misere_discards_jokers = rules.misere_discard == "the joker"
        self.misere_forces_jokers = rules.misere_joker == "must play"
        self.misere_stops = rules.misere_play == "stops"
        self.goal = rules.goal or NO_GOAL
        seen = [getattr(rules, name) == v for name, values in SEEN_RULES.items() for v in values]
        self.seen_rules, self.rules_seen = _bits(seen), len(seen)

    def _read_seats(self, rules: Rules) -> None:
        table = rules.table
        self.players = rules.players
        sides = [_bits([other in table.side_of(s) for other in table.seats]) for s in table.seats]
        self.side = _padded(sides, MOST_SEATS)

    def _read_cards(self, rules: Rules) -> None:
        self.cards = pack = rules.pack
        self.kitty_size = rules.kitty_size
        self.bit = BITS
        self.pack = _bits([True for _ in pack])
        self.aces = _bits([card.rank is Rank.ACE for card in pack])
        self.jokers = _bits([card in JOKERS for card in pack])
        self.joker = [pack.index(joker if joker in pack else JOKER) for joker in JOKERS]
        # By the suits that have been led, and by whether the hand has only jokers.
        self.joker_calls = [
            [_joker_calls(rules, led, only_jokers) for only_jokers in (False, True)]
            for led in range(16)
        ]
        orders = [CardOrder.of(trumps, rules.two_jokers) for trumps in SUITS]
        orders += [CardOrder(joker_suit=suit) for suit in Suit]
        # Cython 3.3 fills two arrays of arrays through one buffer if their outer lengths match,
        # and overruns it. So those whose inner lengths differ are set in different methods.
        self._read_suits(pack, orders)
        self._read_each_card(pack, orders)

    def _read_suits(self, pack: Hand, orders: list[CardOrder]) -> None:
        suits = [[order.in_suit(pack, suit) for suit in SUITS] for order in orders]
        self.in_suit = [[_bits([card in suit for card in pack]) for suit in row] for row in suits]
        self.length = [[len(suit) for suit in row] for row in suits]
        self.ranked = [
            [_padded([pack.index(card) for card in suit], LONGEST_SUIT) for suit in row]
            for row in suits
        ]

    def _read_each_card(self, pack: Hand, orders: list[CardOrder]) -> None:
        self.suit_of = [_padded([SUITS.index(o.suit_of(c)) for c in pack], 64) for o in orders]
        self.power = [
            [_padded(_places([order.power(card, led) for card in pack]), 64) for led in SUITS]
            for order in orders
        ]
        nothing = pack.without(*pack)
        self.callable = [
            _bits([not call_objection(card, order, nothing, nothing, pack) for card in pack])
            for order in orders
        ]

    def _read_bids(self, rules: Rules) -> None:
        steps = ladder(rules)
        self.bids = rungs = steps.rungs
        self.bid_count = len(rungs)
        self.tricks = _padded([bid.tricks for bid in rungs], MOST_BIDS)
        self.strain = _padded([_strain(bid) for bid in rungs], MOST_BIDS)
        self.value = _padded([value(bid, rules) for bid in rungs], MOST_BIDS)
        self.inkles = _bits([is_inkle(bid, rules) for bid in rungs])
        self.grand = _bits([bid.grand for bid in rungs])
        alike = [_bits([bid.same_suit_as(other) for other in rungs]) for bid in rungs]
        self.same_suit = _padded(alike, MOST_BIDS)
        # The first is for when nobody has bid.
        over = [_bits([not steps.objection(b, below) for b in rungs]) for below in (None, *rungs)]
        self.over = _padded(over, MOST_BIDS + 1)
        self.suit_rank = [rules.suits.index(suit) for suit in Suit]


def _strain(bid: bids.Bid) -> int:
    if bid.misere:
        return GRAND_NULLO if bid.grand else OPEN_MISERE if bid.open else MISERE
    return SUITS.index(bid.trumps) if bid.trumps else NO_TRUMPS


def _joker_calls(rules: Rules, led: int, only_jokers: bool) -> int:
    suits = [suit for place, suit in enumerate(Suit) if led >> place & 1]
    allowed = joker_may_call(suits, rules, only_jokers=only_jokers)
    return _bits([suit in allowed for suit in Suit])


def _bits(flags: list[bool]) -> int:
    return int("".join(["1" if flag else "0" for flag in reversed(flags)]), 2)


def _padded(numbers: list[int], size: int) -> list[int]:
    """A C array must be given all of its items."""
    return numbers + [0] * (size - len(numbers))


def _places(keys: list[tuple[bool, bool, bool, int]]) -> list[int]:
    """Numbers that sort as the keys do."""
    place_of = {key: place for place, key in enumerate(sorted(keys))}
    return [place_of[key] for key in keys]
