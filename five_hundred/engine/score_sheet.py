"""A game written out as on paper: a line for each deal, with the running totals."""

from collections.abc import Iterable, Sequence

from five_hundred.engine.score_lines import (
    DefendersTricks,
    Failed,
    Half,
    Made,
    OtherHalf,
    Slam,
)
from five_hundred.engine.scoring import Score
from five_hundred.engine.seats import side_name
from five_hundred.engine.words import gain, signed

# In a longer game, the earlier deals share one line.
MOST_DEALS = 20


def sheet_rows(
    sides: Sequence[str], start: Sequence[int], scores: Sequence[Score], end: Sequence[int]
) -> tuple[tuple[str, ...], ...]:
    """Headings, and then what each deal gave each side, with its **total** after that."""
    totals = list(start)
    rows = [("Deal", *map(side_name, sides))]
    if any(start) or not scores:
        rows.append(("Start", *(f"**{signed(total)}**" for total in start)))

    def write(what: str, points: Iterable[int]) -> None:
        cells = []
        for place, won in enumerate(points):
            totals[place] += won
            cells.append(f"{f'({gain(won)}) ' if won else ''}**{signed(totals[place])}**")
        rows.append((what, *cells))

    earlier = len(scores) - MOST_DEALS + 1 if len(scores) > MOST_DEALS else 0
    if earlier:
        write(f"1 to {earlier}", (sum(s.points[side] for s in scores[:earlier]) for side in sides))
    for number, score in enumerate(scores[earlier:], earlier + 1):
        write(f"{number}. {_result(score)}", (score.points[side] for side in sides))
    if totals != list(end):
        write("Adjustments", [last - total for last, total in zip(end, totals, strict=True)])
    return tuple(rows)


def _result(score: Score) -> str:
    for line in score.lines:
        whole = line.whole if isinstance(line, Half) else line
        if isinstance(whole, Made | Slam | Failed) and not isinstance(line, OtherHalf):
            took = "all ten" if isinstance(whole, Slam) else whole.tricks or "none"
            return f"{side_name(line.side)} bid {whole.terms.call(whole.bid)}, took {took}"
    is_played = any(isinstance(line, DefendersTricks) for line in score.lines)
    return "No bid, played out" if is_played else "Thrown in"
