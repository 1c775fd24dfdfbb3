"""Whether a learner is ready for a real table: no belief untested, and a deal played and scored."""

from collections.abc import Collection

from five_hundred.engine.rules import Rules
from five_hundred.engine.words import counted
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.teaching.course import FIRST_DEAL, OWN_SCORE
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY, LOOSE_ENDS

CHECK = "check"
# The quizzes for players of other games, by the name that is stored with their answers.
OTHER_GAMES = ("euchre", "bridge")
# The rules that these get wrong are the same in Euchre.
NO_EUCHRE_PLAYER_THINKS = {
    Belief.HIGHEST_CARD_WINS,
    Belief.SUITS_RANK_IN_PLAY,
    Belief.ACE_BEATS_SMALL_TRUMP,
    Belief.ACE_TOPS_TRUMPS,
    Belief.NO_LEFT_BOWER,
    Belief.BOWERS_SWAPPED,
    Belief.ANY_JACK_IS_A_BOWER,
    Belief.MUST_WIN,
    Belief.MUST_TRUMP,
    Belief.BOWER_FOLLOWS_PRINTED_SUIT,
    Belief.BOWER_NEED_NOT_FOLLOW,
    Belief.BOWER_LEADS_PRINTED_SUIT,
    Belief.DEAL_STARTS_ELSEWHERE,
    Belief.OWN_TRICKS_ONLY,
}


class Readiness:
    """A tally of what the answers so far add up to. Once `earned`, it stays so.

    A belief is `unsettled` until a trap for it has been escaped, and again after any fall.
    Somebody who comes from Euchre and shows it, by following suit, is spared what Euchre teaches.
    What a check for another game's players has settled is `shown`, and no round asks it again.
    """

    def __init__(self, rules: Rules) -> None:
        goals = all_goals(rules).values()
        self._beliefs = {belief for goal in goals for belief in goal.live_beliefs(rules)}
        self.unsettled = set(self._beliefs)
        self.shown: set[Belief] = set()
        self._fallen_for: set[Belief] = set()
        self.played_cleanly = False
        self.scored = False
        self.earned = False

    def count(self, attempt: Attempt) -> None:
        escaped = set(attempt.set if attempt.right else ())
        # Nobody who adds six to a bid would score it as made.
        if Belief.EXTRA_TRICKS_SCORE in escaped:
            escaped.add(Belief.TRICKS_ABOVE_SIX)
        self._fallen_for.update(attempt.fit)
        if attempt.goal == "euchre" and attempt.skill == "legal-cards" and _knows_euchre(attempt):
            escaped |= NO_EUCHRE_PLAYER_THINKS - self._fallen_for
        self.unsettled = self.unsettled - escaped | self._beliefs.intersection(attempt.fit)
        if attempt.goal in OTHER_GAMES:
            self.shown = self.shown.difference(attempt.set) | escaped
        if attempt.skill == FIRST_DEAL and attempt.right and not attempt.aided:
            self.played_cleanly = True
        if attempt.goal == OWN_SCORE and attempt.right and self.played_cleanly:
            self.scored = True
        if self.scored and not self.unsettled:
            self.earned = True


def _knows_euchre(attempt: Attempt) -> bool:
    """The joker is new to a Euchre player, so a mistake about it alone is no sign against them."""
    return attempt.right or attempt.fit == (Belief.JOKER_IS_WILD,)


def all_goals(rules: Rules) -> dict[str, Goal]:
    """Every goal that the check might ask, by the id that is stored with its answer."""
    return {
        f"{CHECK}/{id}": goal
        for round in (*LEARN_TO_PLAY, LOOSE_ENDS)
        for id, goal in round.goals_under(rules).items()
    }


def readiness(learner: Learner) -> Readiness:
    """How near the learner is to being ready, under their rules."""
    return learner.progress.tally(Readiness, learner.rules)


def goals_to_check(learner: Learner) -> dict[str, Goal]:
    """The goals whose traps the learner has never met, or last fell for, by their stored ids."""
    unsettled = readiness(learner).unsettled
    return {
        id: goal
        for id, goal in all_goals(learner.rules).items()
        if unsettled & set(goal.live_beliefs(learner.rules))
    }


def what_ready_asks(learner: Learner, after: Collection[str] = ()) -> str:
    """Fair warning for somebody on a short cut, who is to do the rounds `after` first."""
    asked = [id for id in goals_to_check(learner) if id.split("/")[1] not in after]
    questions = f"about {counted(len(asked), 'more question')}, and then " if asked else ""
    return f"*Ready for the table* has {questions}a deal to play."
