"""The coach's verdicts on the choices that a seat made in a deal."""

from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.coach.verdicts import Verdict, judge, verdict_by
from five_hundred.players.judge.ranking import Ranking
from five_hundred.records.deals import DealRecord


def verdict_on(view: SeatView, action: Action, *, suits_only: bool = False) -> Verdict:
    """It is from the hints' seed, so that the same choice always gets the same verdict."""
    return judge(view, action, Random(0), suits_only=suits_only)


class Decisions:
    """The `turns` at which `seat` had a choice, as places in the deal's actions.

    They are judged one at a time, so that no press starts much work.
    """

    def __init__(self, deal: DealRecord, seat: str, *, suits_only: bool = False) -> None:
        self.deal, self.seat, self.suits_only = deal, seat, suits_only
        self.turns = [
            turn
            for turn in deal.turns_of(seat)
            # There can be thousands of discards, so they are not listed.
            if deal.states[turn].phase is Phase.DISCARD
            or len(deal.states[turn].legal_actions()) > 1
        ]
        self.verdicts: dict[int, Verdict] = {}

    @property
    def are_judged(self) -> bool:
        """Whether every turn has its verdict."""
        return len(self.verdicts) == len(self.turns)

    @property
    def mistakes(self) -> list[int]:
        """The turns that have been found wrong, the worst first."""
        flagged = (turn for turn, verdict in self.verdicts.items() if verdict.better)
        return sorted(flagged, key=lambda turn: -self.verdicts[turn].cost)

    def judge_the_next(self) -> tuple[Ranking, Action] | None:
        """Adds one verdict, if any is still to come. It returns the choices, and the one made."""
        if self.are_judged:
            return None
        turn, random = self.turns[len(self.verdicts)], Random(0)
        view, action = self.deal.states[turn].seen_by(self.seat), self.deal.actions[turn]
        ranking = Ranking(view, random, suits_only=self.suits_only)
        self.verdicts[turn] = verdict_by(ranking, action, random)
        return ranking, action
