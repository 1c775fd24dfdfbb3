"""The calls worth considering, and what each is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import fsum
from operator import mul

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.view import SeatView
from five_hundred.players.bidding_system import bids_allowed, keeps_promise, promise_of
from five_hundred.players.calls.extremes import best_misere_chance, has_the_cards_for, sure_tricks
from five_hundred.players.calls.features import CallFeatures, column
from five_hundred.players.calls.forecasts import FEWEST_TRICKS, Forecast, spread_name
from five_hundred.players.calls.model import BiddingModel, shipped_model
from five_hundred.players.faults import call_fault
from five_hundred.players.game_value import loses_game, result_values, wins_game

# A bid must have this chance, or partner could not believe it. To save the game, any will do.
LEAST_CHANCE = 0.25
# A misère promises low cards, whatever the score.
LEAST_MISERE_CHANCE = 0.45
# A bid that would lose the game by failing must have this chance.
SAFE_ENOUGH = 0.6

# For rules that the model was not fitted to. These guesses choose a call, and are never quoted.
# The share of a six's worth that an inkle keeps, because partner may take it up.
INKLE_TAKEN_UP = 0.7
# In points: raising your own bid lets the others bid again.
OWN_RAISE_COST = 20
# The chance that the caller's partner, who gets no kitty, takes no trick in a grand nullo.
PARTNER_DUCKS = 0.6
# In tricks: with two jokers, `club` takes this much less in no trumps than the model expects.
SECOND_JOKER_COST = 0.3


@dataclass(eq=False)
class Option:
    """A call, with the `contract` that it makes or leaves standing, and its `forecast`.

    It is worth `if_left` if it ends the auction, and `afterwards` more because it may not. Both
    are in points, and allow for the state of the game. `inputs` are what the model was told.
    """

    call: Call
    contract: Contract | None
    forecast: Forecast | None
    inputs: list[float]
    if_left: float = 0
    afterwards: float = 0

    @property
    def worth(self) -> float:
        return self.if_left + self.afterwards


def ranked_options(
    view: SeatView, *, suits_only: bool = False, model: BiddingModel | None = None
) -> list[Option]:
    """The pass, and each bid that keeps its promise and is no known fault, best first.

    A `model` that is being trained is heard as it is. The shipped one is held within `extremes`.
    """
    used = model or shipped_model()
    bids = [b for b in _honest_bids(view, suits_only) if model or has_the_cards_for(view, b)]
    options = _forecast(view, [PASS, *bids], used)
    options = [option for option in options if _is_sound(view, option)]
    _look_ahead(options, options[0], used)
    if not model:
        bounded = (_as_the_auction_ends(view, _bounded(view, option)) for option in options)
        options = [option for option in bounded if _is_sound(view, option)]
    return sorted(options, key=lambda option: -option.worth)


def option_for(view: SeatView, call: Call, model: BiddingModel | None = None) -> Option:
    """What any legal call is worth, whether or not a good player would consider it."""
    used = model or shipped_model()
    passing, option = _forecast(view, [PASS, call], used)
    _look_ahead([option], passing, used)
    return option if model else _as_the_auction_ends(view, _bounded(view, option))


def value_if_left(view: SeatView, contract: Contract, forecast: Forecast) -> float:
    """The points that the viewer's side can expect from a contract."""
    gains = result_values(view, contract.contractor, contract.bid)
    return fsum(map(mul, forecast.chances, gains))


def _honest_bids(view: SeatView, suits_only: bool) -> Iterable[Bid]:
    is_true = cache(lambda bid: keeps_promise(view.hand, promise_of(view.auction, bid), bid))
    # Every level above six promises the same.
    sevens: dict[int, Bid] = {}
    for bid in bids_allowed(view.auction):
        like = bid if bid.tricks == 6 else sevens.setdefault(column(bid), bid)
        if (bid.trumps or not suits_only) and is_true(like) and not call_fault(view, bid):
            yield bid


