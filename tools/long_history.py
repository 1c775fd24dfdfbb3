"""Years of a simulated learner's answers, for tests and benchmarks."""

from functools import cache
from itertools import cycle
from random import Random

from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Record
from five_hundred.progress.store import ANSWER
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.practice import Practice
from tools.simulated import sit, wrong_one_in_five
from tools.sitting import Sitting

START_MS = 1_700_000_000_000
A_SITTING = 40
DAY_MS, ANSWER_MS = 86_400_000, 10_000


@cache
def _real_answers() -> list[Record]:
    """Five on each skill but the puzzles, with one question in five wrong."""
    learner, mind = Learner(Rules(), class_seed="years"), wrong_one_in_five(Random(0))
    for drill in DRILLS.values():
        if drill.fits(learner.rules) and not drill.is_puzzle:
            practice = Sitting(Practice(learner, drill))
            for _ in range(5):
                list(sit(practice, mind))
                practice.press("next")
    return list(learner.progress.records(ANSWER).values())


def years_of_answers(count: int) -> dict[str, Record]:
    """Records by their ids, at forty a day."""
    random, records = Random(count), {}
    for number, record in zip(range(count), cycle(_real_answers())):
        day, place = divmod(number, A_SITTING)
        at = START_MS + day * DAY_MS + place * ANSWER_MS
        kept = {name: value for name, value in record.items() if name != "order"}
        records[f"{random.getrandbits(64):016x}"] = kept | {"at": at}
    return records
