"""A game: the running score, and how it ends."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass

from five_hundred.engine.bids import TRICKS, Bid, Call, parse_call
from five_hundred.engine.errors import IllegalAction, SetupError
from five_hundred.engine.ladder import NoSuchBid, ladder
from five_hundred.engine.rules import GOAL, Rules, checked
from five_hundred.engine.scoring import Score, read_totals, score_deal
from five_hundred.engine.seats import side_name
from five_hundred.engine.words import Reason, signed


@dataclass(frozen=True)
class Ending(Reason):
    winner: str
    total: int


@dataclass(frozen=True)
class WonOnContract(Ending):
    def _words(self) -> str:
        return f"{side_name(self.winner)} win: they made their own bid and stand on {self.total}."


@dataclass(frozen=True)
class FirstToGoal(Ending):
    def _words(self) -> str:
        return (
            f"{side_name(self.winner)} win on {self.total}: under these rules any points count "
            f"towards {GOAL}, even a defender's."
        )


@dataclass(frozen=True)
class BackDoor(Ending):
    loser: str

    def _words(self) -> str:
        return (
            f"{side_name(self.loser)} have fallen to {signed(self.total)} and go out the back "
            f"door, so {side_name(self.winner)} win."
        )


@dataclass(frozen=True)
class GameOver(Reason):
    ending: Ending

    def _words(self) -> str:
        return f"the game is over, so start a new one. {self.ending}"


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """`scores` has one entry for each deal recorded."""

    rules: Rules
    start: tuple[int, ...]
    scores: tuple[Score, ...] = ()

    def __init__(self, rules: Rules, *, totals: Mapping[str, int] | None = None) -> None:
        object.__setattr__(self, "rules", checked(rules))
        object.__setattr__(self, "start", read_totals(rules, totals))

    @property
    def totals(self) -> dict[str, int]:
        return {
            side: start + sum(score.points[side] for score in self.scores)
            for side, start in zip(self.rules.table.sides, self.start, strict=True)
        }

    @property
    def ending(self) -> Ending | None:
        made_by = self.scores[-1].made_by if self.scores else None
        return ending(self.rules, self.totals, made_by)

    @property
    def winner(self) -> str | None:
        return self.ending.winner if self.ending else None

    def record(self, bidder: str | None, bid: Call | str, tricks: int | None = None) -> Game:
        """Add a deal: `bidder`'s side took `tricks`. `record(None, "pass")` is a thrown-in deal."""
        rules, call = self.rules, parse_call(bid)
        contract = call if isinstance(call, Bid) else None
        if contract and contract not in ladder(rules).rungs:
            raise IllegalAction(NoSuchBid(contract))
        if contract is None and rules.all_pass == "next dealer":
            if tricks:
                raise SetupError("When all pass, no tricks are played. Leave out `tricks`.")
            bidder, tricks = bidder or rules.table.sides[0], 0
        if type(tricks) is not int or not 0 <= tricks <= TRICKS:
            raise SetupError(f"`tricks` must be a whole number from 0 to {TRICKS}, not {tricks!r}.")
        if bidder is None:
            raise SetupError(f"Say which side took the {tricks} tricks, such as 'NS'.")
        return self.add(score_deal(rules, rules.table.side(bidder), contract, tricks, self.totals))

    def add(self, score: Score) -> Game:
        """Add a deal by its `score()`."""
        if self.ending:
            raise IllegalAction(GameOver(self.ending))
        game = copy(self)
        object.__setattr__(game, "scores", (*self.scores, score))
        return game

    def __str__(self) -> str:
        totals = ", ".join(f"{side} {total}" for side, total in self.totals.items())
        return f"{totals}. {self.ending or 'The game goes on.'}"

    __repr__ = __str__


def ending(rules: Rules, totals: Mapping[str, int], made_by: str | None) -> Ending | None:
    """How the game ends on these totals, when `made_by` has just made its contract."""
    if made_by and totals[made_by] >= GOAL:
        return WonOnContract(made_by, totals[made_by])
    first, second, *_ = ranked = sorted(totals, key=totals.__getitem__, reverse=True)
    if totals[ranked[-1]] <= -GOAL:
        return BackDoor(first, totals[ranked[-1]], loser=ranked[-1])
    if rules.winning == "first to 500" and totals[first] >= max(GOAL, totals[second] + 1):
        return FirstToGoal(first, totals[first])
    return None
