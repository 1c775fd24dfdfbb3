"""A drill: an endless supply of exercises on one skill.

Say that hearts are trumps and the trick is A♥ J♦ K♥ 5♥. J♦ wins, as the left bower. A learner who
thinks that J♦ is still a diamond presses A♥, so this trick is a *trap* for that belief.

To aim at a belief, a drill deals random positions until it finds such a trap: one where that belief
gives a wrong answer that no other belief explains. The answer then shows what the learner thinks.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import Terms
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching.exercises.question import Exercise, trapped
from five_hundred.teaching.reference.optional_rules import Feature

# How many positions are tried in the search for one trap.
ATTEMPTS = 3000
# A plain exercise is the one with the fewest traps among this many.
PLAIN_CANDIDATES = 4

# Makes one random exercise, or gives () if the cards did not suit and it should be asked again.
# Saved places hold only seeds, so a change in how one draws from `Random` changes their questions.
Pose = Callable[[Rules, Random], Exercise]


@dataclass(frozen=True)
class Drill:
    """How to make exercises on one skill, and which mistaken `beliefs` they can catch.

    `skill` is stored with learners' answers, so it never changes.
    """

    skill: str
    title_template: str
    beliefs: tuple[Belief, ...]
    pose: Pose
    # Poses the very first exercise, where that is a special one, such as a whole deal.
    opening: Pose | None = None
    # How many exercises at the start come with help showing.
    guided_exercises: int = 1
    # Roughly how long an exercise takes, for fitting Review into three minutes.
    seconds: int = 15
    # An optional rule without which the drill makes no sense.
    needs: Feature | None = None
    # Poses a puzzle with a given number of tricks left. Only puzzles have this.
    pose_puzzle: Callable[[Rules, Random, int], Exercise] | None = None
    # Poses for three, five or six players. Without this, exercises are always for four.
    pose_for_other_tables: Pose | None = None

    def title_in(self, terms: Terms) -> str:
        """Its title, in a table's words."""
        return terms.fill(self.title_template)

    @property
    def is_puzzle(self) -> bool:
        """Whether its exercises are played out card by card, in a `PuzzleSession`."""
        return self.pose_puzzle is not None

    def fits(self, rules: Rules) -> bool:
        """Whether it can be practised under these rules: a misère drill needs misère."""
        return self.needs is None or self.needs.is_in(rules)

    def live_beliefs(self, rules: Rules) -> tuple[Belief, ...]:
        """The beliefs that it can aim at under these rules, which may make some of them true."""
        if self.pose_for_other_tables and rules.players != 4:
            return ()
        rules = for_four(rules)
        return tuple(belief for belief in self.beliefs if belief.is_mistaken(rules))

    def exercise(self, rules: Rules, random: Random, aim: Belief | None, size: int = 0) -> Exercise:
        """An exercise with a trap for `aim` or, with no aim, a plain one.

        `size` is a puzzle's tricks, or 0 for the usual number. Raises `LookupError` if no trap for
        `aim` turns up.
        """
        if self.pose_for_other_tables and rules.players != 4:
            return _first_posed(partial(self.pose_for_other_tables, rules, random))
        rules = for_four(rules)
        if aim is None:
            return self._plain(rules, random, size)
        for _ in range(ATTEMPTS):
            exercise = self.pose(rules, random)
            if any(question.singles_out(aim) for question in exercise):
                return exercise
        raise LookupError(f"{self.skill} found no trap for {aim.name} under {rules}.")

    def _plain(self, rules: Rules, random: Random, size: int) -> Exercise:
        if self.pose_puzzle and size:
            return _first_posed(partial(self.pose_puzzle, rules, random, size))
        wanted = PLAIN_CANDIDATES if self.beliefs else 1
        candidates = [_first_posed(partial(self.pose, rules, random)) for _ in range(wanted)]
        return min(candidates, key=lambda exercise: len(trapped(exercise)))


def _first_posed(pose: Callable[[], Exercise]) -> Exercise:
    while True:
        if exercise := pose():
            return exercise


def for_four(rules: Rules) -> Rules:
    """The same house rules, at a table of four."""
    return replace(rules, players=4) if rules.players != 4 else rules
