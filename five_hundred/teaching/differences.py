"""For somebody who knows one set of rules: what differs in another, and a quiz on just that."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.engine.words import counted
from five_hundred.records.links import preset_name, rules_query
from five_hundred.screens.actions import Close, Opens
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile
from five_hundred.screens.rows import choice_row
from five_hundred.screens.stack import Still
from five_hundred.teaching import course, rulebook
from five_hundred.teaching.reference.house_rules import (
    PLACES,
    PRESET_LABELS,
    HouseQuestion,
    questions,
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
_SOMEWHERE_ELSE = Button("Somewhere else", partial(Close, everything=True))


@dataclass(frozen=True)
class RuleDifference:
    """A question that two tables answer differently. `known` is "" if it never came up there."""

    question: HouseQuestion
    known: str
    new: str

    @property
    def in_brief(self) -> str:
        """The new rule, in a few words."""
        return f"{self.question.topic}: **{self.new}**."


def differences(known: Rules, new: Rules) -> list[RuleDifference]:
    """What somebody who plays by `known` must learn for `new`. The words come first.

    >>> [(d.known, d.new) for d in differences(Rules(), Rules(misere="never", misere_value=210))]
    [('Over a seven', 'Never')]
    """
    found = [
        RuleDifference(question, question.answer(known), question.answer(new))
        for question in questions(new.terms)
        if question.answer(new) not in ("", question.answer(known))
        # An answer that is the usual one is no news to somebody who has never had to ask.
        and (question.matters(known) or question.switch in (*new.changes, "after_pass"))
    ]
    return sorted(found, key=lambda difference: difference.question.switch != "words")


class Differences:
    """Asks where the learner will play. That opens a list of what differs there, and then a quiz.

    Those speak in the new table's words. Nothing is saved, and the learner's rules do not change.
    """

    def __init__(self, mine: Rules) -> None:
        self._mine = mine
        # The preset that the learner knows, if that is not their own rules.
        self.bookmark = ""

    def return_to(self, bookmark: str) -> None:
        """Takes that preset as the one known."""
        if bookmark in PRESETS:
            self.bookmark = bookmark

    def frame(self) -> Frame:
        known = PRESETS.get(self.bookmark, self._mine)
        places = tuple(
            Tile(place, name, action=Opens(_comparison, known, PRESETS[name]))
            for name, place in PLACES.items()
            if PRESETS[name] != known
        )
        facts = (f"You know: **{_name(known)}**",)
        buttons = (Button("I know other rules", Opens(self._ask_which_are_known)),)
        return Frame("Where will you play?", facts, (Row("choices", places),), buttons=buttons)

    def _ask_which_are_known(self) -> Still:
        places = choice_row(PLACES, on_choice=self._know)
        return Still(Frame("Which rules do you know?", rows=(places,)))

    def _know(self, preset: str) -> Close:
        self.bookmark = preset
        return Close()


def _comparison(known: Rules, new: Rules) -> Still:
    found = differences(known, new)
    if not found:
        return Still(Frame("They play just as you do.", buttons=(_SOMEWHERE_ELSE,)))
    table = (
        ("Rule", _name(known), _name(new)),
        *((d.question.topic, d.known or "–", f"**{d.new}**") for d in found),
    )
    ideas = [line for d in found if d.question.switch in _NEW_IDEAS for line in _about(d, new)]
    quiz = Button("Quiz me", Opens(DifferencesQuiz, found, new), main=True)
    return Still(
        Frame(
            f"{counted(len(found), 'difference')} to learn",
            comparison=table,
            note=Note(lines=tuple(ideas)) if ideas else None,
            buttons=(quiz, _SOMEWHERE_ELSE),
        )
    )


class DifferencesQuiz:
    """Asks about each difference that was `found` in the `new` rules, until it is got right."""

    def __init__(self, found: list[RuleDifference], new: Rules) -> None:
        self._found, self._new = found, new
        # Both by switch.
        self._to_ask = {difference.question.switch: difference for difference in found}
        self._missed: set[str] = set()
        self._given = ""

    @property
    def bookmark(self) -> str:
        """The switches still to ask about and, after a comma, those that were missed."""
        return f"{' '.join(self._to_ask)},{' '.join(sorted(self._missed))}"

    def return_to(self, bookmark: str) -> None:
        """Carries on from there."""
        to_ask, missed = map(str.split, bookmark.split(","))
        found = {difference.question.switch: difference for difference in self._found}
        self._to_ask = {switch: found[switch] for switch in to_ask if switch in found}
        self._missed, self._given = set(missed) & set(found), ""

    def frame(self) -> Frame:
        if not self._to_ask:
            return self._end()
        asked, *_ = self._to_ask.values()
        tiles = (self._answer_tile(place, asked) for place in range(len(asked.question.answers)))
        return Frame(
            asked.question.words,
            (f"**{_name(self._new)}** rules",),
            (Row("choices", tuple(tiles)),),
            self._feedback(asked) if self._given else None,
            (Button("Next", partial(self._move_on, asked), main=True),) if self._given else (),
            settled=bool(self._given),
            count=f"{len(self._to_ask)} to go",
        )

    def _answer_tile(self, place: int, asked: RuleDifference) -> Tile:
        answer = asked.question.answers[place]
        if self._given and answer == asked.new:
            return Tile(answer, str(place), mark="right", tag="Right")
        if answer == self._given:
            return Tile(answer, str(place), mark="wrong", tag="Wrong")
        return Tile(answer, str(place), action=partial(self._answer, asked, answer))

    def _answer(self, asked: RuleDifference, answer: str) -> None:
        self._given = answer
        if answer != asked.new:
            self._missed.add(asked.question.switch)

    def _move_on(self, asked: RuleDifference) -> None:
        del self._to_ask[asked.question.switch]
        if self._given != asked.new:
            self._to_ask[asked.question.switch] = asked
        self._given = ""

    def _feedback(self, asked: RuleDifference) -> Note:
        about = _about(asked, self._new)
        if self._given == asked.new:
            return Note("Right!", about, tone="right")
        headline = "That is your old rule." if self._given == asked.known else "Not quite."
        return Note(headline, about or (asked.in_brief,), tone="wrong")

    def _end(self) -> Frame:
        found, query = self._found, rules_query(self._new)
        missed = [d.in_brief for d in found if d.question.switch in self._missed]
        score = f"{len(found) - len(missed)} of {len(found)} right first time."
        return Frame(
            f"You know the {_name(self._new)} rules",
            note=Note(score, ("Remember these.", *missed) if missed else (), tone="right"),
            links=(
                Link(f"{course.PLAY}?{query}", "Play by them", main=True),
                Link(f"{course.CHEAT_SHEET}?{query}", "Cheat sheet"),
            ),
            buttons=(_SOMEWHERE_ELSE,),
        )


def _about(difference: RuleDifference, new: Rules) -> tuple[str, ...]:
    lines = (words(new) for words in _EXPLAINED_BY.get(difference.question.switch, ()))
    return tuple(filter(None, lines))


def _name(rules: Rules) -> str:
    return PRESET_LABELS.get(preset_name(rules) or "", "Your table")
