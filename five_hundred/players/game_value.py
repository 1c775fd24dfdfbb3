"""What a result is worth to a seat: its points, and what they do to the game."""

from collections.abc import Sequence
from functools import lru_cache, partial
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
    totals = {side: before[side] + points for side, points in score.points.items()}
    end, game = ending(rules, totals, score.made_by), _game(rules)
    return {
        side: _standing(totals, end.winner if end else None, side, game)
        - _standing(before, None, side, game)
        for side in before
    }


def _game(rules: Rules) -> int:
    return GAME * (rules.goal or 500) // 500


def result_values(view: SeatView, contractor: Seat, bid: Bid | None) -> tuple[float, ...]:
    """The gain to the viewer's side, for each number of tricks that `contractor`'s side takes."""
    side_of = view.rules.table.side_of
    return _result_values(view.rules, view.scores, side_of(view.seat), side_of(contractor), bid)


def wins_game(view: SeatView, contractor: Seat, bid: Bid) -> bool:
    """Whether just making `bid` would win the game for `contractor`."""
    side = view.rules.table.side_of(contractor)
    winner = _winner(view.rules, view.scores, side, bid, bid.tricks)
    return winner is not None and side in winner


def loses_game(view: SeatView, bid: Bid) -> bool:
    """Whether narrowly failing in `bid` would end the game against the viewer."""
    side = view.rules.table.side_of(view.seat)
    tricks = 1 if bid.misere else bid.tricks - 1
    winner = _winner(view.rules, view.scores, side, bid, tricks)
    return winner is not None and side not in winner


@lru_cache(maxsize=1024)
def _winner(rules: Rules, scores: tuple[int, ...], side: str, bid: Bid, tricks: int) -> str | None:
    if is_inkle(bid, rules):
        return None
    before = dict(zip(rules.table.sides, scores, strict=True))
    return _after(rules, before, side, bid, tricks, _partners(rules, side, bid, side)[0])[1]


@lru_cache(maxsize=1024)
def _result_values(
    rules: Rules, scores: tuple[int, ...], ours: str, side: str, bid: Bid | None
) -> tuple[float, ...]:
    before = dict(zip(rules.table.sides, scores, strict=True))
    partners = _partners(rules, side, bid, ours)
    standing = partial(_standing, ours=ours, game=_game(rules))
    return tuple(
        fmean(standing(*_after(rules, before, side, bid, tricks, p)) for p in partners)
        - standing(before, None)
        for tricks in range(TRICKS + 1)
    )


def result_points(view: SeatView, contractor: Seat, bid: Bid) -> list[float]:
    """Like `result_values`, but in plain points: the viewer's side's, less the others' mean."""
    rules, before = view.rules, view.totals
    ours, side = rules.table.side_of(view.seat), rules.table.side_of(contractor)
    partners = _partners(rules, side, bid, ours)
    return [
        fmean(_lead(_after(rules, before, side, bid, tricks, p)[0], ours) for p in partners)
        - _lead(before, ours)
        for tricks in range(TRICKS + 1)
    ]


def _partners(rules: Rules, side: str, bid: Bid | None, ours: str) -> Sequence[str | None]:
    """Who might be called at a table of five, each as likely as the next."""
    if rules.players != 5 or bid is None or bid.misere:
        return [None]
    others = [other for other in rules.table.sides if other != side]
    # To the contractor it matters little which.
    return others[:1] if side == ours else others


def _after(
    rules: Rules,
    before: dict[str, int],
    side: str,
    bid: Bid | None,
    tricks: int,
    partner: str | None,
) -> tuple[dict[str, int], str | None]:
    """The totals, and the game's winner if any, once `side` has taken `tricks` in `bid`."""
    # With separate scores, suppose that the defenders share their tricks evenly.
    others = [other for other in before if other not in (side, partner)]
    each = dict.fromkeys(others, (TRICKS - tricks) // len(others))
    score = score_deal(rules, side, bid, tricks, before, partner, each)
    totals = {scorer: before[scorer] + points for scorer, points in score.points.items()}
    end = ending(rules, totals, score.made_by)
    return totals, end.winner if end else None


def _standing(totals: dict[str, int], winner: str | None, ours: str, game: int) -> float:
    """How well the game stands for `ours`, from -`game` for a loss to `game` for a win."""
    if winner:
        return game if ours in winner else -game
    return game * tanh(_lead(totals, ours) / game)


def _lead(totals: dict[str, int], ours: str) -> float:
    return totals[ours] - fmean(total for side, total in totals.items() if side != ours)
