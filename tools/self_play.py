"""`club` plays the cards against itself, and the solver says what each choice would have cost.

The first release's `club` bids and discards, so the contracts stay put when the bidding changes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from benchmarks.released import Released
from five_hundred import Bid, Deal, Phase, Rules
from five_hundred.engine.bids import MISERE, OPEN_MISERE, PASS
from five_hundred.players import club
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.weights import Features
from five_hundred.solver import card_values

BIDDER = Released("club")
KINDS = ("trumps", "no trumps", "misère")
RULES = Rules(misere="any time")
# A misère is handed the lowest cards, once each rank has been blurred by about this much.
MISERE_BLUR = 5.0


@dataclass
class Decision:
    """The features of each sound card, and its loss in tricks, with one more for the contract."""

    situation: str
    options: list[Features]
    losses: list[float]


def kind_of(bid: Bid) -> str:
    return "misère" if bid.misere else "trumps" if bid.trumps else "no trumps"


def ready_to_play(deal: Deal, random: Random) -> Deal:
    """`deal` at its first lead, or over if all passed."""
    while deal.to_act and deal.phase is not Phase.PLAY:
        deal = deal.apply(BIDDER(deal.seen_by(deal.to_act), random))
    return deal


def contracted(seed: int, kind: str = "") -> Deal:
    """A deal at its first lead, with a contract of this `kind` if one is given."""
    random = Random(seed)
    if kind == "misère":
        return _given_misere(random)
    while True:
        deal = ready_to_play(Deal.shuffled(RULES, random.getrandbits(48)), random)
        if deal.contract and kind in ("", kind_of(deal.contract.bid)):
            return deal


def _given_misere(random: Random) -> Deal:
    """North has a low hand, and plays a misère. Waiting for one to be bid takes too long."""
    cards = sorted(RULES.pack, key=lambda card: card.rank + random.gauss(0, MISERE_BLUR))
    rest = random.sample(cards[10:], 30)
    hands = {"N": cards[:10], "E": rest[:10], "S": rest[10:20], "W": rest[20:]}
    deal = Deal.from_hands(RULES, hands, dealer="W")
    return ready_to_play(handed(deal, random.choice([MISERE, OPEN_MISERE])), random)


def handed(deal: Deal, bid: Bid) -> Deal:
    """A fresh `deal` in which the first to call has won the auction with `bid`."""
    deal = deal.apply(bid)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(PASS)
    return deal


def turns(deal: Deal) -> Iterator[tuple[Deal, Knowledge]]:
    """Each position that comes up as `club` plays `deal` out, and what the player knows in it."""
    while deal.to_act:
        known = Knowledge(deal.seen_by(deal.to_act))
        yield deal, known
        deal = deal.apply(club.best_first(known, club.sound_moves(known))[0])


def observe(seed: int, kind: str = "") -> list[Decision]:
    """Plays one deal, and returns the decisions at which the choice of a card mattered."""
    return [seen for turn in turns(contracted(seed, kind)) for seen in _decision(*turn)]


def _decision(deal: Deal, known: Knowledge) -> Iterator[Decision]:
    moves = club.sound_moves(known)
    if len(moves) > 1 and deal.contract:
        bid = deal.contract.bid
        values = card_values(deal)
        gains = [bid.made_with(values[m]) + (0 if bid.misere else values[m]) for m in moves]
        gains = gains if known.attacking else [-gain for gain in gains]
        if max(gains) > min(gains):
            features = [club.features(known, move) for move in moves]
            yield Decision(
                features[0][0], [m for _, m in features], [max(gains) - g for g in gains]
            )
