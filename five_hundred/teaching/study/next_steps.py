"""Home's advice: what to do next, and what to watch out for."""

from five_hundred.engine.words import counted
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Link
from five_hundred.teaching.course import COMING_FROM, PLAY
from five_hundred.teaching.study.mastery import Falls
from five_hundred.teaching.study.path import still_to_do
from five_hundred.teaching.study.tickets import place_of
from five_hundred.teaching.study.trail import Trail

# About half of the way to a first game.
ANSWERS_WORTH_A_COPY = 20
GAMES_WORTH_A_COPY = 3
_AFTER_A_WEEK = "It may erase your progress if you stay away for a week."
# An installed site has storage of its own, which starts empty.
ERASED = {
    "always": _AFTER_A_WEEK,
    "unless installed": f"{_AFTER_A_WEEK} To be safe, save a copy, choose Share and then Add to "
    "Home Screen or Dock, and load the copy there.",
}


def continue_link(learner: Learner) -> Link:
    """Where Home's one main button leads."""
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
    return any(map(learner.progress.has_saved, ("game/own", "game/today")))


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
