"""For somebody who knows one set of rules: what differs in another, and a quiz on just that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.engine.words import counted, reworded
from five_hundred.records.links import preset_name, rules_query
from five_hundred.screens.frame import Frame, Link, Note, Row, Tile
from five_hundred.screens.keyed import Button
from five_hundred.screens.rows import choice_row
from five_hundred.teaching import course, rulebook
from five_hundred.teaching.reference.house_rules import (
    PLACES,
    PRESET_LABELS,
    QUESTIONS,
    HouseQuestion,
)

# The sentences that say more about each switch.
_EXPLAINED_BY: dict[str, tuple[Callable[[Rules], str], ...]] = {
    "pack_size": (rulebook.pack, rulebook.two_jokers),
    "lowest_bid": (rulebook.inkles,),
    "misere": (rulebook.misere_ladder,),
    "misere_value": (rulebook.misere_scores,),
    "kitty_dealt": (rulebook.dealing,),
    "suit_order": (rulebook.suits,),
    "auction": (rulebook.auction,),
    "after_pass": (rulebook.auction,),
    "own_bid": (rulebook.own_bid,),
    "all_pass": (rulebook.all_pass,),
    "first_lead": (rulebook.first_lead,),
    "joker_suit": (rulebook.joker_suit,),
    "joker_calls": (rulebook.joker_leads,),
    "misere_rank": (rulebook.misere_rungs,),
    "open_misere_value": (rulebook.misere_rungs,),
    "open_misere_rank": (rulebook.misere_rungs,),
    "grand_nullo": (rulebook.grand_nullo,),
    "misere_discard": (rulebook.joker_in_misere,),
    "misere_joker": (rulebook.joker_in_misere,),
    "misere_play": (rulebook.misere_scores,),
    "misere_defence": (rulebook.misere_scores,),
    "values": (rulebook.values,),
    "slam": (rulebook.slam,),
    "failed_contract": (rulebook.failing,),
    "defenders_points": (rulebook.defenders,),
    "winning": (rulebook.winning,),
    "deal_limit": (rulebook.winning,),
}
# A cell of the table is too small for these, so they are spelt out under it.
_NEW_IDEAS = ("lowest_bid", "own_bid", "grand_nullo")


@dataclass(frozen=True)
class Difference:
    """A question that two tables answer differently. `known` is "" if it never came up there."""

    question: HouseQuestion
    known: str
    new: str


def differences(known: Rules, new: Rules) -> list[Difference]:
    """What somebody who plays by `known` must learn for `new`. The words come first.

    >>> [(d.known, d.new) for d in differences(Rules(), Rules(misere="never", misere_value=210))]
    [('Over a seven', 'Never')]
    """
    found = [
        Difference(question, question.answer(known), question.answer(new))
        for question in QUESTIONS
        if question.answer(new) not in ("", question.answer(known))
        # An answer that is the usual one is no news to somebody who has never had to ask.
        and (question.matters(known) or question.switch in (*new.changes, "after_pass"))
    ]
    return sorted(found, key=lambda difference: difference.question.switch != "words")


class Differences:
    """Asks where the learner will play, lists what differs there, and quizzes each difference.

    It speaks in the new table's words. Nothing is saved, and the learner's rules stay as they are.
    """

    def __init__(self, known: Rules) -> None:
        self._known = self._new = known
        self._screen: Literal["where", "known", "table", "quiz"] = "where"
        self._to_ask: list[Difference] = []
        self._missed: set[Difference] = set()
        self._given = ""

    @property
    def _all(self) -> list[Difference]:
        return differences(self._known, self._new)

    def frame(self) -> Frame:
        if self._screen == "known":
            return Frame("Which rules do you know?", rows=(choice_row(PLACES),))
        if self._screen == "where":
            return self._where()
        if self._screen == "table":
            return self._table()
        return self._question(self._to_ask[0]) if self._to_ask else self._end()

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key in PRESETS and self._screen == "known":
            self._known, self._screen = PRESETS[key], "where"
        elif key in PRESETS:
            self._new, self._screen = PRESETS[key], "table"
        elif key == "known":
            self._screen = "known"
        elif key == "where":
            self._screen = "where"
        elif key == "quiz":
            self._to_ask, self._missed, self._screen = self._all, set(), "quiz"
        elif key == "next":
            asked = self._to_ask.pop(0)
            if self._given != asked.new:
                self._missed.add(asked)
                self._to_ask.append(asked)
            self._given = ""
        else:
            self._given = self._to_ask[0].question.answers[int(key)]

    def _where(self) -> Frame:
        others = {name: place for name, place in PLACES.items() if PRESETS[name] != self._known}
        facts = (f"You know: **{_name(self._known)}**",)
        buttons = (Button("known", "I know other rules"),)
        return Frame("Where will you play?", facts, (choice_row(others),), buttons=buttons)

    def _table(self) -> Frame:
        found = self._all
        back = Button("where", "Somewhere else")
        if not found:
            return Frame("They play just as you do.", buttons=(back,))
        table = (
            ("Rule", _name(self._known), _name(self._new)),
            *((self._said(d.question.topic), d.known or "–", f"**{d.new}**") for d in found),
        )
        ideas = [line for d in found if d.question.switch in _NEW_IDEAS for line in self._about(d)]
        return Frame(
            f"{counted(len(found), 'difference')} to learn",
            comparison=table,
            note=Note(lines=tuple(ideas)) if ideas else None,
            buttons=(Button("quiz", "Quiz me", main=True), back),
        )

    def _question(self, asked: Difference) -> Frame:
        answers = asked.question.answers
        tiles = tuple(self._answer_tile(place, asked) for place in range(len(answers)))
        frame = Frame(
            self._said(asked.question.words),
            (f"**{_name(self._new)}** rules",),
            (Row("choices", tiles),),
            count=f"{len(self._to_ask)} to go",
        )
        if not self._given:
            return frame
        buttons = (Button("next", "Next", main=True),)
        return replace(frame, note=self._feedback(asked), buttons=buttons, settled=True)

    def _answer_tile(self, place: int, asked: Difference) -> Tile:
        answer = asked.question.answers[place]
        if self._given and answer == asked.new:
            return Tile(answer, str(place), mark="right", tag="Right")
        if answer == self._given:
            return Tile(answer, str(place), mark="wrong", tag="Wrong")
        return Tile(answer, str(place))

    def _feedback(self, asked: Difference) -> Note:
        if self._given == asked.new:
            return Note("Right!", self._about(asked), tone="right")
        old_habit = self._given == asked.known
        headline = "That is your old rule." if old_habit else "Not quite."
        just_the_answer = (f"{self._said(asked.question.topic)}: **{asked.new}**.",)
        return Note(headline, self._about(asked) or just_the_answer, tone="wrong")

    def _end(self) -> Frame:
        found, query = self._all, rules_query(self._new)
        missed = [
            f"{self._said(d.question.topic)}: **{d.new}**." for d in found if d in self._missed
        ]
        score = f"{len(found) - len(missed)} of {len(found)} right first time."
        return Frame(
            f"You know the {_name(self._new)} rules",
            note=Note(score, ("Remember these.", *missed) if missed else (), tone="right"),
            links=(
                Link(f"{course.PLAY}?{query}", "Play by them", main=True),
                Link(f"{course.CHEAT_SHEET}?{query}", "Cheat sheet"),
            ),
            buttons=(Button("where", "Somewhere else"),),
        )

    def _about(self, difference: Difference) -> tuple[str, ...]:
        lines = (words(self._new) for words in _EXPLAINED_BY.get(difference.question.switch, ()))
        return tuple(self._said(line) for line in lines if line)

    def _said(self, text: str) -> str:
        return reworded(text, self._new.words)


def _name(rules: Rules) -> str:
    return PRESET_LABELS.get(preset_name(rules) or "", "Your table")
