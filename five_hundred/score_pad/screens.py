"""The score pad's screens, other than the sheet itself. Each holds what it needs, and draws itself.

A screen keeps the sheet that it was opened on, because another tab may change the saved one.
"""

from dataclasses import dataclass

from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import counted
from five_hundred.records.sheets import ScoreSheet
from five_hundred.score_pad import summary
from five_hundred.score_pad.entry_form import EntryForm
from five_hundred.score_pad.marking_up import MarkingUp, endings
from five_hundred.screens.frame import Frame, Note, Row, Tile, literal
from five_hundred.screens.keyed import BACK, Button
from five_hundred.screens.rows import choice_row
from five_hundred.teaching.reference.rule_names import rules_name

CANCEL = Button(BACK, "Cancel")
REREAD = Button("reread", "Read it another way")


@dataclass(frozen=True)
class Overview:
    """The sheet, with the first question about the next deal. overview.py draws it."""


@dataclass(frozen=True)
class EnteringDeal:
    """Asks about a deal, which will replace the one at `place`, or with None be added."""

    form: EntryForm
    place: int | None = None

    def frame(self) -> Frame:
        title, answers = self.form.question()
        return Frame(title, rows=(answers,), buttons=(CANCEL,))


@dataclass(frozen=True)
class EnteringAdjustment:
    """Asks whose score to change and then by how much, in place of the entry at `place` if any."""

    sheet: ScoreSheet
    place: int | None = None
    side: str = ""

    def frame(self) -> Frame:
        sheet = self.sheet
        if not self.side:
            sides = {f"side:{side}": summary.name(sheet, side) for side in sheet.rules.table.sides}
            title = "Who gets a penalty or a handicap?"
            return Frame(title, rows=(choice_row(sides),), buttons=(CANCEL,))
        boxes = (Tile("", "points", "Points"), Tile("", "reason", "Why, if you like", words=""))
        return Frame(
            f"How many points for {summary.name(sheet, self.side)}?",
            rows=(Row("fields", boxes),),
            buttons=(
                Button("minus", "Take them off", main=True),
                Button("plus", "Add them"),
                CANCEL,
            ),
        )


@dataclass(frozen=True)
class ChoosingDeal:
    """Lists the deals, so that one can be mended."""

    sheet: ScoreSheet

    def frame(self) -> Frame:
        described = (summary.described(self.sheet, entry) for entry in self.sheet.entries)
        labels = zip(summary.numbers(self.sheet), described, strict=True)
        deals = {
            f"row:{place}": f"{number}. {words}" if number.isdigit() else words
            for place, (number, words) in enumerate(labels)
        }
        return Frame("Which deal?", rows=(choice_row(deals),), buttons=(CANCEL,))


@dataclass(frozen=True)
class ShowingDeal:
    """How the deal at `place` was scored, with buttons to enter it again or delete it."""

    sheet: ScoreSheet
    place: int

    @property
    def label(self) -> str:
        """'Deal 3', or 'The adjustment'."""
        number = summary.numbers(self.sheet)[self.place]
        return f"Deal {number}" if number.isdigit() else "The adjustment"

    def frame(self) -> Frame:
        deal = summary.described(self.sheet, self.sheet.entries[self.place])
        return Frame(
            f"{self.label}. {deal}",
            note=Note(lines=summary.itemised(self.sheet, self.place)),
            buttons=(
                Button("change", "Enter it again", main=True),
                Button("delete", "Delete it"),
                CANCEL,
            ),
        )


@dataclass(frozen=True)
class Naming:
    """Asks for each side's name."""

    sheet: ScoreSheet

    def frame(self) -> Frame:
        boxes = tuple(
            Tile("", side, side_name(side), words="" if name == side else name)
            for side, name in zip(self.sheet.rules.table.sides, self.sheet.names, strict=True)
        )
        buttons = (Button("named", "Done", main=True), Button("dealer", "Set the dealer"), CANCEL)
        return Frame("Who is playing?", rows=(Row("fields", boxes),), buttons=buttons)


