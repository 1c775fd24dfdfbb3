"""The card that ends a lesson, and the one that says whether the learner is ready for the table."""

from dataclasses import dataclass

from five_hundred.engine.words import counted
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Link
from five_hundred.teaching import course
from five_hundred.teaching.course import CHEAT_SHEET, HOME, PLAY, QUICK_START, READY
from five_hundred.teaching.study import path
from five_hundred.teaching.study.mastery import Falls
from five_hundred.teaching.study.readiness import readiness, what_ready_asks
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY
from five_hundred.teaching.study.stars import MOST_STARS, slips, stars
from five_hundred.teaching.study.trail import Trail

# With more wrong answers than this, the big test has not been passed.
SLIPS_IN_THE_TEST = 1
# The questions on which tables differ most, as you would put them.
ASK_THE_HOST = (
    "“May I bid again after I pass?”",
    "“Can defenders win the game?”",
)
# What the ten-minute start has in place of a lesson's `cards`, `can_do` and `watch_for`.
QUICK_CARDS = "JD JH JK"
QUICK_CAN_DO = ("Follow suit", "Spot the two bowers", "Pass, or raise your partner")
QUICK_WATCH_FOR = "The left bower is a trump."


@dataclass(frozen=True)
class CardSection:
    """A heading and its lines. Lines that are `ticked` are things achieved."""

    heading: str
    lines: tuple[str, ...]
    ticked: bool = False


@dataclass(frozen=True)
class EndCard:
    """A few playing `cards` under a title, then the parts. The first link is the main one."""

    title: str
    cards: str
    parts: tuple[CardSection, ...]
    links: tuple[Link, ...]
    # Out of three. Only a finished lesson has any.
    stars: int = 0
    # What they are for, where the learner may wonder.
    stars_for: str = ""


def lesson_end(lesson: course.Lesson, learner: Learner) -> EndCard:
    """What the learner can now do, what to watch for, and what is next."""
    onward = _page_after(lesson, learner)
    if lesson not in path.lessons_for(learner):
        return EndCard("Your rules skip this lesson", lesson.cards, (), (onward,))
    if unfinished := _unfinished(lesson.file, learner, onward):
        return unfinished
    if lesson is course.TEST_LESSON and (short := _short_of_the_test(learner, onward)):
        return short
    can_do = tuple(map(learner.rules.terms.fill, lesson.can_do))
    parts = (
        CardSection("You can now", can_do, ticked=True),
        CardSection("Watch for", (lesson.watch_for,)),
    )
    links = [onward, Link(HOME, "Stop for now")]
    earned = stars(learner, lesson)
    if earned < MOST_STARS:
        links.insert(1, _way_to_a_star(lesson, learner))
    elif lesson.skills:
        links.insert(1, Link(f"{lesson.file}#{lesson.skills[0]}", "Practise more"))
    if lesson.extra:
        links.insert(1, Link(f"{lesson.file}#{lesson.extra.replace(' ', '-')}", lesson.extra))
    if rung := course.RUNGS.get(course.LADDER_FOOT.get(lesson.number, "")):
        links.insert(1, Link(rung.file, f"The ladder: {rung.title_in(learner.rules.terms)}"))
    why = "for first-time answers" if earned < MOST_STARS else ""
    if lesson is course.DEAL_LESSON:
        # A beginner whose bid has just failed would otherwise take the stars for a mistake.
        why = "for legal play, win or lose"
    return EndCard(f"Lesson {lesson.number} done", lesson.cards, parts, tuple(links), earned, why)


def quick_start_end(learner: Learner) -> EndCard:
    """The end of the ten-minute start, which sends the learner to the table."""
    cheat_sheet = Link(CHEAT_SHEET, "Open the cheat sheet")
    if unfinished := _unfinished(QUICK_START, learner, cheat_sheet):
        return unfinished
    parts = [
        CardSection("You can now", QUICK_CAN_DO, ticked=True),
        CardSection("Watch for", (QUICK_WATCH_FOR,)),
    ]
    if not readiness(learner).earned:
        parts.append(CardSection("When you have time", (what_ready_asks(learner),)))
    links = (cheat_sheet, Link(HOME, "All the lessons"))
    return EndCard("Go and play", QUICK_CARDS, tuple(parts), links)


def ready_card(learner: Learner) -> EndCard:
    """Says that the learner is ready, or else just what to go back to."""
    state = readiness(learner)
    if state.earned:
        shown = ("You got past every trap", "You played a deal by the rules", "You wrote the score")
        questions: tuple[str, ...] = ASK_THE_HOST
        if learner.rules.misere != "never":
            questions = (f"“When may I bid {learner.rules.terms.misere}?”", *ASK_THE_HOST)
        parts = (
            CardSection("You did it", shown, ticked=True),
            CardSection("Ask your host", questions),
        )
        later = _lessons_after(course.DEAL_LESSON, learner)[0]
        links = (
            Link(CHEAT_SHEET, "Keep the cheat sheet"),
            Link(PLAY, "Play a game"),
            Link(later.file, "Play well"),
        )
        return EndCard("Ready for the table", "JK", parts, links)
    lines = []
    to_do = []
    if state.unsettled:
        lines.append(f"The check has {counted(len(state.unsettled), 'trap')} left.")
        to_do.append(Link(f"{READY}#round-check", "Finish the check"))
    if not state.played_cleanly:
        lines.append("Play a deal with no card or bid against the rules.")
        to_do.append(Link(f"{READY}#{course.UNAIDED}", "Play the deal"))
    elif not state.scored:
        lines.append("Write the score of your deal.")
        to_do.append(Link(f"{READY}#{course.UNAIDED}", "Write the score"))
    to_do += _lessons_to_revisit(learner, state.unsettled)
    return EndCard(
        "Not quite ready", "back", (CardSection("Still to do", tuple(lines)),), tuple(to_do)
    )


