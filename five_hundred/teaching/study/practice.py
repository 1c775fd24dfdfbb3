"""One drill, exercise after exercise, with a follow-up wherever one goes wrong."""

from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from five_hundred.progress.beliefs import INCLUDES, Belief
from five_hundred.progress.bookmarks import PUZZLE_SIZES, Guidance, Place, Ticket, Workings
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Close, Opens
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.screens.stack import Still
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.sitting import Keeper, Surround
from five_hundred.teaching.study.mastery import NEEDED, Falls, meter, puzzle_size
from five_hundred.teaching.study.tickets import place_of, session_at

PLAIN_EVERY = 4
HELPED = "You had help with that one. Get one right without it to fill a dot."


class Practice:
    """Endless exercises on one skill.

    It aims at each of the drill's beliefs in turn. After a wrong answer it first asks another
    like it. Each answer, and the place reached, goes into the learner's progress.
    """

    def __init__(self, learner: Learner, drill: Drill) -> None:
        if drill.needs:
            drill.needs.require(learner.rules)
        self.learner, self.drill = learner, drill
        self.live = drill.live_beliefs(learner.rules)
        place = place_of(learner, self.name)
        if place and place.rules == learner.rules and place.tickets[0].skill == drill.skill:
            self._open(place)
        elif place:
            # The rules have changed. A question that has been answered is not asked again.
            self._plan(place.seed, max(place.number, len(learner.progress.history(drill.skill))))
        else:
            done = 0 if learner.class_seed else len(learner.progress.history(drill.skill))
            self._plan(learner.new_seed(), done)

    @property
    def name(self) -> str:
        """What its place is stored under."""
        return self.drill.skill

    def frame(self) -> Frame:
        return self.session.frame(self._surround(meter=meter(self.learner, self.drill.skill)))

    def _surround(self, **more: Any) -> Surround:
        attempt = self.session.attempt
        afterword = HELPED if attempt and attempt.right and attempt.aided else ""
        return Surround(self._next, afterword=afterword, meanwhile=self.look_ahead, **more)

    def _next(self) -> None:
        self._move_on()
        self._keep_place(self.session.work)

    def _keep_place(self, work: Workings) -> None:
        self.learner.progress.keep_place(self.name, replace(self.place, work=work))

    def look_ahead(self) -> None:
        """Poses the next exercise while the feedback is being read, so that it comes at once."""
        if self.session.attempt:
            copy(self)._move_on()

    def _move_on(self) -> None:
        """Follow-ups leave the planned questions as they are, so a class stays on the same ones."""
        place = self.place
        if aim := self._follow_up():
            seed = f"{Random(place.tickets[0].seed).getrandbits(48):x}"
            ticket = Ticket(self.drill.skill, seed, aim)
            self._open(Place(place.rules, place.seed, place.number, (ticket,)))
        else:
            self._plan(place.seed, place.number + 1)

    def _follow_up(self) -> Belief | None:
        """The belief to test again because of the last answer, if there is one."""
        attempt, history = self.session.attempt, self.learner.progress.history(self.drill.skill)
        assert attempt
        falls = self.learner.progress.tally(Falls, skill=self.drill.skill)
        for wider, narrower in INCLUDES.items():
            # A trap that keeps catching them may be one corner of a wider belief.
            if wider in self.live and narrower in attempt.fit and falls.run(narrower) > 1:
                return wider
        # Two beliefs that fitted one answer are each tested alone, one after the other.
        for belief in (*attempt.fit, *(history[-2].fit if len(history) > 1 else ())):
            if belief in self.live and falls.run(belief):
                return belief
        return None if attempt.right else self.place.tickets[0].aim

    def _plan(self, seed: str, number: int) -> None:
        skill = self.drill.skill
        if number == 0:
            # Everybody starts on the same question, so a notebook's output can be checked.
            ticket = Ticket(skill, skill, self._aim(seed, 0), Guidance.WORKED)
        else:
            guidance = Guidance.HINT if number < self.drill.guided_exercises else Guidance.NONE
            aim, size = self._aim(seed, number), puzzle_size(self.learner, skill)
            ticket = Ticket(skill, f"{seed}/{skill}/{number}", aim, guidance, size)
        self._open(Place(self.learner.rules, seed, number, (ticket,)))

    def _aim(self, seed: str, number: int) -> Belief | None:
        """The beliefs in turn. After the first two questions, one in each four is plain."""
        block, turn = divmod(number - 2, PLAIN_EVERY)
        plain = Random(f"{seed}/{self.drill.skill}/{block}").randrange(PLAIN_EVERY)
        if not self.live or (block >= 0 and turn == plain):
            return None
        plain_so_far = block + (turn > plain) if block >= 0 else 0
        return self.live[(number - plain_so_far) % len(self.live)]

    def _open(self, place: Place) -> None:
        keeper = Keeper(
            partial(self.learner.progress.add, skill=self.drill.skill), self._keep_place
        )
        self.session, self.place = session_at(place, 0, keeper), place


class Puzzles(Practice):
    """Every theme in one stream. The less sure the learner is of a theme, the oftener it comes."""

    name = "puzzles"

    def __init__(self, learner: Learner) -> None:
        self.themes = [d for d in DRILLS.values() if d.is_puzzle and d.fits(learner.rules)]
        place = place_of(learner, self.name)
        resumed = (
            theme for theme in self.themes if place and theme.skill == place.tickets[0].skill
        )
        super().__init__(learner, next(resumed, self.themes[0]))

    def frame(self) -> Frame:
        count = f"Level {self._level(self.drill)}"
        if self.session.attempt:
            # The theme would be a hint, so it is named only afterwards.
            title = self.drill.title_in(self.learner.rules.terms)
            return self.session.frame(self._surround(count=count, facts=(title,)))
        levels = Button("Your levels", Opens(self._levels))
        return self.session.frame(self._surround(count=count, buttons=(levels,)))

    def _level(self, theme: Drill) -> int:
        """Level 1 is an ending of three tricks, and each level is a trick longer."""
        return 1 + PUZZLE_SIZES.index(puzzle_size(self.learner, theme.skill))

    def _levels(self) -> Still:
        terms = self.learner.rules.terms
        levels = ((theme.title_in(terms), str(self._level(theme))) for theme in self.themes)
        words = "Solve two without a hint to go up a level. A slip takes you down one."
        back = Button("Back to the puzzle", Close, main=True)
        table = (("Theme", "Level"), *levels)
        return Still(Frame("Your levels", note=Note(lines=(words,)), buttons=(back,), table=table))

    def _move_on(self) -> None:
        place, attempt = self.place, self.session.attempt
        if attempt and attempt.right:
            others = [theme for theme in self.themes if theme is not self.drill]
            doubt = [
                (1 + NEEDED - meter(self.learner, theme.skill).filled) ** 2 for theme in others
            ]
            (self.drill,) = Random(f"{place.seed}/{place.number}").choices(others, doubt)
        super()._move_on()
