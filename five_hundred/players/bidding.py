"""Choosing a call from forecasts, and saying why."""

from collections.abc import Mapping
from operator import mul

from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.view import SeatView
from five_hundred.players.base_player import Choice
from five_hundred.players.faults import call_fault
from five_hundred.players.forecasts import (
    Forecast,
    column,
    count_of,
    own_forecast,
    standing_forecast,
)
from five_hundred.players.game_value import loses_game, result_values, wins_game
from five_hundred.players.odds_words import about_tricks

# A forecast for each legal call. A pass has that of the standing bid, or None.
Forecasts = Mapping[Call, Forecast | None]

# The auction goes on after a call. In points: what it costs to pass before anybody has bid, and
# how much better a bid must look to be made over an opponent's or over partner's. They were
# tuned in matches.
OPENING_MARGIN = -20
MARGIN_OVER_THEM = -15
MARGIN_OVER_PARTNER = 30
# A bid that would lose the game by failing must have at least this chance.
SAFE_ENOUGH = 0.6


def counted_forecasts(view: SeatView, *, suits_only: bool = False) -> dict[Call, Forecast | None]:
    """A forecast for each legal call, from a count of the hand."""
    count = count_of(view)
    standing = view.auction.standing
    forecasts: dict[Call, Forecast | None] = {
        PASS: standing_forecast(view, standing, count) if standing else None
    }
    means: dict[tuple[int, bool], float] = {}
    for bid in ladder(view.rules).over(standing.bid if standing else None):
        if suits_only and not bid.trumps:
            continue
        # One count serves every level of a suit.
        suit = (column(bid), bid.open)
        if suit not in means:
            means[suit] = own_forecast(view, bid, count).mean
        forecasts[bid] = Forecast(bid, means[suit])
    return forecasts


def call_worth(view: SeatView, call: Call, forecast: Forecast | None) -> float:
    """The points that the viewer's side can expect from `call`, if the auction ends there."""
    standing = view.auction.standing
    if forecast is None:
        return OPENING_MARGIN if view.auction.after(PASS).to_call else 0
    contractor = standing.contractor if standing and call == PASS else view.seat
    gains = result_values(view, contractor, forecast.bid)
    worth = sum(map(mul, forecast.chances, gains))
    if call != PASS:
        return worth
    return worth + (MARGIN_OVER_PARTNER if _partner_stands(view) else MARGIN_OVER_THEM)


def best_call(view: SeatView, forecasts: Forecasts) -> Choice:
    """The call worth most, leaving out bids that are faults or are reckless."""
    ranked = sorted(forecasts, key=lambda call: -call_worth(view, call, forecasts[call]))
    for call in ranked:
        if call == PASS or not (call_fault(view, call) or _is_reckless(view, forecasts[call])):
            break
    return Choice(call, why_call(view, call, forecasts))


def _is_reckless(view: SeatView, forecast: Forecast | None) -> bool:
    """Whether a bid stakes the game on a toss-up, when it would not otherwise be lost."""
    standing = view.auction.standing
    if (
        standing
        and not _partner_stands(view)
        and wins_game(view, standing.contractor, standing.bid)
    ):
        return False
    return bool(forecast and forecast.makes < SAFE_ENOUGH and loses_game(view, forecast.bid))


def why_call(view: SeatView, call: Call, forecasts: Forecasts) -> str:
    """The reason for `call`, as advice to whoever holds the cards."""
    forecast = forecasts[call]
    if not (isinstance(call, Bid) and forecast):
        return _why_pass(view, forecasts)
    standing = view.auction.standing
    theirs = standing if standing and not _partner_stands(view) else None
    if theirs and forecast.makes < 0.5:
        if wins_game(view, theirs.contractor, theirs.bid):
            return f"Sacrifice: {theirs.bid.label} would win them the game, so take the bid away."
        cost = f"letting them make {theirs.bid.label}"
        return f"Compete: {call.label} may well fail, but that should cost less than {cost}."
    if call.misere:
        return "Bid misère: your cards are low enough to lose every trick, helped by the kitty."
    count = f"With {_trumps(call)}, your side should take {about_tricks(forecast.mean)}."
    if wins_game(view, view.seat, call):
        return f"{count} {call.label} is enough to win the game, so bid no more."
    if standing and _partner_stands(view) and column(standing.bid) == column(call):
        return f"Raise partner. {count} Extra tricks score nothing unless you bid them."
    if forecast.mean > call.tricks + 0.75 and call.tricks < TRICKS:
        odds = f"With {_trumps(call)}, {call.tricks} tricks are likely and more are possible."
        return f"{odds} Bid {call.label}: a higher bid would fail too often."
    return f"{count} Bid what you can expect to make: {call.label}, for {value(call, view.rules)}."


def _why_pass(view: SeatView, forecasts: Forecasts) -> str:
    standing = view.auction.standing
    if standing and _partner_stands(view):
        return f"Leave partner in {standing.bid.label}: your cards do not promise anything better."
    own = [f for call, f in forecasts.items() if f and call != PASS and not f.bid.misere]
    if not own:
        return "Pass: no higher bid suits your cards."
    best = max(own, key=lambda forecast: forecast.makes)
    return (
        f"Pass: your likeliest bid is {best.bid.label}. With {_trumps(best.bid)} your side should "
        f"take {about_tricks(best.mean)}, which is not worth the risk."
    )


def _partner_stands(view: SeatView) -> bool:
    standing = view.auction.standing
    return standing is not None and standing.contractor in view.rules.table.partners(view.seat)


def _trumps(bid: Bid) -> str:
    return f"{bid.trumps.plural} as trumps" if bid.trumps else "no suit as trumps"
