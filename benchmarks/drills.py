"""Whether the drills on judgement and the coach agree: python -m benchmarks.drills

For each question posed, the coach makes its own choice, and judges two answers that are accepted.
"""

import argparse
from collections import Counter
from random import Random

from joblib import Parallel, delayed

from five_hundred import Hand, Rules
from five_hundred.engine.actions import Action, Discard, parse_action
from five_hundred.engine.rules import PRESETS
from five_hundred.players.coach.verdicts import verdict_by
from five_hundred.players.judge.ranking import Ranking
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.drills.answering_bids import AnswerBid
from five_hundred.teaching.drills.hand_value import ChooseBid
from five_hundred.teaching.drills.kitty import ChooseDiscard

SKILLS = ("choosing-a-bid", "six-signal", "raising-partner", "competing", "discarding")


def compare(skill: str, rules: Rules, seed: str) -> Counter[str]:
    """For one question: the answers `judged` and `flagged`, and if the coach's is `wrong`."""
    random = Random(seed)
    question = DRILLS[skill].exercise(rules, random, None)[-1]
    while not isinstance(question, ChooseBid | AnswerBid | ChooseDiscard):
        question = DRILLS[skill].exercise(rules, random, None)[-1]
    ranking = Ranking(question.view, random)
    accepted: list[Action]
    if isinstance(question, ChooseDiscard):
        accepted = [Discard(Hand.parse(answer)) for answer in question.answers()]
        can_be_given = True
    else:
        accepted = [parse_action(call, bidding=True) for (call,) in question.answers()]
        can_be_given = str(ranking.best) in question.keys
    judged = random.sample(accepted, min(2, len(accepted)))
    return Counter(
        questions=1,
        wrong=can_be_given and ranking.best not in accepted,
        judged=len(judged),
        flagged=sum(bool(verdict_by(ranking, answer, random).better) for answer in judged),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs="*", default=SKILLS)
    parser.add_argument("--questions", type=int, default=25, help="for each drill and preset")
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    cases = [
        (skill, name, f"{name} {skill} {number}")
        for skill in options.skills
        for name, rules in PRESETS.items()
        for number in range(options.questions)
        if DRILLS[skill].fits(rules)
    ]
    jobs = (delayed(compare)(skill, PRESETS[name], seed) for skill, name, seed in cases)
    totals = {name: Counter[str]() for name in (*options.skills, *PRESETS, "All")}
    for (skill, preset, _), found in zip(cases, Parallel(options.workers)(jobs), strict=True):
        for name in (skill, preset, "All"):
            totals[name].update(found)
    print("| Drill or preset | Accepted answers flagged | Coach's choice marked wrong |")
    print("|---|---|---|")
    for name, of in totals.items():
        flagged, wrong = f"{of['flagged']} of {of['judged']}", f"{of['wrong']} of {of['questions']}"
        print(f"| {name} | {flagged} | {wrong} |")


if __name__ == "__main__":
    main()