@dataclass(frozen=True)
class ChoosingDealer:
    """Asks who deals next. `sheet` has the names just typed, which are not yet kept."""

    sheet: ScoreSheet

    def frame(self) -> Frame:
        seats = {
            f"dealer:{seat}": summary.seat_name(self.sheet, seat)
            for seat in self.sheet.rules.table.seats
        }
        return Frame("Who deals next?", rows=(choice_row(seats),), buttons=(Button(BACK, "Back"),))


@dataclass(frozen=True)
class ConfirmingNewGame:
    """Asks before the sheet is cleared, and whose rules to use if its own are not the learner's."""

    sheet: ScoreSheet
    my_rules: Rules

    def frame(self) -> Frame:
        title = "Replace this sheet? Save it as CSV first if you want it."
        keep = Button(BACK, "Cancel", main=True)
        if self.sheet.rules == self.my_rules:
            return Frame(title, buttons=(keep, Button("replace", "Yes, replace it")))
        lines = (
            f"This sheet has {rules_name(self.sheet.rules)}.",
            summary.rules_differences(self.sheet.rules, self.my_rules),
        )
        buttons = (Button("replace", "Yes, same rules"), Button("replace:mine", "Yes, my rules"))
        return Frame(title, note=Note(lines=lines), buttons=(keep, *buttons))


@dataclass(frozen=True)
class ChoosingEnd:
    """Asks whether a game that has not begun is played to a target, or for so many deals."""

    rules: Rules

    def frame(self) -> Frame:
        ends = {f"end:{deals}": words for deals, words in endings(self.rules).items()}
        return Frame("When does this game end?", rows=(choice_row(ends),), buttons=(CANCEL,))


@dataclass(frozen=True)
class ChoosingGame:
    """Asks which of a file's games to load, since the pad holds one."""

    file: MarkingUp

    def frame(self) -> Frame:
        games = {
            f"game:{place}": f"{place + 1}. {summary.score(sheet)}"
            for place, sheet in enumerate(self.file.loaded.games)
        }
        title = f"The file has {len(games)} games. Which one?"
        return Frame(title, rows=(choice_row(games),), buttons=(REREAD, CANCEL))


@dataclass(frozen=True)
class Previewing:
    """How one game of a file was read, before it replaces a sheet that has `deals_at_risk`."""

    file: MarkingUp
    sheet: ScoreSheet
    dealer: Seat | None
    deals_at_risk: int

    def frame(self) -> Frame:
        sheet, warnings, my_rules = self.sheet, self.file.loaded.warnings, self.file.my_rules
        source = "The file names" if self.file.loaded.own_rules else "It is scored by"
        lines = [*map(literal, warnings), f"{source} {rules_name(sheet.rules)}."]
        if sheet.rules != my_rules:
            lines.append(summary.rules_differences(sheet.rules, my_rules))
        title, use = "Use this file?", "Yes, use it"
        if self.deals_at_risk:
            title, use = "Replace this sheet? Here is the file.", "Yes, replace it"
            lines.append(f"It will replace the {counted(self.deals_at_risk, 'deal')} on your pad.")
        note = Note(lines=tuple(lines))
        if warnings:
            note = Note("Check this first.", tuple(lines), tone="coach")
        return Frame(
            title,
            facts=(counted(len(sheet.deals), "deal"),),
            rows=(summary.standings(sheet, with_needs=False),),
            note=note,
            buttons=(Button("replace", use, main=True), REREAD, CANCEL),
            table=summary.rows(sheet) if sheet.entries else (),
        )


Screen = (
    Overview
    | EnteringDeal
    | ChoosingDeal
    | ShowingDeal
    | Naming
    | ChoosingDealer
    | ConfirmingNewGame
    | EnteringAdjustment
    | MarkingUp
    | ChoosingEnd
    | ChoosingGame
    | Previewing
)
