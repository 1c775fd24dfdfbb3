"""What a lesson notebook talks to."""

import os
from collections.abc import Callable
from random import getrandbits
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import parse_qs

from five_hundred import Rules, SetupError
from five_hundred.engine.rules import checked
from five_hundred.engine.spelling import suggestion
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.frames import Activity
from five_hundred.teaching.practice import Practice
from five_hundred_widgets.board import Board
from five_hundred_widgets.navigation import Bar, Contents, Onward
from five_hundred_widgets.panel import Panel
from five_hundred_widgets.prose import Prose

Details = ParamSpec("Details")
AnyPanel = TypeVar("AnyPanel", bound=Panel)


class Page:
    """Shows as the bar with the rules picker. Whatever it makes follows its `rules`."""

    def __init__(self) -> None:
        self._rules = Rules.preset(os.environ.get("FIVE_HUNDRED_RULES", "australian"))
        # Voilà hands the address's query to the kernel.
        query = parse_qs(os.environ.get("QUERY_STRING", ""))
        self._seed = query.get("seed", [str(getrandbits(32))])[0][:40]
        self._panels: list[Panel] = []
        self._bar = self._add(Bar(lambda: self._rules, self._choose))

    @property
    def rules(self) -> Rules:
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._choose(checked(rules))

    def say(self, words: Callable[[Rules], str]) -> Panel:
        """A paragraph made from the rules. It may hold **bold** and *italic* words."""
        return self._add(Prose(lambda: words(self._rules)))

    def show(
        self,
        activity: Callable[Concatenate[Rules, Details], Activity],
        *args: Details.args,
        **keywords: Details.kwargs,
    ) -> Panel:
        """An example or an explorer, which is given the rules and then these arguments."""
        name = f"show-{getattr(activity, '__name__', '')}"
        return self._add(Board(name, lambda: activity(self._rules, *args, **keywords)))

    def practise(self, skill: str) -> Panel:
        """Questions on one skill, for as long as the learner likes."""
        if skill not in DRILLS:
            raise SetupError(
                f"There is no skill called {skill!r}.{suggestion(skill, list(DRILLS))} "
                f"The skills are {', '.join(DRILLS)}."
            )
        return self._add(Board(skill, lambda: Practice(self._rules, DRILLS[skill], self._seed)))

    def contents(self) -> Panel:
        return self._add(Contents())

    def onward(self, *, after: int) -> Panel:
        """A link to whatever follows the lesson with this number."""
        if not 1 <= after <= len(LESSONS):
            raise SetupError(f"There is no lesson {after}. They run from 1 to {len(LESSONS)}.")
        return self._add(Onward(LESSONS[after - 1]))

    def _add(self, panel: AnyPanel) -> AnyPanel:
        self._panels.append(panel)
        return panel

    def _choose(self, rules: Rules) -> None:
        if rules != self._rules:
            self._rules = rules
            for panel in self._panels:
                panel.redraw(panel.restart)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return self._bar._repr_mimebundle_()

    def __repr__(self) -> str:
        return self._bar.describe()
