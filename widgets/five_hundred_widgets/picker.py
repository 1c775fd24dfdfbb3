"""The rules picker, alone or in the bar at the top of every page."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from five_hundred import Rules
from five_hundred.engine.clashes import clash_in
from five_hundred.engine.rules import PRESETS, settled
from five_hundred.engine.words import NUMBERS, capital
from five_hundred.progress.preferences import PREFERENCES
from five_hundred.records.links import LONGEST_SEED, preset_name, rules_query
from five_hundred.screens.frame import Link
from five_hundred.teaching import course
from five_hundred.teaching.reference.glossary import TERMS, Term, terms
from five_hundred.teaching.reference.house_rules import (
    COMMONEST,
    PLACES,
    PRESET_LABELS,
    questions,
)
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred_widgets.board import Board
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.scenes import as_json


class PickerQuestion(TypedDict):
    switch: str
    asks: str
    answers: tuple[str, ...]
    chosen: int
    folded_under: str
    also: str


class PickerScene(TypedDict):
    asks: str
    preset: str
    label: str
    presets: list[tuple[str, str]]
    questions: list[PickerQuestion]
    differences: str
    query: str
    longest_seed: int


class BarLearner(TypedDict):
    id: str
    name: str
    current: bool


class AboutBar(TypedDict):
    """What the bar's scene has besides the picker's."""

    aside: str
    places: list[Link]
    # The address of the place that this page is, if it is one.
    here: str
    menu: list[tuple[str, list[Link]]]
    # Each one's label, and whether it is on.
    preferences: list[tuple[str, bool]]
    learners: list[BarLearner]
    opened: bool
    # The terms whose word or meaning is not the Australian one.
    own_terms: list[Term]
    not_for_here: str
    notices: list[str]
    from_link: str


# Asked, among the house rules, while a link's rules are in use.
KEEP_LINK: PickerQuestion = {
    "switch": "keep_link",
    "asks": "These rules came from a link. Make them your own?",
    "answers": ("No, only in this tab", "Yes, keep them"),
    "chosen": 0,
    "folded_under": "",
    "also": "",
}
PLACE_LINKS = [Link(page, name) for name, page in course.PLACES.items()]
MENU = [(heading, [Link(*page) for page in pages]) for heading, pages in course.MENU.items()]


class Picker(Panel):
    """Asks where the learner plays, and then a question for each house rule."""

    _also: Mapping[str, str] = {}

    def compose(self) -> Scene:
        rules = self.visit.learner.rules
        scene = picker_scene(rules, self._also)
        if self.visit.borrowing_rules:
            scene["questions"].insert(0, KEEP_LINK)
        scene["differences"], scene["query"] = course.DIFFERENCES, rules_query(rules)
        return {"kind": "picker", **as_json(scene)}

    def restart(self, rules_changed: bool) -> None:
        self._also = {}

    def receive(self, message: dict[str, object]) -> None:
        if preset := preset_in(message):
            self.visit.choose_as_own(preset)
        if message.get("keep_link") == 1:
            self.visit.choose_as_own(self.visit.learner.rules)
        if answer := answer_in(message, self.visit.learner.rules):
            self.visit.choose(answer.rules)
            self._also = answer.also

    def describe(self) -> str:
        return "\n".join(
            f"{q['asks']} {q['answers'][q['chosen']]}" for q in self.scene["questions"]
        )


def picker_scene(rules: Rules, also: Mapping[str, str]) -> PickerScene:
    """The questions as `rules` answer them, with no links. `also` is the last `RuleAnswer`'s."""
    asked: list[PickerQuestion] = [
        {
            "switch": question.switch,
            "asks": question.words,
            "answers": question.answers,
            "chosen": question.values.index(getattr(rules, question.switch)),
            "folded_under": "" if question.section == COMMONEST else question.section,
            "also": also.get(question.switch, ""),
        }
        for question in questions(rules.terms)
        if question.arises(rules)
    ]
    return {
        "asks": "Where do you play?",
        "preset": preset_name(rules) or "",
        "label": label_of(rules),
        "presets": list(PLACES.items()),
        "questions": asked,
        "differences": "",
        "query": "",
        "longest_seed": LONGEST_SEED,
    }


def label_of(rules: Rules) -> str:
    """The rules' name in the bar, which has room for only two words."""
    if rules.players != 4:
        return f"{capital(NUMBERS[rules.players])} players"
    return PRESET_LABELS.get(preset_name(rules) or "", "House rules")


