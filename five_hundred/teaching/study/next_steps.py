"""Home's advice: what to do next, and what to watch out for."""

from five_hundred.engine.words import counted
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import LATEST_TIME
from five_hundred.progress.store import SAVED
from five_hundred.screens.frame import Link
from five_hundred.teaching.course import COMING_FROM, IMPROVE, LADDER, PLAY, QUICK_START, TODAY
from five_hundred.teaching.study.mastery import Falls
from five_hundred.teaching.study.path import (
    last_on_the_path,
    minutes_of_the_quick_start,
    still_to_do,
)
from five_hundred.teaching.study.tickets import place_of
from five_hundred.teaching.study.trail import Trail

# About half of the way to a first game.
ANSWERS_WORTH_A_COPY = 20
GAMES_WORTH_A_COPY = 3
_IN_PLAY = ("game/own", "game/together")
_AFTER_A_WEEK = "It may erase your progress if you stay away for a week."
# An installed site has storage of its own, which starts empty.
ERASED = {
    "always": _AFTER_A_WEEK,
    "unless installed": f"{_AFTER_A_WEEK} To be safe, save a copy, choose Share and then Add to "
    "Home Screen or Dock, and load the copy there.",
}


def next_step(learner: Learner, minutes_to_ready: int) -> tuple[str, Link]:
    """Home's one main button, and a line to go with it. It follows what the learner did last."""
    progress, studied = learner.progress, last_on_the_path(learner)
    own = max(_played_at(learner, game) for game in _IN_PLAY)
    daily = _played_at(learner, "game/today")
    climbed = max((attempt.at for attempt in progress.history(LADDER)[-1:]), default=-1)
    if (last := max(own, daily, climbed)) <= studied:
        link = continue_link(learner)
        is_quick = link.href.startswith(QUICK_START)
        minutes = minutes_of_the_quick_start(learner) if is_quick else minutes_to_ready
        ready_in = f"Ready to play in about {counted(minutes, 'minute')}."
        lead = ready_in if minutes_to_ready else "You are ready for the table."
        return lead, link
    if last == climbed:
        return "See what to work on next.", Link(IMPROVE, "Keep improving", main=True)
    if last == daily and progress.day_of(daily / 1000) < progress.day_of(progress.clock()):
        return "There is a new deal every day.", Link(TODAY, "Play today’s deal", main=True)
    if own < 0:
        return "There is a seat for you at the table.", Link(PLAY, "Play a game", main=True)
    return "The table is as you left it.", Link(PLAY, "Back to your game", main=True)


def _played_at(learner: Learner, game: str) -> int:
    """When a saved game last changed, or -1 if there is none. Its deals are not replayed."""
    record = learner.progress.record(SAVED + game)
    at = record.get("at", 0) if record else -1
    return at if isinstance(at, int) and at <= LATEST_TIME else 0


def continue_link(learner: Learner) -> Link:
    """Where the learner takes up the lessons, or Play once there are none left."""
    sources = list(learner.progress.tally(Trail).latest)
    for game, page in COMING_FROM.items():
        place = place_of(learner, game.lower())
        if sources[-1:] == [game.lower()] and place and place.number < len(place.tickets):
            return Link(f"{page}#{game.lower()}", f"Continue: Coming from {game}", main=True)
    left = still_to_do(learner)
    if not left:
        return Link(PLAY, "Play a game", main=True)
    verb = "Continue" if learner.progress.history() else "Start"
    return Link(left[0].href, f"{verb}: {left[0].title_in(learner.rules.terms)}", main=True)


def has_played(learner: Learner) -> bool:
    """Whether they have sat down to a game of their own or to today's deal. It reads neither."""
    return any(map(learner.progress.has_saved, (*_IN_PLAY, "game/today")))


def copy_reminder(learner: Learner, erases: str = "") -> str:
    """A nudge to save a copy, once there is enough to lose. Until then it is empty.

    `erases` is one of `ERASED`, for a browser that is known to. There anything is enough.
    """
    answers, games = learner.progress.uncopied, len(learner.progress.uncopied_games)
    at_risk = []
    if answers >= (1 if erases else ANSWERS_WORTH_A_COPY):
        at_risk.append(counted(answers, "answer"))
    if games >= (1 if erases else GAMES_WORTH_A_COPY):
        at_risk.append(counted(games, "game"))
    if not at_risk:
        return ""
    verb = "is" if answers + games == 1 else "are"
    return f"{' and '.join(at_risk)} {verb} only in this browser. {ERASED.get(erases, '')}".strip()


def watch_out_for(learner: Learner) -> list[Belief]:
    """The traps that keep catching this learner."""
    mistaken = (belief for belief in Belief if belief.is_mistaken(learner.rules))
    return learner.progress.tally(Falls).held(mistaken)
