"""The rules, scores and contracts that the bidding is learned on."""

from dataclasses import replace
from random import Random

from five_hundred import Deal, Phase, Rules
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.rules import switched
from five_hundred.engine.seats import Seat
from five_hundred.players import player
from five_hundred.players.hand_count import MISERE, hand_counter, packed

CLUB = player("club")
# How often each size of table comes up.
PLAYERS = {4: 55, 3: 16, 5: 18, 6: 11}
# The rules that the model is fitted to. To add any, change `players/coverage.py` to match.
PRESETS = ("australian", "quick-guide", "american")
SWITCHES: dict[str, tuple[str | int, ...]] = {
    "suit_order": ("SCDH", "CDHS"),
    "kitty_dealt": ("shared", "one packet"),
    "misere": ("over seven", "any time", "never"),
    "misere_rank": ("below eights", "by points"),
    "open_misere_rank": ("third", "second", "top"),
    "auction": ("until one is left", "one call each"),
    "after_pass": ("out", "may bid again"),
    "all_pass": ("next dealer", "no trumps"),
    "joker_suit": ("may be given", "never"),
    "joker_calls": ("unled suit", "any suit"),
    "misere_joker": ("must play", "may keep"),
    "defenders_points": ("unlimited", "stop at 490"),
    "winning": ("own contract", "first to 500"),
    "pack_size": (43, 45),
    "values": ("avondale", "perfect"),
    "players": (4, 3, 5, 6),
}


def random_rules(random: Random) -> Rules:
    """Mostly the Australian game, sometimes another of `PRESETS`, and sometimes any mix."""
    (players,) = random.choices(list(PLAYERS), list(PLAYERS.values()))
    roll = random.random()
    if roll < 0.8:
        rules = Rules() if roll < 0.6 else Rules.preset(random.choice(PRESETS))
    else:
        rules = switched(Rules(), {name: random.choice(each) for name, each in SWITCHES.items()})
    return replace(rules, players=players)  # type: ignore[arg-type]


def random_totals(rules: Rules, random: Random) -> dict[str, int]:
    """The start of a game half of the time, and otherwise any score within one."""
    if random.random() < 0.5:
        return {}
    return {side: 10 * round(random.triangular(-40, 49, 15)) for side in rules.table.sides}


def with_rare_hand(rules: Rules, totals: dict[str, int], random: Random) -> tuple[Deal, Seat]:
    """A deal, and a seat whose hand is the best of many for some kind of contract."""
    count = hand_counter(rules).count
    place = random.randrange(MISERE + 1)
    hands = (random.sample(rules.pack, 10) for _ in range(random.choice([20, 100, 500])))
    best = max(hands, key=lambda hand: count(packed(hand))[place])
    rest = list(rules.pack.without(*best))
    random.shuffle(rest)
    seats = random.sample(rules.table.seats, rules.players)
    cards = [*best, *rest]
    dealt = {str(seat): cards[10 * turn : 10 * turn + 10] for turn, seat in enumerate(seats)}
    dealer = random.choice(seats)
    return Deal.from_hands(rules, dealt, dealer=dealer, totals=totals or None), seats[0]


def ready_to_play(deal: Deal, contract: Contract) -> Deal:
    """The cards of `deal` at the first lead of `contract`, with `club`'s discard."""
    others = [(seat, PASS) for seat in deal.rules.table.seats if seat != contract.contractor]
    calls: tuple[tuple[Seat, Call], ...] = ((contract.contractor, contract.bid), *others[:-1])
    deal = replace(deal, auction=Auction(deal.rules, deal.dealer, calls))
    while deal.phase is not Phase.PLAY:
        assert deal.to_act
        in_auction = deal.phase is Phase.AUCTION
        deal = deal.apply(PASS if in_auction else CLUB(deal.seen_by(deal.to_act), Random(0)))
    return deal
