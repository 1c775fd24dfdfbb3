"""Three minutes on the skills that are due, leaning on this learner's misconceptions."""

from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random

from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.progress.bookmarks import Ticket
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress.mastery import run_of_falls
from five_hundred.teaching.study.quiz import QuizPlan

SECONDS = 180
# Last night's lesson should be due this morning, not at the same hour tonight.
EARLY, NIGHT = timedelta(hours=12), timedelta(hours=8)


def due_dates(learner: Learner) -> dict[str, datetime]:
    """When each practised skill is next due, soonest first, by replaying its answers in FSRS."""
    # Imported here because a lesson's kernel never needs it.
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    dates = {}
    for skill, drill in DRILLS.items():
        card = Card(card_id=0)
        for attempt in learner.progress.history(skill) if drill.fits(learner.rules) else ():
            rating = Rating.Again
            if attempt.right:
                rating = Rating.Hard if attempt.aided else Rating.Good
            when = datetime.fromtimestamp(attempt.at / 1000, UTC)
            # FSRS counts whole days, and a night's sleep should count as one.
            if card.last_review and when - card.last_review >= NIGHT:
                card.last_review = min(card.last_review, when - timedelta(days=1))
            card, _ = scheduler.review_card(card, rating, when)
            dates[skill] = card.due
    return dict(sorted(dates.items(), key=lambda item: item[1]))


def due_skills(learner: Learner) -> list[str]:
    """The skills that it is time to review, most overdue first."""
    now = datetime.fromtimestamp(learner.progress.clock(), UTC)
    return [skill for skill, date in due_dates(learner).items() if date - EARLY <= now]


def _plan(learner: Learner, seed: str) -> list[Ticket]:
    history = learner.progress.history()
    # Not the quiz's own seed: until something is answered, a reload shows the same question.
    seed = str(history[-1].at if history else "")
    random = Random(seed)
    practised = list(due_dates(learner))
    live = {skill: DRILLS[skill].live_beliefs(learner.rules) for skill in practised}
    ever = {belief for attempt in history for belief in attempt.fit}

    def aim_for(skill: str) -> Belief | None:
        choices = [*live[skill], None]
        return random.choices(choices, [4 if belief in ever else 1 for belief in choices])[0]

    # First the traps that they fell for last time, then what is due, and round again.
    unsettled = [
        (random.choice(homes), belief)
        for belief in Belief
        if (homes := [skill for skill in practised if belief in live[skill]])
        and run_of_falls(history, belief)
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
        tickets.append(Ticket(skill, f"{seed}/{len(tickets)}", aim, size=learner.size(skill)))
        seconds += DRILLS[skill].seconds
    random.shuffle(tickets)
    return tickets


REVIEW_PLAN = QuizPlan("review", "Review", _plan, hints=True)
