"""What a result is worth to a seat: its points, and what they do to the game."""

from collections.abc import Mapping
from math import tanh
from statistics import fmean

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.endings import ending
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.scoring import Score, score_deal
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView

# Winning a game to 500 is worth this lead in points, and a longer game more in proportion.
# No lead is worth quite as much.
GAME = 900


def game_gains(rules: Rules, before: dict[str, int], score: Score) -> dict[str, float]:
    """What a deal's score is worth to each side, when the totals were these `before` it."""
    totals, winner = _after(rules, before, score)
    game = GAME * (rules.goal or 500) // 500

    def gain(side: str) -> float:
        now = game * tanh(lead_of(side, totals) / game)
        if winner:
            now = game if side in winner else -game
        return now - game * tanh(lead_of(side, before) / game)

    return {side: gain(side) for side in before}


def lead_of(ours: str, points: Mapping[str, int]) -> float:
    """One side's points, less the mean of the others'."""
    return points[ours] - fmean([each for side, each in points.items() if side != ours])


def wins_game(view: SeatView, contractor: Seat, bid: Bid) -> bool:
    """Whether just making `bid` would win the game for `contractor`."""
    rules, side = view.rules, view.rules.table.side_of(contractor)
    if is_inkle(bid, rules):
        return False
    others = [other for other in rules.table.sides if other != side]
    # With five, suppose that a partner shares the points. The defenders share the tricks evenly.
    partner = others.pop() if rules.players == 5 and not bid.misere else None
    each = dict.fromkeys(others, (TRICKS - bid.tricks) // len(others))
    score = score_deal(rules, side, bid, bid.tricks, view.totals, partner, each)
    return side in _after(rules, view.totals, score)[1]


def _after(rules: Rules, before: dict[str, int], score: Score) -> tuple[dict[str, int], str]:
    """The totals after a deal, and the seats that have then won the game, if any."""
    totals = {side: before[side] + points for side, points in score.points.items()}
    end = ending(rules, totals, score.made_by)
    return totals, (end and end.winner) or ""