class RuleAnswer(NamedTuple):
    """The `rules` after an answer. By its switch, `also` says what else had to give way."""

    rules: Rules
    also: Mapping[str, str]


def preset_in(message: dict[str, object]) -> Rules | None:
    """The rules of the place that a picker's message names, if it names one."""
    name = message.get("preset")
    return PRESETS.get(name) if isinstance(name, str) else None


def answer_in(message: dict[str, object], rules: Rules) -> RuleAnswer | None:
    """What becomes of `rules`, if a picker's message answers a question."""
    for question in questions(rules.terms):
        answer = message.get(question.switch)
        if isinstance(answer, int) and 0 <= answer < len(question.values):
            return _answered(rules, question.switch, question.values[answer])
    return None


def _answered(before: Rules, switch: str, value: str | int) -> RuleAnswer:
    asked_for = vars(before) | {switch: value}
    rules = settled(before, {switch: value})
    said = []
    while clash := clash_in(asked_for):
        gave_way = next(each for each in clash.values if getattr(rules, each) != asked_for[each])
        asked_for[gave_way] = getattr(rules, gave_way)
        said += [clash.reason_in(rules.terms), _new_answer(gave_way, rules)]
    return RuleAnswer(rules, {switch: " ".join(said)})


def _new_answer(switch: str, rules: Rules) -> str:
    (question,) = (each for each in questions(rules.terms) if each.switch == switch)
    if not question.matters(rules):
        return "So that rule is now off."
    return f"“{question.topic}” is now “{question.answer(rules)}”."


def _stem(page: str) -> str:
    return page.removeprefix("00-").removesuffix(".ipynb")


class Bar(Picker):
    """The top of every page: the places, who is learning, the picker, the menu and any notices."""

    @property
    def _named_rules(self) -> Rules:
        """Those of the page's table. Where a page has several, each names any of its own."""
        boards = [panel for panel in self.visit.panels if isinstance(panel, Board)]
        return boards[0].rules if len(boards) == 1 else self.visit.learner.rules

    def compose(self) -> Scene:
        visit, link = self.visit, self.visit.link
        names = [panel.name for panel in visit.panels if isinstance(panel, Board)]
        uses = {
            "rules": visit.borrowing_rules,
            "questions": link.seed,
            "deal": link.deal and "play" in names,
        }
        shared = [words for words, used in uses.items() if used]
        players = visit.learner.rules.players
        examples = any(name.startswith("show-") for name in names)
        aside = f"You play with {players}. Examples and most exercises show four."
        about: AboutBar = {
            "aside": aside if players != 4 and examples else "",
            "places": PLACE_LINKS,
            # A place's board is named after its notebook.
            "here": next((page for page in course.PLACES.values() if _stem(page) in names), ""),
            "menu": MENU,
            "preferences": [(p.label, p.is_on(visit.learner.progress)) for p in PREFERENCES],
            "learners": self._learners(),
            "opened": visit.opened,
            "own_terms": [term for term in terms(self._named_rules) if term not in TERMS],
            "not_for_here": self._not_for_here(),
            "notices": visit.notices,
            "from_link": f"Using the {' and '.join(shared)} from your link." if shared else "",
        }
        picker = super().compose()
        if not visit.opened:
            # They would hold up the first card, and come again with the learner's own answers.
            picker["questions"] = []
        return {**picker, "kind": "bar", "label": label_of(self._named_rules), **as_json(about)}

    def _learners(self) -> list[BarLearner]:
        """Those who share the browser. Somebody who is alone is not listed."""
        names, current = self.visit.household.names, self.visit.household.current
        if len(names) == 1:
            return []
        return [{"id": id, "name": name, "current": id == current} for id, name in names.items()]

    def _not_for_here(self) -> str:
        """Says why the answers in the drawer are not the rules that the bar names."""
        rules, mine = self._named_rules, self.visit.learner.rules
        if rules == mine:
            return ""
        name = rules_name(rules, beside=mine)
        return f"This page is using {name}. Your own rules are below."

    def receive(self, message: dict[str, object]) -> None:
        if isinstance(learner := message.get("learner"), str):
            self.visit.switch_to(learner)
        for preference in PREFERENCES:
            if message.get("flip") == preference.label:
                preference.flip(self.visit.learner.progress)
        if message.get("leave"):
            self.visit.leave_link()
        super().receive(message)

    def describe(self) -> str:
        return " | ".join(["500", *course.PLACES, str(self.scene["label"])])
