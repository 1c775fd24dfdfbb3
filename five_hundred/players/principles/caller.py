"""What a player works out at their turn to call, and words for it."""

from functools import cached_property

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import GRAND_NULLO, MISERE, OPEN_MISERE, TRICKS, Bid
from five_hundred.engine.cards import Suit, jokers_in, labels
from five_hundred.engine.ladder import is_inkle, value
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import NUMBERS, listed
from five_hundred.players.bidding_system import (
    TRUMPS_FOR_A_SUIT,
    TRUMPS_OVER_PARTNER,
    Promise,
    bids_allowed,
    keeps_promise,
    promise_of,
)
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.game_value import wins_game
from five_hundred.players.principles.cards import some
from five_hundred.players.principles.holdings import dangers, stoppers
from five_hundred.players.raising import trumps_and_other_aces
from five_hundred.players.three_line_rule import allowance, own_tricks, top_cards, trump_length

RAISES = (Promise.SUPPORT, Promise.HIGH_CARDS)
# The most danger, in ranks and leaving out a joker, with which the bidding system bids each.
MOST_DANGER = {OPEN_MISERE: 2, GRAND_NULLO: 6, MISERE: 10}


class Caller:
    """One seat's picture of the auction.

    The standing bid is `ours` or `theirs`, and an inkle is neither. `bids` are the legal ones,
    lowest first, and `honest` has the promise of each that the hand can keep.
    """

    def __init__(self, view: SeatView) -> None:
        self.view, self.hand, self.rules, self.auction = view, view.hand, view.rules, view.auction
        self.partners = view.rules.table.partners(view.seat)
        self.standing = standing = view.auction.standing
        playable = standing if standing and not is_inkle(standing.bid, view.rules) else None
        is_ours = playable and playable.contractor in (view.seat, *self.partners)
        self.ours = playable if is_ours else None
        self.theirs = None if is_ours else playable
        self.bids = bids_allowed(view.auction)
        promises = {bid: promise_of(view.auction, bid) for bid in self.bids}
        self.honest = {b: p for b, p in promises.items() if keeps_promise(view.hand, p, b)}

    def made_by(self, *seats: Seat) -> list[Bid]:
        """The bids that these seats have made, in order."""
        return [bid for seat, bid in self.view.calls if seat in seats and isinstance(bid, Bid)]

    def has_bid(self, trumps: Suit | None) -> bool:
        """Whether this seat has bid a suit already, or no trumps."""
        return any(b.trumps is trumps and not b.misere for b in self.made_by(self.view.seat))

    @property
    def partner_is_to_call(self) -> bool:
        """Whether a partner has not had a turn yet."""
        return bool(set(self.partners) - {seat for seat, _ in self.view.calls})

    @property
    def foe_is_to_call(self) -> bool:
        """Whether an opponent has not had a turn yet."""
        called = {self.view.seat, *self.partners, *(seat for seat, _ in self.view.calls)}
        return len(called) < self.rules.players

    def was_raised(self, bid: Bid) -> bool:
        """Whether this seat and a partner have both bid the suit of `bid`."""
        return self.has_bid(bid.trumps) and any(map(bid.same_suit_as, self.made_by(*self.partners)))

    def wins(self, bid: Bid) -> bool:
        """Whether this seat's side would win the game by making `bid`."""
        return wins_game(self.view, self.view.seat, bid)

    @cached_property
    def is_their_game(self) -> bool:
        """Whether the other side would win the game by making the bid that stands."""
        return bool(self.theirs and wins_game(self.view, self.theirs.contractor, self.theirs.bid))

    def is_fatal(self, bid: Bid) -> bool:
        """Whether failing in `bid` could end the game, by the back door or the others' score."""
        rules, totals = self.rules, self.view.totals
        ours = totals.pop(rules.table.side_of(self.view.seat))
        if not rules.goal or is_inkle(bid, rules):
            return False
        if rules.failed_contract == "subtracted":
            return ours - value(bid, rules) <= -rules.goal
        return rules.any_points_win and max(totals.values()) + value(bid, rules) >= rules.goal

    def count(self, trumps: Suit) -> int:
        """Lesson 7's count. With no fixed partner it is one less, which is how `club` bids."""
        own = own_tricks(self.hand, trumps)
        return min(TRICKS, own + allowance(own) - (not self.partners))

    def over_count(self, bid: Bid) -> int:
        """How many tricks a bid in a suit asks for beyond the count."""
        assert bid.trumps
        return bid.tricks - self.count(bid.trumps)

    @cached_property
    def suits(self) -> list[Suit]:
        """The suits, best first: by count, then by length, and then the higher to bid."""

        def worth(suit: Suit) -> tuple[bool, int, int]:
            length = trump_length(self.hand, suit)
            return length >= TRUMPS_FOR_A_SUIT, self.count(suit), length

        return sorted(self.rules.suits, key=worth)[::-1]

    @cached_property
    def own_bids(self) -> list[Bid]:
        """The honest bids in suits of this seat's own: the best suit first, and lowest first."""
        bids = [bid for bid, promise in self.honest.items() if promise not in RAISES]
        return [bid for suit in self.suits for bid in bids if bid.trumps is suit]

    @cached_property
    def raises(self) -> list[Bid]:
        """The honest bids in what a partner named first, lowest first."""
        return [bid for bid, promise in self.honest.items() if promise in RAISES]

    def is_cheapest(self, bid: Bid) -> bool:
        """Whether no lower bid in its suit could be made and played."""
        lower = Bid(bid.tricks - 1, bid.trumps)
        return lower not in self.bids or is_inkle(lower, self.rules)

    def support(self, bid: Bid) -> int:
        """The trumps and other aces that this hand has for a partner's bid."""
        trumps, aces = trumps_and_other_aces(self.hand, bid)
        return len(trumps) + aces

    def name(self, seat: Seat) -> str:
        """A seat's name, or 'partner' where that can mean only one player."""
        return "partner" if self.partners == (seat,) else seat.name

    @property
    def standing_words(self) -> str:
        """Such as 'partner’s 7♥' or 'your 8♠'."""
        assert self.standing
        seat = self.standing.contractor
        whose = "your" if seat == self.view.seat else f"{self.name(seat)}’s"
        return f"{whose} {self.rules.terms.call(self.standing.bid)}"

    def counted_cards(self, trumps: Suit) -> str:
        """What the count is made of, such as 'the joker, A♠ and two long hearts'. It may be ''."""
        parts = [card.label for card in top_cards(self.hand, trumps)]
        if long := own_tricks(self.hand, trumps) - len(parts):
            parts.append(some(long, f"long {trumps.singular}"))
        return listed(parts) if parts else ""

    @property
    def helpers(self) -> str:
        """What the count relies on, apart from the hand."""
        kitty = f"the {self.rules.terms.kitty}"
        if self.rules.players == 5:
            return f"a called partner and {kitty}"
        return {0: kitty, 1: f"partner and {kitty}"}.get(
            len(self.partners), f"your partners and {kitty}"
        )

    def holding_for(self, bid: Bid) -> str:
        """What the hand has for a numbered bid, as a clause: its count, help or stoppers."""
        if bid in self.raises and not self.has_bid(bid.trumps):
            seat = next(s for s in self.partners if any(map(bid.same_suit_as, self.made_by(s))))
            suit = bid.trumps.plural if bid.trumps else "no trumps"
            return f"{self.name(seat)} bid {suit}, and you have {self.support_words(bid)}"
        if not bid.trumps:
            held, jokers = stoppers(self.hand), jokers_in(self.hand)
            stop = f"{labels(held)} can stop {some(len(held), 'suit')}" if held else ""
            joker = f"you hold {labels(jokers)}" if jokers else ""
            return ", and ".join(filter(None, [joker, stop])) or "you have no stopper in any suit"
        count = f"{NUMBERS[self.count(bid.trumps)]} in {bid.trumps.plural}"
        if cards := self.counted_cards(bid.trumps):
            make = "make" if own_tricks(self.hand, bid.trumps) > 1 else "makes"
            return f"{cards}, plus help from {self.helpers}, {make} {count}"
        return f"you have no top cards, and count only {count}"

    def misleading(self, bid: Bid) -> str:
        """What a bid would show that the hand lacks, or '' if it is honest."""
        if not bid.misere:
            return broken_promise(self.view, bid)
        risks = dangers(self.hand, self.rules.pack)
        if sum(ranks for card, ranks in risks.items() if card.suit) <= MOST_DANGER[bid]:
            return ""
        return f"{{it}} shows lower cards than you hold. {labels([*risks][:3])} could win tricks."

    def asks_too_much(self, bid: Bid, better: Action) -> bool:
        """Whether the trouble with a bid is the hand's strength, seeing what was `better`."""
        if self.misleading(bid):
            return True
        if bid in self.own_bids and self.over_count(bid) <= 0:
            return False
        return not isinstance(better, Bid) or bid.tricks > better.tricks > 0

    def doubt_about(self, bid: Bid) -> str:
        """Why the hand may not be up to a bid, which is `{it}`."""
        if misleading := self.misleading(bid):
            return misleading
        if bid.misere:
            return f"You must lose every trick, whatever the {self.rules.terms.kitty} brings."
        return f"{self.holding_for(bid)}. {{it}} needs {NUMBERS[bid.tricks]} tricks."

    def shortfall(self) -> str:
        """What the hand has, beside the cheapest bid that it could make."""
        fresh = [bid for bid in self.raises if not self.has_bid(bid.trumps)]
        if fresh and not (self.own_bids and self.over_count(self.own_bids[0]) <= 1):
            return f"{self.holding_for(fresh[0])}. That is too little for {fresh[0].label}."
        suit = (self.own_bids and self.own_bids[0].trumps) or self.suits[0]
        if trump_length(self.hand, suit) < TRUMPS_FOR_A_SUIT:
            return "No suit gives you four trumps, even with the bowers."
        holding = self.holding_for(Bid(TRICKS, suit))
        if bids := [bid for bid in self.bids if bid.trumps is suit]:
            return f"{holding}. You would have to bid {NUMBERS[bids[0].tricks]}."
        return f"{holding}. No bid in {suit.plural} is high enough now."

    def support_words(self, bid: Bid) -> str:
        """What this hand has for a partner's bid, such as 'two trumps and one other ace'."""
        trumps, aces = trumps_and_other_aces(self.hand, bid)
        if bid.trumps:
            # "No trumps" would be read as a bid.
            held = some(len(trumps), "trump" if trumps else bid.trumps.singular)
            return f"{held} and {some(aces, 'other ace')}"
        return listed([*(joker.label for joker in jokers_in(self.hand)), some(aces, "ace")])

    def shown_by(self, bid: Bid) -> str:
        """What an honest six or a new suit tells partner, such as 'four or more hearts'."""
        if not bid.trumps:
            return "a joker" if self.rules.two_jokers else "the joker"
        is_a_change = self.honest[bid] is Promise.SUIT_OVER_PARTNER
        fewest = TRUMPS_OVER_PARTNER if is_a_change else TRUMPS_FOR_A_SUIT
        return f"{NUMBERS[fewest]} or more {bid.trumps.plural}"
