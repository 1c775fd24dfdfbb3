"""The quizzes: Review, the final test, and the checks for Euchre and Bridge players."""

from functools import partial
from random import Random

from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import Ticket
from five_hundred.progress.learner import Learner
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.question import trapped
from five_hundred.teaching.study import spaced_review
from five_hundred.teaching.study.quiz import QuizPlan
from five_hundred.teaching.study.tickets import exercise_of

TESTED = (
    "trump-winner",
    "legal-cards",
    "whose-turn",
    "outbidding",
    "auction",
    "scoring",
    "game-over",
    "trump-order",
    "no-trump-winner",
    "joker-play",
    "misere-play",
    "special-scores",
)
# As many as fit in six minutes. Each go draws a different few of those skills.
TEST_LENGTH = 9
CANDIDATES = 12
EUCHRE_HABITS = (
    ("trump-winner", Belief.BOWER_BEATS_JOKER),
    ("legal-cards", Belief.JOKER_IS_WILD),
    ("whose-turn", Belief.SOMEBODY_ELSE_LEADS),
    ("bid-order", Belief.SUIT_OUTRANKS_NUMBER),
    ("auction", Belief.DEALER_IS_STUCK),
    ("scoring", Belief.DEFENDERS_MUST_BEAT_YOU),
    ("scoring", Belief.DEFENDERS_GET_THE_BID),
    ("game-over", Belief.ANY_500_WINS),
)
BRIDGE_HABITS = (
    ("trump-winner", Belief.ACE_TOPS_TRUMPS),
    ("trump-winner", Belief.NO_LEFT_BOWER),
    ("legal-cards", Belief.BOWER_FOLLOWS_PRINTED_SUIT),
    ("bid-order", Belief.BRIDGE_SUIT_ORDER),
    ("auction", Belief.PASS_IS_TEMPORARY),
    ("whose-turn", Belief.SOMEBODY_ELSE_LEADS),
    ("scoring", Belief.EXTRA_TRICKS_SCORE),
    ("game-over", Belief.ANY_500_WINS),
)


def _habits(habits: tuple[tuple[str, Belief], ...], learner: Learner, seed: str) -> list[Ticket]:
    """Each is the one of a few with the most traps, which the last check then need not set."""
    tickets = []
    for number, (skill, belief) in enumerate(habits):
        # The first is the same for everybody, so a notebook's output can be checked.
        seeds = [f"{seed}/{number}/{n}" for n in range(CANDIDATES)] if number else ["first"]
        few = (Ticket(skill, each, belief) for each in seeds)
        tickets.append(max(few, key=lambda one: len(trapped(exercise_of(one, learner.rules)))))
    return tickets


def _test(learner: Learner, seed: str) -> list[Ticket]:
    random, tickets = Random(seed), [Ticket(TESTED[0], "first", Belief.NO_LEFT_BOWER)]
    for skill in random.sample(TESTED[1:], len(TESTED) - 1):
        if DRILLS[skill].fits(learner.rules):
            aim = random.choice([*DRILLS[skill].live_beliefs(learner.rules), None])
            tickets.append(Ticket(skill, f"{seed}/{skill}", aim))
    return tickets[:TEST_LENGTH]


QUIZ_PLANS = {
    plan.name: plan
    for plan in (
        spaced_review.REVIEW_PLAN,
        QuizPlan("test", "The test", _test),
        QuizPlan("euchre", "Coming from Euchre", partial(_habits, EUCHRE_HABITS), credits=True),
        QuizPlan("bridge", "Coming from Bridge", partial(_habits, BRIDGE_HABITS), credits=True),
    )
}
