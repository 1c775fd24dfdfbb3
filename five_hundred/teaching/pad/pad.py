"""The score pad's screens. The sheet itself lives in the learner's progress."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.seats import Seat, side_name
from five_hundred.records.files import uploaded
from five_hundred.records.sheets import Entry, ScoreSheet
from five_hundred.records.spreadsheet import read_sheet, write_sheet
from five_hundred.teaching.frames import BACK, Button, Download, Frame, Note, Row, Tile, literal
from five_hundred.teaching.layouts import choice_row
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.pad import telling
from five_hundred.teaching.pad.entering import Entering
from five_hundred.teaching.pad.saved import SavedPad, check

SLOT = "score-pad"
CANCEL = Button(BACK, "Cancel")


class Pad:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._home()

    def _home(self) -> None:
        self.page = ""
        self.entering: Entering | None = None
        self.replacement: ScoreSheet | None = None
        self.said: Note | None = None
        self.row = 0

    @property
    def saved(self) -> SavedPad:
        """A sheet with no deals on it takes up the learner's rules."""
        rules, saved = self.learner.rules, self.learner.progress.saved(SLOT, SavedPad.read)
        if saved and saved.sheet.entries:
            return saved
        if saved and saved.sheet.rules.players == rules.players:
            return replace(saved, sheet=ScoreSheet(rules, saved.sheet.names))
        return SavedPad(ScoreSheet(rules, rules.table.sides), rules.table.seats[0])

    def _keep(self, sheet: ScoreSheet, dealer: str = "") -> None:
        check(sheet)
        seats, dealer = sheet.rules.table.seats, dealer or self.saved.dealer
        saved = SavedPad(sheet, dealer if dealer in seats else seats[0])
        self.learner.progress.save(SLOT, saved.written(), saved)
        self._home()

    def frame(self) -> Frame:
        sheet = self.saved.sheet
        if self.entering:
            title, row = self.entering.question()
            return Frame(title, rows=(row,), note=self.said, buttons=(CANCEL,))
        if self.replacement:
            buttons = (replace(CANCEL, main=True), Button("replace", "Yes, replace it"))
            return Frame(
                "Replace this sheet? Save it as CSV first if you want it.", buttons=buttons
            )
        if self.page == "names":
            return self._names()
        if self.page == "dealer":
            seats = choice_row(
                {f"dealer:{seat}": self._seat(seat) for seat in sheet.rules.table.seats}
            )
            return Frame("Who deals next?", rows=(seats,), buttons=(CANCEL,))
        if self.page == "rows":
            rows = {
                f"row:{n}": f"{n + 1}. {telling.described(sheet, e)}"
                for n, e in enumerate(sheet.entries)
            }
            return Frame("Which deal?", rows=(choice_row(rows),), buttons=(CANCEL,))
        if self.page == "row" and self.row < len(sheet.entries):
            buttons = (Button("change", "Enter it again", main=True), Button("delete", "Delete it"))
            title = f"Deal {self.row + 1}. {telling.described(sheet, sheet.entries[self.row])}"
            note = Note(lines=self._itemised(self.row))
            return Frame(title, note=note, buttons=(*buttons, CANCEL))
        return self._main()

    def _main(self) -> Frame:
        sheet, dealer = self.saved.sheet, self.saved.dealer
        game, table, played = sheet.games[-1], sheet.rules.table, bool(sheet.entries)
        lines = self._itemised(len(game.scores) - 1)
        if len(sheet.entries) > len(game.scores):
            lines += (
                "The game ended there, so later deals do not count and are left out of the CSV.",
            )
        if differ := sheet.rules != self.learner.rules:
            lines += ("This sheet keeps the rules it began with. A new game uses yours.",)
        note = Note(
            lines=lines or ("Press the side that won the bidding, then the bid, then the tricks.",)
        )
        buttons = (
            *[Button("new", "New game", main=bool(game.ending)), Button("rows", "Edit a deal")]
            * played,
            Button("names", "Names"),
            *[Button("rescore", "Use my rules")]
            * (differ and self.learner.rules.players == sheet.rules.players),
            *[Button("export", "Save CSV")] * played,
            Button("import", "Load CSV", file=True),
        )
        frame = Frame(
            "The game is over.",
            rows=(telling.standings(sheet),),
            note=self.said or note,
            buttons=buttons,
            table=telling.rows(sheet) if played else (),
            chart=telling.chart(sheet) if played else (),
        )
        if game.ending:
            ended = replace(note, headline=telling.renamed(sheet, game.ending), tone="right")
            return replace(frame, note=self.said or ended)
        title, sides = Entering(sheet).question()
        next_dealer = table.clockwise_from(Seat(dealer))[len(sheet.entries) % len(table.seats)]
        facts = (f"Deal {len(sheet.entries) + 1}", f"{self._seat(next_dealer)} deals")
        return replace(frame, title=title, facts=facts, rows=(*frame.rows, sides))

    def _names(self) -> Frame:
        sheet = self.saved.sheet
        boxes = (
            Tile("", side, side_name(side), words="" if name == side else name)
            for side, name in zip(sheet.rules.table.sides, sheet.names, strict=True)
        )
        buttons = (Button("named", "Done", main=True), Button("dealer", "Set the dealer"), CANCEL)
        return Frame(
            "Who is playing?", rows=(Row("fields", tuple(boxes)),), note=self.said, buttons=buttons
        )

    def _seat(self, seat: Seat) -> str:
        sheet = self.saved.sheet
        side = sheet.rules.table.side_of(seat)
        if side == seat:
            return telling.name(sheet, side)
        return (
            seat.name if sheet.name(side) == side else f"{seat.name} ({telling.name(sheet, side)})"
        )

    def _itemised(self, place: int) -> tuple[str, ...]:
        sheet = self.saved.sheet
        scores = sheet.games[-1].scores[max(0, place) : place + 1]
        return tuple(telling.renamed(sheet, line) for score in scores for line in score.lines)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        self.said = None
        if key == "export":
            return Download(f"500-score-{date.today()}.csv", write_sheet(self.saved.sheet))
        try:
            self._do(key, typed)
        except (IllegalAction, NotationError, SetupError) as error:
            self.entering = None
            self.said = Note("Nothing has changed.", (literal(str(error)),), tone="wrong")
        return None

    def _do(self, key: str, typed: Mapping[str, str]) -> None:
        sheet, (kind, _, detail) = self.saved.sheet, key.partition(":")
        rules, table = self.learner.rules, sheet.rules.table
        if key == BACK:
            self._home()
        elif kind == "enter":
            self.entering = self.entering or Entering(sheet)
            if entry := self.entering.press(key):
                self._write(self.entering.place, entry)
        elif key == "change":
            self.entering = Entering(sheet, self.row)
        elif key == "delete":
            self._write(self.row)
        elif key in ("named", "dealer"):
            self._keep(
                replace(sheet, names=tuple(typed.get(s, "").strip() or s for s in table.sides))
            )
            self.page = "" if key == "named" else key
        elif kind == "dealer":
            self._keep(
                sheet, table.clockwise_from(Seat(detail))[-len(sheet.entries) % len(table.seats)]
            )
        elif key == "rescore":
            self._keep(replace(sheet, rules=rules))
        elif key == "replace" and self.replacement:
            self._keep(self.replacement)
        elif key in ("new", "import"):
            names = sheet.names if rules.players == sheet.rules.players else rules.table.sides
            self.replacement = ScoreSheet(rules, names) if key == "new" else self._loaded(typed)
            if not sheet.entries:
                self._keep(self.replacement)
        else:
            self.page, self.row = kind, int(detail or 0)

    def _loaded(self, typed: Mapping[str, str]) -> ScoreSheet:
        """A file that says NS and EW leaves the names in use as they are."""
        sheet, loaded = self.saved.sheet, read_sheet(uploaded(typed), self.learner.rules)
        unnamed = loaded.names == loaded.rules.table.sides == sheet.rules.table.sides
        return replace(loaded, names=sheet.names) if unnamed else loaded

    def _write(self, place: int | None, *entries: Entry) -> None:
        sheet = self.saved.sheet
        place = len(sheet.entries) if place is None else place
        self._keep(
            replace(sheet, entries=(*sheet.entries[:place], *entries, *sheet.entries[place + 1 :]))
        )
