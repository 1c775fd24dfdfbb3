"""The screens that open over the score pad's sheet, other than those for a deal or a file.

Each keeps the sheet that it was opened on, because another tab may change the saved one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from five_hundred.engine.errors import SetupError
from five_hundred.engine.seats import side_name
from five_hundred.records.sheets import Adjustment, Entry, ScoreSheet, tidied
from five_hundred.records.table_talk import points_in
from five_hundred.score_pad import summary
from five_hundred.score_pad.entry_form import EnteringDeal
from five_hundred.score_pad.scorer import CANCEL, Scorer, refusal
from five_hundred.screens.actions import Close, Opens, WithTyped
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred.screens.rows import choice_row
from five_hundred.screens.stack import Still
from five_hundred.teaching.reference.rule_names import rules_name


def choosing_whom_to_adjust(
    scorer: Scorer, sheet: ScoreSheet | None = None, place: int | None = None
) -> Still:
    """Asks whose score to change, perhaps in place of the entry at `place` on a `sheet`."""
    sheet = sheet or scorer.saved.sheet
    adjust = partial(EnteringAdjustment, scorer, sheet, place)
    sides = tuple(
        Tile(summary.name(sheet, side), side, action=Opens(adjust, side))
        for side in sheet.rules.table.sides
    )
    return _choice("Who gets a penalty or a handicap?", sides)


@dataclass
class EnteringAdjustment:
    """Asks by how much to change a side's score."""

    scorer: Scorer
    sheet: ScoreSheet
    place: int | None
    side: str
    trouble: Note | None = None

    def frame(self) -> Frame:
        boxes = (Tile("", "points", "Points"), Tile("", "reason", "Why, if you like", words=""))
        return Frame(
            f"How many points for {summary.name(self.sheet, self.side)}?",
            rows=(Row("fields", boxes),),
            note=self.trouble,
            buttons=(
                Button("Take them off", WithTyped(self._adjust, minus=True), main=True),
                Button("Add them", WithTyped(self._adjust, minus=False)),
                CANCEL,
            ),
        )

    def _adjust(self, typed: Mapping[str, str], *, minus: bool) -> Close | None:
        points = points_in(typed.get("points", ""))
        if points is None or (points < 0 and not minus):
            self.trouble = refusal("Write the points as a whole number, such as 100.")
            return None
        reason = " ".join(tidied(typed.get("reason", "")).split())
        try:
            adjustment = Adjustment(self.side, -abs(points) if minus else points, reason)
        except SetupError as error:
            self.trouble = refusal(error)
            return None
        return self.scorer.enter(self.sheet, self.place, adjustment)


def choosing_deal(scorer: Scorer) -> Still:
    """Lists the deals, so that one can be mended."""
    sheet, tiles = scorer.saved.sheet, []
    for place, number in enumerate(summary.numbers(sheet)):
        entry = sheet.entries[place]
        words, label = summary.described(sheet, entry), "The adjustment"
        if isinstance(entry, Entry):
            words, label = f"{number}. {words}", f"Deal {number}"
        opens = Opens(_showing_deal, scorer, sheet, place, label)
        tiles.append(Tile(words, _key(place, entry), action=opens))
    return _choice("Which deal?", tuple(tiles))


def _key(place: int, entry: Entry | Adjustment) -> str:
    """It says what the entry is, so that an old address cannot open another that took its place."""
    if isinstance(entry, Adjustment):
        return f"{place + 1} {entry.side} {entry.points}"
    parts = (place + 1, entry.bidder, entry.bid, entry.tricks)
    return " ".join(str(part) for part in parts if part is not None)


def _showing_deal(scorer: Scorer, sheet: ScoreSheet, place: int, label: str) -> Still:
    """How the entry at `place` was scored, with buttons to enter it again or delete it."""
    entry = sheet.entries[place]
    again = Opens(EnteringDeal, scorer, sheet, place)
    if isinstance(entry, Adjustment):
        again = Opens(choosing_whom_to_adjust, scorer, sheet, place)
    buttons = (
        Button("Enter it again", again, main=True),
        Button("Delete it", partial(scorer.delete, sheet, place, label)),
        CANCEL,
    )
    note = Note(lines=summary.itemised(sheet, place))
    return Still(Frame(f"{label}. {summary.described(sheet, entry)}", note=note, buttons=buttons))


class Naming:
    """Asks for each side's name. Those in `sheet` are not kept until Done, or a dealer is set."""

    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self.sheet = scorer.saved.sheet
        self.trouble: Note | None = None

    def frame(self) -> Frame:
        boxes = tuple(
            Tile("", side, side_name(side), words="" if name == side else name)
            for side, name in zip(self.sheet.rules.table.sides, self.sheet.names, strict=True)
        )
        buttons = (
            Button("Done", WithTyped(self._done), main=True),
            Button("Set the dealer", WithTyped(self._ask_who_deals)),
            CANCEL,
        )
        return Frame("Who is playing?", (), (Row("fields", boxes),), self.trouble, buttons)

    def _done(self, typed: Mapping[str, str]) -> Close | None:
        self._read_names(typed)
        return None if self.trouble else self.scorer.rename(self.sheet)

    def _ask_who_deals(self, typed: Mapping[str, str]) -> Still | None:
        self._read_names(typed)
        if self.trouble:
            return None
        sheet = self.sheet
        seats = {str(seat): summary.seat_name(sheet, seat) for seat in sheet.rules.table.seats}
        row = choice_row(seats, on_choice=partial(self.scorer.rename, sheet))
        return Still(Frame("Who deals next?", rows=(row,), buttons=(Button("Back", Close),)))

    def _read_names(self, typed: Mapping[str, str]) -> None:
        names = tuple(tidied(typed.get(side, "")) or side for side in self.sheet.rules.table.sides)
        try:
            self.sheet, self.trouble = replace(self.sheet, names=names), None
        except SetupError as error:
            self.trouble = refusal(error)


def confirming_new_game(scorer: Scorer) -> Still:
    """Asks before the sheet is cleared, and whose rules to use if its own are not the learner's."""
    rules, mine = scorer.saved.sheet.rules, scorer.learner.rules
    title = "Replace this sheet? Save it as CSV first if you want it."
    keep, clear = Button("Cancel", Close, main=True), partial(scorer.new_game, rules)
    if rules == mine:
        return Still(Frame(title, buttons=(keep, Button("Yes, replace it", clear, key="yes"))))
    lines = (f"This sheet has {rules_name(rules)}.", summary.rules_differences(rules, mine))
    buttons = (
        keep,
        Button("Yes, same rules", clear, key="yes"),
        Button("Yes, my rules", partial(scorer.new_game, mine), key="my rules"),
    )
    return Still(Frame(title, note=Note(lines=lines), buttons=buttons))


def choosing_end(scorer: Scorer) -> Still:
    """Asks whether a game that has not begun is played to a target, or for so many deals."""
    rules = scorer.saved.sheet.rules
    ends = tuple(
        Tile(words, f"{deals} deals", action=partial(scorer.end_after, rules, deals))
        for deals, words in summary.endings(rules).items()
    )
    return _choice("When does this game end?", ends)


def _choice(title: str, tiles: tuple[Tile, ...]) -> Still:
    return Still(Frame(title, rows=(Row("choices", tiles),), buttons=(CANCEL,)))
