"""How many simulated learners reach Ready with a false belief: python -m benchmarks.beliefs

Each holds one belief until the feedback names it, and slips on one answer in ten. They learn
nothing from the lessons' words or the deals, only from the rounds and the check.
"""

import argparse
from collections import Counter
from random import Random

from five_hundred import Rules
from five_hundred.engine.terms import Terms
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.teaching.course import DEAL_LESSON, LESSONS
from five_hundred.teaching.study.round_session import CheckSession, RoundSession
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY
from tools.simulated import believing, sit, slipping, taught_in
from tools.sitting import Sitting

LIMIT = 0.10
AIM_IF_ILLEGAL = 0.03
# At a real table these lead to a revoke, a card out of turn, or a bid that is not allowed.
LEAD_TO_ILLEGAL_PLAY = {
    Belief.NO_LEFT_BOWER,
    Belief.ANY_JACK_IS_A_BOWER,
    Belief.BOWER_FOLLOWS_PRINTED_SUIT,
    Belief.BOWER_NEED_NOT_FOLLOW,
    Belief.BOWER_LEADS_PRINTED_SUIT,
    Belief.JOKER_IS_WILD,
    Belief.SOMEBODY_ELSE_LEADS,
    Belief.BRIDGE_SUIT_ORDER,
    Belief.SUIT_OUTRANKS_NUMBER,
    Belief.NO_TRUMPS_IS_LOWEST,
    Belief.MISERE_AT_ANY_TIME,
    Belief.BIDS_RANK_BY_POINTS,
    Belief.OPEN_MISERE_IS_TOP,
    Belief.PASS_IS_TEMPORARY,
}


class Believer:
    """A simulated learner with one false belief. The same `number` gets the same questions."""

    def __init__(self, rules: Rules, belief: Belief, number: int) -> None:
        self.belief = belief
        self.learner = Learner(rules, class_seed=f"class{number}")
        self._mind = slipping(believing(belief), Random(f"{belief.id}/{number}"))

    def keeps_belief_through(self, round: Sitting) -> bool:
        """Whether they finish the round without the feedback naming their belief."""
        while round.session:
            list(sit(round, self._mind))
            note = round.session.note
            if note and self.belief.thinking_in(Terms()) in note.trap:
                return False
            if not round.goals_left():
                break
            round.press("next")
        return True


def first_beliefs(rules: Rules) -> dict[Belief, int]:
    """The beliefs of lessons 1 to 8 that are mistaken under these rules, with their lessons."""
    lessons = LESSONS[: DEAL_LESSON.number]
    return {belief: lesson.number for lesson in lessons for belief in taught_in(lesson, rules)}


def still_held(rules: Rules, learners: int) -> Counter[Belief]:
    """For each belief, how many of its `learners` still hold it after the check."""
    held: Counter[Belief] = Counter()
    for number in range(learners):
        believers = [Believer(rules, belief, number) for belief in first_beliefs(rules)]
        # They take each round together, so that its questions are posed only once.
        for round in LEARN_TO_PLAY:
            believers = [
                one
                for one in believers
                if one.keeps_belief_through(Sitting(RoundSession(one.learner, round)))
            ]
        held.update(
            one.belief
            for one in believers
            if one.keeps_belief_through(Sitting(CheckSession(one.learner)))
        )
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=200, help="for each belief")
    parser.add_argument("--rules", default="australian")
    options = parser.parse_args()
    rules = Rules.preset(options.rules)
    held = still_held(rules, options.learners)
    print("| Lesson | Belief | Leads to an illegal card or bid | Still held at Ready |")
    print("|---|---|---|---|")
    for belief, lesson in first_beliefs(rules).items():
        share = held[belief] / options.learners
        illegal = belief in LEAD_TO_ILLEGAL_PLAY
        remark = ""
        if share > LIMIT:
            remark = ", over the limit"
        elif illegal and share > AIM_IF_ILLEGAL:
            remark = ", over the aim"
        print(f"| {lesson} | `{belief.id}` | {'yes' if illegal else ''} | {share:.1%}{remark} |")


if __name__ == "__main__":
    main()
