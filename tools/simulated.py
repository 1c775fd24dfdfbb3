"""Simulated learners, for tests and benchmarks. A learner is a function from question to answer."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from random import Random

from five_hundred import Rules
from five_hundred.engine.actions import Action, Discard, LeadJoker
from five_hundred.engine.bids import Call
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import GO
from five_hundred.teaching.course import LESSONS, Lesson
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.puzzle import Puzzle
from five_hundred.teaching.exercises.question import Answer, Question, picked
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.next_steps import watch_out_for
from five_hundred.teaching.study.practice import Practice
from tools.sitting import Sitting

Mind = Callable[[Question], Answer]
Press = Callable[[str, Mapping[str, str]], object]
# The share of answers that a careless learner gets wrong by accident.
SLIPS = 0.1


def practice_of(skill: str, rules: Rules | None = None, seed: str = "seed") -> Sitting:
    """A new learner at the first exercise of a drill."""
    return Sitting(Practice(Learner(rules or Rules(), class_seed=seed), DRILLS[skill]))


def keys_for(action: Action) -> list[str]:
    """The presses that make an action at the table."""
    if isinstance(action, Discard):
        return [*map(str, action.cards), "discard"]
    if isinstance(action, LeadJoker):
        return [str(action.card), str(action)]
    return [f"call {action}" if isinstance(action, Call) else str(action)]


def knowing(question: Question) -> Answer:
    """A learner who is always right."""
    return question.answers()[0]


def believing(belief: Belief) -> Mind:
    """A learner who holds one mistaken belief, and is right wherever it does not matter."""
    return lambda question: question.traps.get(belief, question.answers())[0]


def falling(question: Question) -> Answer:
    """Falls for the first trap that can be named. Where there are no traps at all, it slips."""
    if isinstance(question, Puzzle):
        losers = [
            card for card in picked(*question.endgame.moves) if card not in question.answers()
        ]
        return losers[0] if losers else knowing(question)
    if not question.mistakes():
        slips = (slip(question, Random(seed)) for seed in range(99))
        return next(answer for answer in slips if answer not in question.answers())
    named = [belief for belief in question.traps if question.singles_out(belief)]
    return question.traps[named[0]][0] if named else knowing(question)


def slip(question: Question, random: Random, meant: Answer | None = None) -> Answer:
    """Not the answer that was meant: another pick, a stray mark, a swap, or a number just off."""
    keys = question.keys
    meant = meant or knowing(question)
    while True:
        if question.mode == "pick":
            answer: Answer = (random.choice(keys),)
        elif question.mode == "mark":
            answer = tuple(sorted(set(meant) ^ {random.choice(keys)}))
        elif question.mode == "order":
            cut = random.randrange(len(keys) - 1)
            answer = (*meant[:cut], meant[cut + 1], meant[cut], *meant[cut + 2 :])
        else:
            box = random.randrange(len(keys))
            # Scores, which have several boxes, go in tens. A count goes in ones.
            unit = 10 if len(keys) > 1 else 1
            wrong = int(meant[box]) + unit * random.choice([-2, -1, 1, 2])
            answer = (*meant[:box], str(wrong), *meant[box + 1 :])
        if answer and answer != meant:
            return answer


def slipping(mind: Mind, random: Random) -> Mind:
    """The same learner, with a careless slip now and then."""
    return lambda q: slip(q, random, mind(q)) if random.random() < SLIPS else mind(q)


def wrong_one_in_five(random: Random) -> Mind:
    """Gets every fifth question wrong, starting anywhere: by a trap if there is one."""
    asked = count(random.randrange(5))

    def answer(question: Question) -> Answer:
        if next(asked) % 5:
            return knowing(question)
        fall = falling(question)
        return slip(question, random) if fall in question.answers() else fall

    return answer


def sit(
    activity: Sitting, mind: Mind, press: Press | None = None
) -> Iterator[tuple[Question, Answer]]:
    """Works through the current exercise, yielding each question and answer once it is graded."""
    press = press or activity.press
    session = activity.session
    assert session, "The round is done."
    while not session.attempt:
        if len(session.given) > session.step:
            press("carry on", {})
        if session.frame().wait:
            press(GO, {})
            continue
        question = session.question
        answer = mind(question)
        if question.mode == "write":
            press("check", dict(zip(question.keys, answer, strict=True)))
        else:
            for key in answer:
                press(key, {})
            if question.mode != "pick":
                press("check", {})
        yield question, answer


def study(learner: Learner, lesson: Lesson, mind: Mind) -> Iterator[set[str]]:
    """Goes down the page, leaving each drill that sets traps once it says Mastered.

    Yields, for each exercise, the traps that the feedback named on screen.
    """
    fitting = (skill for skill in lesson.skills if DRILLS[skill].fits(learner.rules))
    for skill in (skill for skill in fitting if DRILLS[skill].beliefs):
        practice = Sitting(Practice(learner, DRILLS[skill]))
        while meter(learner, skill).label != "Mastered":
            yield {note.trap for _ in sit(practice, mind) if (note := practice.session.note)}
            practice.press("next", {})


def taught_in(lesson: Lesson, rules: Rules) -> list[Belief]:
    """The beliefs that this lesson is the first to set traps for."""

    def trapped(some: Lesson) -> list[Belief]:
        return [belief for skill in some.skills for belief in DRILLS[skill].live_beliefs(rules)]

    earlier = {belief for other in LESSONS[: LESSONS.index(lesson)] for belief in trapped(other)}
    return [belief for belief in dict.fromkeys(trapped(lesson)) if belief not in earlier]


def is_named_in_time(rules: Rules, lesson: Lesson, belief: Belief, seed: int) -> bool:
    """Whether the feedback names a careless learner's `belief` soon enough.

    That is in fewer exercises than twice the number of beliefs that the lesson teaches.
    """
    learner = Learner(rules, class_seed=f"{belief.id}/{seed}")
    exercises = study(learner, lesson, slipping(believing(belief), Random(learner.class_seed)))
    allowed = range(2 * len(taught_in(lesson, rules)) - 1)
    wanted = f"The trap: thinking that {belief.thinking_in(rules.terms)}."
    return any(wanted in named for _, named in zip(allowed, exercises, strict=False))


def is_labelled(rules: Rules, seed: int) -> bool:
    """Whether Home pins any belief on a learner who only slips, once they finish the course."""
    learner = Learner(rules, class_seed=str(seed))
    mind = slipping(knowing, Random(seed))
    for lesson in LESSONS:
        list(study(learner, lesson, mind))
    return bool(watch_out_for(learner))
