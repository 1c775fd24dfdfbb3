"""The rules of the card game 500. The names below are the public interface: see docs/api.md.

Start with `help(Deal)`. A `Deal` is played under some `Rules`, each player sees it as a `SeatView`,
and a `Game` keeps the score from one deal to the next.
"""

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.dealing import packets
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.game import Game
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import Phase, SeatView

__all__ = [
    "Bid",
    "Card",
    "CardOrder",
    "Deal",
    "Game",
    "Hand",
    "IllegalAction",
    "NotationError",
    "Phase",
    "Rules",
    "SeatView",
    "SetupError",
    "Suit",
    "Trick",
    "packets",
]
