"""The score of one deal, line by line."""

from collections.abc import Mapping
from dataclasses import dataclass

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.errors import SetupError
from five_hundred.engine.ladder import value
from five_hundred.engine.rules import Rules
from five_hundred.engine.score_lines import (
    PER_TRICK,
    SLAM,
    SLAM_BONUS,
    Awarded,
    DefendersLimit,
    DefendersTricks,
    Failed,
    Forfeited,
    Half,
    Made,
    MisereDefence,
    MisereTricks,
    OtherHalf,
    ScoreLine,
    Slam,
    ThrownIn,
    TricksDoNotScore,
)


@dataclass(frozen=True, repr=False)
class Score(Drawn):
    """What one deal scored, as `lines` that each give a side some points and say why."""

    lines: tuple[ScoreLine, ...]

    @property
    def points(self) -> dict[str, int]:
        """What the deal adds to each side's total."""
        points: dict[str, int] = {}
        for line in self.lines:
            points[line.side] = points.get(line.side, 0) + line.points
        return points

    @property
    def made_by(self) -> str | None:
        """The seats that made their contract, if they did."""
        seats = ""
        for line in self.lines:
            whole = line.whole if isinstance(line, Half) else line
            if isinstance(whole, Made | Slam):
                seats += line.side
        return seats or None

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    __repr__ = __str__


def score_deal(
    rules: Rules,
    side: str,
    bid: Bid | None,
    tricks: int,
    totals: Mapping[str, int] | None = None,
    partner: str | None = None,
    each: Mapping[str, int] | None = None,
) -> Score:
    """The score when `side`, with any called `partner`, took `tricks` playing `bid`.

    No bid means that all passed. `totals` is the game's score before the deal. Where there are more
    than two sides, `each` has the tricks of the others.
    """
    lines: list[ScoreLine] = []
    for scorer in rules.table.sides:
        taken = tricks if scorer == side else (each or {}).get(scorer, TRICKS - tricks)
        if bid is None and rules.all_pass != "no trumps":
            lines.append(ThrownIn(scorer, 0, inkles=rules.lowest_bid == "inkle", terms=rules.terms))
        elif bid and partner and scorer in (side, partner):
            whole = _contract_line(rules, scorer, bid, tricks)
            if scorer == side:
                lines.append(Half(side, whole.points // 2, whole, partner, terms=rules.terms))
            else:
                lines.append(OtherHalf(partner, whole.points // 2, whole, side, terms=rules.terms))
        elif bid and scorer == side:
            lines.append(_contract_line(rules, side, bid, tricks))
        else:
            earned = _defence_lines(rules, scorer, bid, tricks, taken)
            lines += earned + _limit_lines(rules, earned, (totals or {}).get(scorer, 0))
    return Score(tuple(lines))


def _contract_line(rules: Rules, side: str, bid: Bid, tricks: int) -> ScoreLine:
    worth = value(bid, rules)
    if not bid.made_with(tricks):
        if rules.failed_contract == "subtracted":
            return Failed(side, -worth, bid, tricks, terms=rules.terms)
        return Forfeited(side, 0, bid, tricks, terms=rules.terms)
    if tricks == TRICKS and slam_value(bid, rules) > worth:
        return Slam(side, slam_value(bid, rules), bid, worth, terms=rules.terms)
    return Made(
        side, worth, bid, tricks, slams_count=rules.slam != "nothing extra", terms=rules.terms
    )


def slam_value(bid: Bid, rules: Rules) -> int:
    """What contractors score for a numbered bid when they take all ten tricks."""
    worth = value(bid, rules)
    if rules.slam == "100 more" and bid.tricks < TRICKS:
        return worth + SLAM_BONUS
    return max(worth, SLAM) if rules.slam == "at least 250" else worth


def _defence_lines(
    rules: Rules, side: str, bid: Bid | None, tricks: int, own: int
) -> list[ScoreLine]:
    """What a side earns with its `own` tricks, when the contractors took `tricks`."""
    for_tricks = DefendersTricks(side, PER_TRICK * own, own, terms=rules.terms)
    if bid is None:
        return [for_tricks]
    beaten = not bid.made_with(tricks)
    lines: list[ScoreLine] = []
    if beaten and rules.failed_contract == "scores for the others":
        lines.append(Awarded(side, value(bid, rules), bid, terms=rules.terms))
    if bid.misere:
        if rules.misere_defence == "10 a trick":
            lines.append(MisereTricks(side, PER_TRICK * tricks, tricks, terms=rules.terms))
        return lines or [MisereDefence(side, 0, terms=rules.terms)]
    if rules.defenders_points == "never":
        return lines or [TricksDoNotScore(side, 0, unless_beaten=False, terms=rules.terms)]
    if rules.defenders_points == "only if it fails" and not beaten:
        return [TricksDoNotScore(side, 0, unless_beaten=True, terms=rules.terms)]
    return [*lines, for_tricks]


def _limit_lines(rules: Rules, earned: list[ScoreLine], total: int) -> list[ScoreLine]:
    """A line to take back whatever defenders on this `total` have `earned` beyond their limit."""
    limit = rules.defenders_limit
    if limit is None:
        return []
    excess = sum(line.points for line in earned) - max(0, limit - total)
    return [DefendersLimit(earned[0].side, -excess, limit, terms=rules.terms)] if excess > 0 else []


def read_totals(rules: Rules, totals: Mapping[str, int] | None) -> tuple[int, ...]:
    """A score for each side in table order, 0 where none is given."""
    given = {rules.table.side(side): points for side, points in (totals or {}).items()}
    for side, points in given.items():
        if type(points) is not int:
            raise SetupError(f"The total for {side} must be a whole number, not {points!r}.")
    return tuple(given.get(side, 0) for side in rules.table.sides)
