"""Contracts that a table can play, for questions that need one."""

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.rules import Rules


def playable_bid(rules: Rules, tricks: int, trumps: Suit | None) -> Bid:
    """This bid, with a six made into a seven where sixes are inkles or cannot be bid."""
    return Bid(tricks if rules.lowest_bid == "six" else max(tricks, 7), trumps)
