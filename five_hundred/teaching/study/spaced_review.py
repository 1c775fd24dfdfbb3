"""Three minutes on the skills that are due, leaning on this learner's misconceptions.

FSRS sets each skill's date, with its default parameters. A wrong answer is rated Again, a right one
with a hint is Hard, and any other right one is Good.
"""

from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import Ticket
from five_hundred.progress.learner import Learner
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.mastery import Falls, puzzle_size
from five_hundred.teaching.study.quiz import QuizPlan

SECONDS = 180
# Last night's lesson should be due this morning, not at the same hour tonight.
EARLY, NIGHT = timedelta(hours=12), timedelta(hours=8)


class _Schedule:
    """A tally of one skill's answers, from which FSRS says when it is next due."""

    def __init__(self) -> None:
        # Imported here because a lesson's kernel never needs it.
        import fsrs

        self._ratings = fsrs.Rating
        self._scheduler = fsrs.Scheduler(
            learning_steps=(), relearning_steps=(), enable_fuzzing=False
        )
        self.card = fsrs.Card(card_id=0)

    def count(self, attempt: Attempt) -> None:
        card, rating = self.card, self._ratings.Again
        if attempt.right:
            rating = self._ratings.Hard if attempt.aided else self._ratings.Good
        when = datetime.fromtimestamp(attempt.at / 1000, UTC)
        if card.last_review:
            # FSRS counts whole days, and a night's sleep should count as one. A clock that has
            # been put back counts as no time.
            slept = timedelta(days=1 if when - card.last_review >= NIGHT else 0)
            card.last_review = min(card.last_review, when - slept)
        self.card, _ = self._scheduler.review_card(card, rating, when)


def due_dates(learner: Learner) -> dict[str, datetime]:
    """When each practised skill is next due, soonest first."""
    progress, dates = learner.progress, {}
    now = datetime.fromtimestamp(progress.clock(), UTC)
    for skill, drill in DRILLS.items():
        if progress.history(skill) and drill.fits(learner.rules):
            card = progress.tally(_Schedule, skill=skill).card
            # Nobody knows how long ago an answer from the future was given.
            is_from_the_future = card.last_review and card.last_review > now + EARLY
            dates[skill] = now if is_from_the_future else card.due
    return dict(sorted(dates.items(), key=lambda item: item[1]))


def due_skills(learner: Learner) -> list[str]:
    """The skills that it is time to review, most overdue first."""
    now = datetime.fromtimestamp(learner.progress.clock(), UTC)
    return [skill for skill, date in due_dates(learner).items() if date - EARLY <= now]


def _plan(learner: Learner, seed: str) -> list[Ticket]:
    history = learner.progress.history()
    # Not the quiz's own seed: until something is answered, a reload shows the same question.
    seed = str(history[-1].order if history else "")
    random = Random(seed)
    practised = list(due_dates(learner))
    live = {skill: DRILLS[skill].live_beliefs(learner.rules) for skill in practised}
    falls = learner.progress.tally(Falls)
    ever = falls.ever

    def aim_for(skill: str) -> Belief | None:
        choices = [*live[skill], None]
        return random.choices(choices, [4 if belief in ever else 1 for belief in choices])[0]

    # First the traps that they fell for last time, then what is due, and round again.
    unsettled = [
        (random.choice(homes), belief)
        for belief in Belief
        if (homes := [skill for skill in practised if belief in live[skill]]) and falls.run(belief)
    ]
    due = due_skills(learner)
    # Half the time is kept for what is due, however many traps are open.
    wanted: list[tuple[str, Belief | None]] = [*random.sample(unsettled, min(len(unsettled), 5))]
    tickets: list[Ticket] = []
    # With few skills due, each comes twice, and then those that are due soonest.
    skills = cycle(due if len(due) > 2 else [*due, *due, *practised[:4]])
    seconds = 0
    while practised and seconds < SECONDS:
        if wanted:
            skill, aim = wanted.pop()
        else:
            skill = next(skills)
            aim = aim_for(skill)
        tickets.append(
            Ticket(skill, f"{seed}/{len(tickets)}", aim, size=puzzle_size(learner, skill))
        )
        seconds += DRILLS[skill].seconds
    random.shuffle(tickets)
    return tickets


REVIEW_PLAN = QuizPlan("review", "Review", _plan, hints=True)