def summary(of: str, learner: Learner) -> EndCard:
    """What a page teaches, whatever has been done in it. `of` is as `Page.ending` takes it."""
    onward = Link(CHEAT_SHEET, "Open the cheat sheet")
    if of == "ready":
        to_do = ("Get past every trap", "Play a deal by the rules", "Write the score")
        parts = (CardSection("What it takes", to_do), CardSection("Ask your host", ASK_THE_HOST))
        return EndCard("Getting ready for the table", "JK", parts, (onward,))
    title, cards, watch_for = "The game in short", QUICK_CARDS, QUICK_WATCH_FOR
    can_do: tuple[str, ...] = QUICK_CAN_DO
    if of.isdigit():
        lesson = course.LESSONS[int(of) - 1]
        title, cards, watch_for = f"Lesson {of} in short", lesson.cards, lesson.watch_for
        can_do = tuple(map(learner.rules.terms.fill, lesson.can_do))
        onward = _page_after(lesson, learner)
    parts = (CardSection("What it teaches", can_do), CardSection("Watch for", (watch_for,)))
    return EndCard(title, cards, parts, (onward,))


def _lessons_to_revisit(learner: Learner, unsettled: set[Belief]) -> list[Link]:
    """The lessons on the traps that last caught the learner, and on following suit after a slip."""
    fallen_for = unsettled & learner.progress.tally(Falls).ever
    pages = [
        round.page
        for round in LEARN_TO_PLAY
        if any(fallen_for & set(goal.beliefs) for goal in round.goals)
    ]
    deal = learner.progress.tally(Trail).latest.get(course.UNAIDED)
    if deal and not deal.right:
        pages.append(course.FOLLOWING_SUIT_LESSON.file)
    titles = {page: course.title_of(page, learner.rules.terms) for page in pages}
    return [Link(page, f"Look again: {title}") for page, title in titles.items()][:2]


def _unfinished(page: str, learner: Learner, onward: Link) -> EndCard | None:
    left = [m for m in path.milestones(learner) if m.page == page and not m.done]
    if not left:
        return None
    part = CardSection("Still to do", (f"You have {counted(len(left), 'step')} to finish.",))
    return EndCard("Nearly there", "back", (part,), (Link(left[0].href, "Finish it"), onward))


def _short_of_the_test(learner: Learner, onward: Link) -> EndCard | None:
    """The card for a test that was finished, but that did not show what it set out to."""
    answers = learner.progress.tally(path.LatestTest).answers
    missed = [attempt.skill for attempt in answers if not attempt.right]
    if answers and len(missed) <= SLIPS_IN_THE_TEST:
        return None
    lines = ["Take it again to see where you stand."]
    if answers:
        lines = [
            f"You got {len(answers) - len(missed)} of {len(answers)} right.",
            f"Practise what you missed, and then try for {len(answers) - SLIPS_IN_THE_TEST} right.",
        ]
    again = Link(f"{course.TEST_LESSON.file}#{path.TEST}", "Back to the test")
    links = (*path.links_to_skills(missed, learner.rules.terms)[:1], again, onward)
    parts = (CardSection("How it went", tuple(lines)),)
    earned = stars(learner, course.TEST_LESSON)
    return EndCard("You took the test", "back", parts, links, earned)


def _way_to_a_star(lesson: course.Lesson, learner: Learner) -> Link:
    """Where a lost star is won back."""
    if lesson is course.TEST_LESSON:
        return Link(f"{lesson.file}#{path.TEST}", "Go again for a star")
    if lesson is course.DEAL_LESSON:
        return Link(f"{lesson.file}#{course.CONTRACT}", "For a star, play a deal by the rules")
    return Link(f"{lesson.file}#{slips(learner.progress, lesson)[0].skill}", "Practise for a star")


def _lessons_after(lesson: course.Lesson, learner: Learner) -> list[course.Lesson]:
    return [other for other in path.lessons_for(learner) if other.number > lesson.number]


def _page_after(lesson: course.Lesson, learner: Learner) -> Link:
    later = [other.file for other in _lessons_after(lesson, learner)]
    if lesson is course.DEAL_LESSON:
        later = [READY]
    if not later:
        return Link(PLAY, "Play a game")
    minutes = round(course.minutes_of(later[0]))
    title = course.title_of(later[0], learner.rules.terms)
    return Link(later[0], f"Next: {title} · {minutes}\u00a0min")
