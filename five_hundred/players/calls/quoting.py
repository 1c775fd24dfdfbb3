"""The odds that are quoted for a call.

The model learned its chances from a referee, with `club` in every seat, and they run low for the
contracts that are really played. So at a table of four they go through a fit to real play, in which
one seat takes the advice. `tools/fit_odds.py` makes it.
"""

from math import log

from five_hundred.engine.bids import PASS
from five_hundred.engine.view import SeatView
from five_hundred.players.calls.options import Option, partner_stands
from five_hundred.players.odds import fitted_chance

CALLS = "calls"
# Nearer than this to certain, there is nothing to correct.
SURE = 0.001


def quote_features(view: SeatView, option: Option) -> dict[str, float] | None:
    """What the fit is given, or None where it does not apply."""
    forecast = option.forecast
    if not forecast or view.rules.players != 4 or not SURE < forecast.makes < 1 - SURE:
        return None
    is_mine = option.call != PASS
    return {
        "log_odds": log(forecast.makes / (1 - forecast.makes)),
        "mine": is_mine,
        "partners": not is_mine and partner_stands(view),
        "theirs": not is_mine and not partner_stands(view),
        "misere": forecast.bid.misere,
    }


def quoted_chance(view: SeatView, option: Option) -> float:
    """That the bid which this call makes or leaves standing is made. It is 0 if there is none."""
    if features := quote_features(view, option):
        return fitted_chance(CALLS, features)
    return option.forecast.makes if option.forecast else 0