def _forecast(view: SeatView, calls: Sequence[Call], model: BiddingModel) -> list[Option]:
    features, standing = CallFeatures(view), view.auction.standing
    options = []
    for call in calls:
        contract = Contract(call, view.seat) if isinstance(call, Bid) else standing
        # With no bid to describe, a pass is told what no trumps would be like.
        inputs = features.of(contract or Contract(Bid(6), view.seat))
        options.append(Option(call, contract, None, list(inputs.values())))
    for is_misere, predict in ((False, model.tricks), (True, model.misere)):
        group = [o for o in options if o.contract and o.contract.bid.misere == is_misere]
        for option, mean in zip(group, predict([o.inputs for o in group]), strict=True):
            assert option.contract
            bid = option.contract.bid
            is_mine = option.contract.contractor == view.seat
            name = spread_name(bid, view.rules.players, is_mine=is_mine)
            spread = [] if is_misere else model.spreads[name]
            option.forecast = Forecast(bid, _allowing_for_rules(view, bid, mean), spread)
            option.if_left = value_if_left(view, option.contract, option.forecast)
    return options


def _allowing_for_rules(view: SeatView, bid: Bid, mean: float) -> float:
    """The model's `mean` for a bid, moved by what it does not know of these rules."""
    if bid.grand:
        return mean * PARTNER_DUCKS
    if view.rules.two_jokers and not (bid.misere or bid.trumps):
        return mean - SECOND_JOKER_COST
    return mean


def _bounded(view: SeatView, option: Option) -> Option:
    """The option, with the forecast of the viewer's own bid held to what their cards make plain."""
    if not (option.contract and option.contract.contractor == view.seat and option.forecast):
        return option
    bid = option.contract.bid
    if bid.misere:
        chance = min(option.forecast.mean, best_misere_chance(view.rules, view.hand))
        forecast = replace(option.forecast, mean=chance)
    else:
        sure = sure_tricks(view.rules, view.hand, bid.trumps)
        if sure <= FEWEST_TRICKS:
            return option
        forecast = replace(option.forecast, sure=sure)
    return replace(
        option, forecast=forecast, if_left=value_if_left(view, option.contract, forecast)
    )


def _as_the_auction_ends(view: SeatView, option: Option) -> Option:
    """The option, in the two kinds of auction that do not end as the model expects."""
    if view.auction.raising:
        return replace(option, afterwards=0 if option.call == PASS else -OWN_RAISE_COST)
    if not (option.contract and is_inkle(option.contract.bid, view.rules)):
        return option
    if view.auction.after(option.call).to_call is None:
        return replace(option, if_left=0, afterwards=0)
    # The model takes an inkle for a six. It scores nothing, unless somebody takes it up.
    taken_up = INKLE_TAKEN_UP * option.if_left if option.call != PASS else 0
    return replace(option, if_left=0, afterwards=option.afterwards + taken_up)


def afterwards_inputs(option: Option, passing: Option) -> list[float]:
    """What the model is told in order to say how the rest of the auction will go."""
    forecast = option.forecast
    return [
        *option.inputs,
        option.call == PASS,
        forecast is not None and forecast.bid.misere,
        forecast.makes if forecast else 0,
        option.if_left / 200,
        passing.if_left / 200,
        passing.forecast.makes if passing.forecast else 0,
    ]


def _look_ahead(options: list[Option], passing: Option, model: BiddingModel) -> None:
    gains = model.afterwards([afterwards_inputs(option, passing) for option in options])
    for option, gain in zip(options, gains, strict=True):
        option.afterwards = 100 * gain


def _is_sound(view: SeatView, option: Option) -> bool:
    if option.call == PASS:
        return True
    assert option.forecast
    bid, chance = option.forecast.bid, option.forecast.makes
    if bid.misere and chance < LEAST_MISERE_CHANCE:
        return False
    if must_stop_them(view):
        return True
    return chance >= SAFE_ENOUGH or (chance >= LEAST_CHANCE and not loses_game(view, bid))


def partner_stands(view: SeatView) -> bool:
    standing = view.auction.standing
    return standing is not None and standing.contractor in view.rules.table.partners(view.seat)


def their_contract(view: SeatView) -> Contract | None:
    """The standing bid, if the viewer would have to defend against it."""
    standing = view.auction.standing
    if standing is None or is_inkle(standing.bid, view.rules):
        return None
    return None if standing.contractor in view.rules.table.side_of(view.seat) else standing


def must_stop_them(view: SeatView) -> bool:
    """Whether the standing bid would win the game for somebody else."""
    theirs = their_contract(view)
    return theirs is not None and wins_game(view, theirs.contractor, theirs.bid)
