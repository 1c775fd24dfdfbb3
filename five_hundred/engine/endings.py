"""How a game ends, and the sentence for each way."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import SideNamer, doing, side_name
from five_hundred.engine.words import Reason, signed


@dataclass(frozen=True)
class GameResult(Reason):
    """Why a game ended. `total` is the score that ended it.

    `winner` has the winners' seats, and is empty after a draw.
    """

    winner: str
    total: int
    goal: int = field(default=500, kw_only=True, repr=False)

    def _words(self) -> str:
        return self.told()

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        """The sentence, with each side called by its `name`, but for the side `you`."""
        raise NotImplementedError


@dataclass(frozen=True)
class WonOnContract(GameResult):
    """The winners reached the goal by making their own bid."""

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        win = doing(self.winner, "win", name, you)
        if you and you in self.winner:
            return f"{win}: you made your own bid and reached {self.goal:,}."
        # With five players, two partners can win together on different totals.
        total = f"{self.goal} or more" if _is_two_players(self.winner) else self.total
        return f"{win}: they made their own bid and stand on {total}."


@dataclass(frozen=True)
class FirstToGoal(GameResult):
    """The winners reached the goal by defending, under rules that allow it."""

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        return (
            f"{doing(self.winner, 'win', name, you)} on {self.total}: under these rules any points "
            f"count towards {self.goal}, even a defender's."
        )


@dataclass(frozen=True)
class BackDoor(GameResult):
    """The `loser` fell as far below zero as the goal is above it.

    With five players that may be two partners, and `total` is then the lower of their scores.
    """

    loser: str

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        have, win = doing(self.loser, "have", name, you), doing(self.winner, "win", name, you)
        low = (
            f"{signed(-self.goal)} or below" if _is_two_players(self.loser) else signed(self.total)
        )
        return f"{have} fallen to {low} and gone out the back door, so {win}."


@dataclass(frozen=True)
class AheadAtTheEnd(GameResult):
    """The winners had the highest score after the last of so many `deals`."""

    deals: int

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        win = doing(self.winner, "win", name, you)
        return f"{win} on {signed(self.total)}, the best score after all {self.deals} deals."


@dataclass(frozen=True)
class Draw(GameResult):
    """The highest score was shared after the last of so many `deals`."""

    deals: int

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        return f"It is a draw: a tie on {signed(self.total)} after all {self.deals} deals."


def _is_two_players(seats: str) -> bool:
    """Whether these are two with a score each, and not one side."""
    return len(seats) == 2 and seats.isdigit()


def ending(
    rules: Rules, totals: Mapping[str, int], made_by: str | None, deals: int = 0
) -> GameResult | None:
    """How the game ends on these totals, when the seats `made_by` have just made their contract.

    `deals` is the number of deals so far, with any that were passed.
    """
    best = max(totals.values())
    leaders = [side for side, total in totals.items() if total == best]
    if goal := rules.goal:
        winners = [side for side in totals if made_by and side in made_by and totals[side] >= goal]
        if winners:
            return WonOnContract("".join(winners), min(totals[side] for side in winners), goal=goal)
        last = min(totals, key=lambda side: totals[side])
        if totals[last] <= -goal:
            fallen = [side for side in totals if totals[side] <= -goal and side not in leaders]
            return BackDoor("".join(leaders), totals[last], "".join(fallen) or last, goal=goal)
        if rules.any_points_win and best >= goal and len(leaders) == 1:
            return FirstToGoal(leaders[0], best, goal=goal)
    if rules.deal_limit and deals >= rules.deal_limit:
        if len(leaders) > 1:
            return Draw("", best, rules.deal_limit)
        return AheadAtTheEnd(leaders[0], best, rules.deal_limit)
    return None
