"""The score of one deal, line by line."""

from collections.abc import Mapping
from dataclasses import dataclass

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.errors import SetupError
from five_hundred.engine.ladder import value
from five_hundred.engine.rules import GOAL, Rules
from five_hundred.engine.seats import SideNamer, side_name
from five_hundred.engine.words import Reason, counted, signed

SLAM = 250
PER_TRICK = 10
DEFENDERS_LIMIT = GOAL - PER_TRICK


@dataclass(frozen=True)
class Line(Reason):
    """Some `points` that a `side` wins or loses in a deal. Its `str()` says what for."""

    side: str
    points: int

    def _words(self) -> str:
        return self.told(side_name)

    def told(self, name: SideNamer) -> str:
        """The sentence, with each side called by its `name`."""
        return f"{name(self.side)} {self._deed()}"

    def _deed(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Made(Line):
    """The contractors made their bid, and score its value."""

    bid: Bid
    tricks: int

    def _deed(self) -> str:
        took = counted(self.tricks, "trick") if self.tricks else "no tricks"
        words = f"bid {self.bid.label} and took {took}, so they score its value, {self.points}."
        if self.tricks == TRICKS and self.bid.tricks < TRICKS:
            return f"{words} A slam adds nothing to a bid worth more than {SLAM}."
        return f"{words} Extra tricks add nothing." if self.tricks > self.bid.tricks else words


@dataclass(frozen=True)
class Slam(Line):
    """The contractors took all ten tricks on a bid worth less than a slam."""

    bid: Bid
    instead_of: int

    def _deed(self) -> str:
        return (
            f"took all ten tricks, a slam. They score {self.points} in place of the "
            f"{self.instead_of} that {self.bid.label} is worth."
        )


@dataclass(frozen=True)
class Failed(Line):
    """The contractors did not make their bid, and lose its value."""

    bid: Bid
    tricks: int

    def _deed(self) -> str:
        took = counted(self.tricks, "trick") if self.tricks else "no tricks"
        return f"bid {self.bid.label} but took {took}, so they lose its value, {-self.points}."


@dataclass(frozen=True)
class Half(Line):
    """A contractor with a called partner. `whole` is what they would score alone."""

    whole: Line
    partner: str

    def told(self, name: SideNamer) -> str:
        deed = f"With {name(self.partner)}, {name(self.side)} {self.whole._deed()}"
        return f"{deed} Each partner takes half: {signed(self.points)}."


@dataclass(frozen=True)
class OtherHalf(Half):
    """The holder of the called card, whose `partner` is the contractor."""

    def told(self, name: SideNamer) -> str:
        worth = f"{name(self.partner)}’s {signed(self.whole.points)}"
        return f"{name(self.side)}, the partner, takes half of {worth}: {signed(self.points)}."


@dataclass(frozen=True)
class DefendersTricks(Line):
    """The points for a side's tricks, when it did not hold the contract."""

    tricks: int

    def _deed(self) -> str:
        if not self.tricks:
            return "took no tricks, so they score 0."
        return f"took {counted(self.tricks, 'trick')} at {PER_TRICK} a trick: {self.points}."


@dataclass(frozen=True)
class DefendersLimit(Line):
    """The points taken back from defenders, under rules that stop them at 490."""

    def _deed(self) -> str:
        return (
            f"cannot pass {DEFENDERS_LIMIT} by defending, so {-self.points} of that is not added."
        )


@dataclass(frozen=True)
class MisereDefence(Line):
    """The defenders of a misère score nothing."""

    def _deed(self) -> str:
        return "scored 0, because defenders get nothing in a misère."


@dataclass(frozen=True)
class ThrownIn(Line):
    """Everybody passed, and the deal was not played."""

    def _deed(self) -> str:
        return "scored 0, because everybody passed."


@dataclass(frozen=True, repr=False)
class Score(Drawn):
    """What one deal scored, as `lines` that each give a side some points and say why."""

    lines: tuple[Line, ...]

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
    lines: list[Line] = []
    for scorer in rules.table.sides:
        taken = tricks if scorer == side else (each or {}).get(scorer, TRICKS - tricks)
        if bid is None and rules.all_pass == "next dealer":
            lines.append(ThrownIn(scorer, 0))
        elif bid and partner and scorer in (side, partner):
            whole = _contract_line(rules, scorer, bid, tricks)
            if scorer == side:
                lines.append(Half(side, whole.points // 2, whole, partner))
            else:
                lines.append(OtherHalf(partner, whole.points // 2, whole, side))
        elif bid and scorer == side:
            lines.append(_contract_line(rules, side, bid, tricks))
        elif bid and bid.misere:
            lines.append(MisereDefence(scorer, 0))
        else:
            lines.append(DefendersTricks(scorer, PER_TRICK * taken, taken))
            room = max(0, DEFENDERS_LIMIT - (totals or {}).get(scorer, 0))
            if rules.defenders_points == "stop at 490" and PER_TRICK * taken > room:
                lines.append(DefendersLimit(scorer, room - PER_TRICK * taken))
    return Score(tuple(lines))


def _contract_line(rules: Rules, side: str, bid: Bid, tricks: int) -> Line:
    worth = value(bid, rules)
    if not bid.made_with(tricks):
        return Failed(side, -worth, bid, tricks)
    if tricks == TRICKS and worth < SLAM:
        return Slam(side, SLAM, bid, worth)
    return Made(side, worth, bid, tricks)


def read_totals(rules: Rules, totals: Mapping[str, int] | None) -> tuple[int, ...]:
    """A score for each side in table order, 0 where none is given."""
    given = {rules.table.side(side): points for side, points in (totals or {}).items()}
    for side, points in given.items():
        if type(points) is not int:
            raise SetupError(f"The total for {side} must be a whole number, not {points!r}.")
    return tuple(given.get(side, 0) for side in rules.table.sides)
