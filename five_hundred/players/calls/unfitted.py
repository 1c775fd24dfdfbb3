"""Allowances for rules that the bidding model was not fitted to.

They are round figures from `club` playing itself. That is enough to choose a call, but not to quote
odds.
"""

from dataclasses import replace

from five_hundred.engine.view import SeatView
from five_hundred.players.calls.forecasts import Forecast

# The share of a six's worth that an inkle keeps, because partner may take it up.
INKLE_TAKEN_UP = 0.7
# In points: raising your own bid lets the others bid again.
OWN_RAISE_COST = 20
# The chance that the caller's partner, who gets no kitty, takes no trick in a grand nullo.
PARTNER_DUCKS = 0.6


def allowed_for(view: SeatView, forecast: Forecast, *, is_mine: bool) -> Forecast:
    """The model's `forecast`, moved by whatever it does not know of these rules."""
    if forecast.bid.grand:
        return replace(forecast, mean=forecast.mean * PARTNER_DUCKS)
    return forecast
