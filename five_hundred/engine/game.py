"""A game: the running score, and how it ends."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field

from five_hundred.engine.bids import TRICKS, Bid, Call, parse_call
from five_hundred.engine.errors import IllegalAction, SetupError
from five_hundred.engine.ladder import NoSuchBid, ladder
from five_hundred.engine.rules import GOAL, Rules, checked
from five_hundred.engine.scoring import Score, read_totals, score_deal
from five_hundred.engine.seats import doing, side_name
from five_hundred.engine.words import Reason, listed, signed


@dataclass(frozen=True)
class GameResult(Reason):
    winner: str
    total: int


@dataclass(frozen=True)
class WonOnContract(GameResult):
    def _words(self) -> str:
        total = f"{GOAL} or more" if len(self.winner) == 2 and self.winner.isdigit() else self.total
        return f"{doing(self.winner, 'win')}: they made their own bid and stand on {total}."


@dataclass(frozen=True)
class FirstToGoal(GameResult):
    def _words(self) -> str:
        return (
            f"{doing(self.winner, 'win')} on {self.total}: under these rules any points count "
            f"towards {GOAL}, even a defender's."
        )


@dataclass(frozen=True)
class BackDoor(GameResult):
    loser: str

    def _words(self) -> str:
        return (
            f"{doing(self.loser, 'have')} fallen to {signed(self.total)} and gone out the back "
            f"door, so {doing(self.winner, 'win')}."
        )


@dataclass(frozen=True)
class GameOver(Reason):
    ending: GameResult

    def _words(self) -> str:
        return f"the game is over, so start a new one. {self.ending}"


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """`scores` has one entry for each deal recorded."""

    rules: Rules
    start: tuple[int, ...]
    scores: tuple[Score, ...] = ()
    # Kept as the game goes, so that a long game costs no more a deal than a short one.
    _totals: tuple[int, ...] = field(default=(), compare=False)

    def __init__(self, rules: Rules, *, totals: Mapping[str, int] | None = None) -> None:
        object.__setattr__(self, "rules", checked(rules))
        object.__setattr__(self, "start", read_totals(rules, totals))
        object.__setattr__(self, "_totals", self.start)

    @property
    def totals(self) -> dict[str, int]:
        return dict(zip(self.rules.table.sides, self._totals, strict=True))

    @property
    def ending(self) -> GameResult | None:
        made_by = self.scores[-1].made_by if self.scores else None
        return ending(self.rules, self.totals, made_by)

    @property
    def winner(self) -> str | None:
        return self.ending.winner if self.ending else None

    @property
    def winners(self) -> tuple[str, ...]:
        """With separate scores there can be two."""
        return tuple(side for side in self.rules.table.sides if side in (self.winner or ""))

    def record(
        self,
        bidder: str | None,
        bid: Call | str,
        tricks: int | None = None,
        *,
        partner: str | None = None,
        defenders: Mapping[str, int] | None = None,
    ) -> Game:
        """Add a deal: `bidder`'s side took `tricks`. `record(None, "pass")` is a thrown-in deal.

        With three or five players, `defenders` has each one's tricks.
        """
        if self.ending:
            raise IllegalAction(GameOver(self.ending))
        rules, table, call = self.rules, self.rules.table, parse_call(bid)
        contract = call if isinstance(call, Bid) else None
        if contract and contract not in ladder(rules).rungs:
            raise IllegalAction(NoSuchBid(contract))
        if partner and (rules.players != 5 or not contract or contract.misere):
            raise SetupError("A partner is called only with five players, and not in a misère.")
        if contract is None and rules.all_pass == "next dealer":
            if tricks or any((defenders or {}).values()):
                raise SetupError("When all pass, no tricks are played. Leave out the tricks.")
            return self.add(score_deal(rules, table.side(bidder or table.sides[0]), None, 0))
        if contract is None and bidder is None and defenders:
            (bidder, tricks), *others = defenders.items()
            defenders = dict(others)
        if type(tricks) is not int or not 0 <= tricks <= TRICKS:
            raise SetupError(
                f"The tricks must be a whole number from 0 to {TRICKS}, not {tricks!r}."
            )
        if bidder is None:
            raise SetupError(
                f"Say which side took the {tricks} tricks, such as {table.sides[0]!r}."
            )
        side, partner = table.side(bidder), partner and table.side(partner)
        if partner == side:
            raise SetupError("The contractor cannot be their own partner. Leave the partner out.")
        bidders = [side, partner] if partner else [side]
        misere = contract and contract.misere
        each = None if misere else _each_sides_tricks(rules, bidders, tricks, defenders)
        return self.add(score_deal(rules, side, contract, tricks, self.totals, partner, each))

    def add(self, score: Score) -> Game:
        """Add a deal by its `score()`."""
        if self.ending:
            raise IllegalAction(GameOver(self.ending))
        game, points = copy(self), score.points
        totals = tuple(total + points[side] for side, total in self.totals.items())
        object.__setattr__(game, "scores", (*self.scores, score))
        object.__setattr__(game, "_totals", totals)
        return game

    def __str__(self) -> str:
        totals = ", ".join(f"{side} {total}" for side, total in self.totals.items())
        return f"{totals}. {self.ending or 'The game goes on.'}"

    __repr__ = __str__


def ending(rules: Rules, totals: Mapping[str, int], made_by: str | None) -> GameResult | None:
    """How the game ends on these totals, when the seats `made_by` have just made their contract."""
    if home := [
        side for side, total in totals.items() if side in (made_by or "") and total >= GOAL
    ]:
        return WonOnContract("".join(home), min(totals[side] for side in home))
    best, worst = max(totals.values()), min(totals, key=totals.__getitem__)
    leaders = [side for side, total in totals.items() if total == best]
    if totals[worst] <= -GOAL:
        return BackDoor("".join(leaders), totals[worst], loser=worst)
    if rules.winning == "first to 500" and best >= GOAL and len(leaders) == 1:
        return FirstToGoal(leaders[0], best)
    return None


def _each_sides_tricks(
    rules: Rules, bidders: list[str], tricks: int, defenders: Mapping[str, int] | None
) -> dict[str, int]:
    """One defender may be left out, and so may all who took nothing."""
    given = {rules.table.side(name): count for name, count in (defenders or {}).items()}
    if len(given) < len(defenders or {}) or set(given) & set(bidders):
        raise SetupError("Give each defender's tricks once, and none for the contractors.")
    if any(type(count) is not int or count < 0 for count in given.values()):
        raise SetupError(f"A defender's tricks must be a whole number from 0 to {TRICKS}.")
    missing = [side for side in rules.table.sides if side not in (*bidders, *given)]
    left = TRICKS - tricks - sum(given.values())
    if left < 0 or (left and not missing):
        raise SetupError(f"The tricks add up to {TRICKS - left}, not {TRICKS}.")
    if left and len(missing) > 1:
        names = listed(map(side_name, missing))
        raise SetupError(f"Each defender scores their own tricks, so give those of {names}.")
    return given | dict.fromkeys(missing, left)
