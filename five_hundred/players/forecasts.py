"""How a contract is likely to go, from a count of the hand and from the auction so far."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp
from statistics import NormalDist

from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, TRICKS, Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.hand_count import MISERE, TRUMPS, Count, hand_counter, packed
from five_hundred.players.weights import Features, weigh

# How far the tricks taken stray from a forecast, as a standard deviation.
SPREAD = 1.15
NO_TRUMP_SPREAD = 1.5
# How far results run above the four-player count at other tables, when `club` plays itself.
OTHER_TABLES = {
    3: {"trumps": -1.0, "no trumps": -1.2, "misère": 0.0},
    5: {"trumps": -0.6, "no trumps": -0.4, "misère": 1.2},
    6: {"trumps": -0.45, "no trumps": -0.2, "misère": 0.9},
}


@dataclass(frozen=True)
class Forecast:
    """How a bid is expected to go.

    `mean` is in tricks or, for a misère, the log of the odds of making it. `error` is the
    standard error of `mean`, when it comes from a sample.
    """

    bid: Bid
    mean: float
    error: float = 0

    @property
    def chances(self) -> tuple[float, ...]:
        """The chance of the contractors taking each number of tricks, from none to ten."""
        if self.bid.misere:
            made = 1 / (1 + exp(-self.mean))
            return (made, 1 - made, *[0] * (TRICKS - 1))
        return _bell(self.mean, SPREAD if self.bid.trumps else NO_TRUMP_SPREAD)

    @property
    def makes(self) -> float:
        """The chance that the bid is made."""
        return sum(p for tricks, p in enumerate(self.chances) if self.bid.made_with(tricks))


@lru_cache(maxsize=64)
def _bell(mean: float, spread: float) -> tuple[float, ...]:
    below = NormalDist(mean, spread).cdf
    edges = [0, *(below(tricks + 0.5) for tricks in range(TRICKS)), 1]
    return tuple(edges[tricks + 1] - edges[tricks] for tricks in range(TRICKS + 1))


def column(bid: Bid) -> int:
    """Where in a count to look for this bid."""
    return MISERE if bid.misere else TRUMPS.index(bid.trumps)


def kind(bid: Bid) -> str:
    """ "trumps", "no trumps" or "misère", each of which has its own weights."""
    if bid.misere:
        return "misère"
    return "trumps" if bid.trumps else "no trumps"


def count_of(view: SeatView) -> Count:
    """What the viewer's cards are worth in each kind of contract."""
    return hand_counter(view.rules).count(packed(view.hand))


def own_forecast(view: SeatView, bid: Bid, count: Count) -> Forecast:
    """How `bid` would go if the viewer, whose hand has this `count`, were left in it."""
    return Forecast(bid, count[column(bid)] + outside_help(view.auction, view.seat, bid))


def outside_help(auction: Auction, seat: Seat, bid: Bid) -> float:
    """What partner and the kitty should add to the count of `seat`'s own cards."""
    players = auction.rules.players
    allowance = 0 if players == 4 else OTHER_TABLES[players][kind(bid)]
    return allowance + weigh(f"dealt, {kind(bid)}", help_features(auction, seat, bid))


def help_features(auction: Auction, seat: Seat, bid: Bid) -> Features:
    """The features of the auction that say how much help `seat` can expect in `bid`."""
    if bid.misere:
        return {"kitty": 1, "playing_it_open": bid.open}
    partners = auction.rules.table.partners(seat)
    bids = [(s, call) for s, call in auction.calls if isinstance(call, Bid) and not call.misere]
    same = [(s, call) for s, call in bids if call.trumps is bid.trumps]
    ours = [(s, call) for s, call in same if s == seat or s in partners]
    other = [(s, call) for s, call in bids if call.trumps is not bid.trumps and s != seat]
    passed = {s for s, call in auction.calls if call == PASS} - {s for s, _ in bids} - {seat}
    # A raise is partly a bid on cards that this seat has counted already.
    named = bool(ours) and ours[0][0] != seat
    return {
        "partner_and_kitty": 1,
        "partner_named_it": named,
        "each_trick_over_six_that_partner_named": ours[0][1].tricks - 6 if named else 0,
        "partner_raised_it": not named and any(s != seat for s, _ in ours),
        "partner_bid_something_else": any(s in partners for s, _ in other),
        "partner_bid_same_colour_or_no_trumps": any(
            s in partners and _shares_top_cards(call.trumps, bid.trumps) for s, call in other
        ),
        "partner_passed": any(s in partners for s in passed),
        "they_bid_it": len(ours) < len(same),
        "they_bid_something_else": any(s not in partners for s, _ in other),
        "each_of_them_who_passed": sum(s not in partners for s in passed),
    }


@cache
def _shares_top_cards(one: Suit | None, other: Suit | None) -> bool:
    """Whether a hand for one of these trumps has cards for the other: the bowers, or aces."""
    if one is None or other is None:
        return True
    return set(CardOrder.of(one).top) == set(CardOrder.of(other).top)


def standing_forecast(view: SeatView, standing: Contract, count: Count) -> Forecast:
    """How somebody else's bid will go, given the viewer's cards."""
    return Forecast(standing.bid, weigh(*standing_features(view, standing, count)))


def standing_features(view: SeatView, standing: Contract, count: Count) -> tuple[str, Features]:
    """The situation and the features by which to forecast somebody else's bid."""
    bid = standing.bid
    side = view.rules.table.side_of(standing.contractor)
    earlier = [(s, call) for s, call in view.calls if isinstance(call, Bid) and call != bid]
    whose = "partner's" if view.seat in side else "their"
    return f"{whose} bid, {kind(bid)}", {
        "constant": 1,
        "each_trick_over_six": max(0, bid.tricks - 6),
        "my_count": count[column(bid)],
        "bid_was_pushed_up": any(s not in side for s, _ in earlier),
        "bid_is_raise": any(s in side and column(call) == column(bid) for s, call in earlier),
    }
