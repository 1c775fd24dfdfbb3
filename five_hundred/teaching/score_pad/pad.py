"""What each press on the score pad does. The sheet itself lives in the learner's progress."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.seats import Seat
from five_hundred.records.files import uploaded
from five_hundred.records.sheets import Entry, ScoreSheet, tidied
from five_hundred.records.spreadsheet import load_sheet, write_sheet
from five_hundred.teaching.display.frame import BACK, Download, Frame, Note, literal
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.score_pad.entry_form import ENTER, EntryForm, Step
from five_hundred.teaching.score_pad.overview import overview
from five_hundred.teaching.score_pad.saved import SavedPad, check
from five_hundred.teaching.score_pad.screens import (
    ChoosingDeal,
    ChoosingDealer,
    ConfirmingNewGame,
    EnteringDeal,
    Naming,
    Overview,
    Previewing,
    Screen,
    ShowingDeal,
)

SLOT = "score-pad"


class ChangedElsewhere(SetupError):
    """Another tab has changed the sheet, so this press might hit the wrong deal."""

    def __init__(self) -> None:
        super().__init__("The sheet was changed in another tab. Look it over, and try again.")


@dataclass(frozen=True)
class Undo:
    """A change that can be taken back, for as long as the pad is still as it was `after` it."""

    before: SavedPad
    after: SavedPad


class Pad:
    """The score pad as an activity. `screen` says which of its screens is up."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.screen: Screen = Overview()
        # What came of the last press, shown in place of the screen's own note.
        self.said: Note | None = None
        self._undo: Undo | None = None

    @property
    def saved(self) -> SavedPad:
        """The pad as stored. An empty sheet takes up the learner's rules, unless it has its own."""
        rules = self.learner.rules
        saved = self.learner.progress.saved(SLOT, SavedPad.read)
        if not saved:
            return SavedPad(ScoreSheet(rules, rules.table.sides), rules.table.seats[0])
        if saved.sheet.entries or saved.keeps_rules:
            return saved
        return saved.cleared(rules)

    def frame(self) -> Frame:
        if isinstance(self.screen, Overview):
            frame = overview(self.saved, self.learner.rules, can_undo=self._can_undo)
        else:
            frame = self.screen.frame()
        return replace(frame, note=self.said or frame.note)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        self.said = None
        if key == "export":
            text = write_sheet(self.saved.sheet, self.saved.dealer)
            return Download(f"500-score-{date.today()}.csv", text)
        try:
            self.screen = self._next_screen(key, typed)
        except (IllegalAction, NotationError, SetupError) as error:
            # A name that is refused can be mended where it stands.
            if isinstance(error, ChangedElsewhere) or not isinstance(self.screen, Naming):
                self.screen = Overview()
            self.said = Note("Nothing has changed.", (literal(str(error)),), tone="wrong")
        return None

    def _next_screen(self, key: str, typed: Mapping[str, str]) -> Screen:
        screen = self.screen
        # As in "row:2" or "dealer:W".
        detail = key.partition(":")[2]
        if key == BACK:
            return Naming(screen.sheet) if isinstance(screen, ChoosingDealer) else Overview()
        match screen:
            case Overview():
                return self._from_overview(key, typed)
            case EnteringDeal():
                return self._answer(screen, key)
            case ChoosingDeal(sheet):
                return ShowingDeal(sheet, int(detail))
            case ShowingDeal(sheet, place) if key == "change":
                return EnteringDeal(EntryForm(sheet), place)
            case ShowingDeal(sheet, place):
                self._swap_deal(sheet, place, ())
                self.said = Note(f"Deal {place + 1} is deleted.")
            case Naming(sheet) if key == "dealer":
                return ChoosingDealer(_renamed(sheet, typed))
            case Naming(sheet):
                self._keep(self._with_names(_renamed(sheet, typed)))
            case ChoosingDealer(sheet):
                self._keep(self._with_names(sheet).dealt_next_by(Seat(detail)))
            case ConfirmingNewGame(sheet, my_rules):
                self._keep_with_undo(
                    self.saved.cleared(my_rules if detail == "mine" else sheet.rules)
                )
            case Previewing(loaded):
                self._keep_with_undo(self.saved.holding(loaded.sheet, loaded.dealer))
        return Overview()

    def _from_overview(self, key: str, typed: Mapping[str, str]) -> Screen:
        saved, rules = self.saved, self.learner.rules
        if key.startswith(ENTER):
            form = EntryForm(saved.sheet)
            if key not in [tile.key for tile in form.question()[1].tiles]:
                raise ChangedElsewhere
            return self._answer(EnteringDeal(form), key)
        if key == "rows":
            return ChoosingDeal(saved.sheet)
        if key == "names":
            return Naming(saved.sheet)
        if key == "new":
            return ConfirmingNewGame(saved.sheet, rules)
        if key == "import":
            return self._preview(uploaded(typed))
        if key == "undo":
            if not (self._undo and self._can_undo):
                raise ChangedElsewhere
            self._keep(self._undo.before)
            self._undo = None
            self.said = Note("The sheet is back as it was.")
        elif key == "rescore" and saved.sheet.entries:
            self._keep_with_undo(saved.holding(replace(saved.sheet, rules=rules)))
        elif key == "rescore":
            self._keep_with_undo(saved.cleared(rules))
        return Overview()

    def _answer(self, screen: EnteringDeal, key: str) -> Screen:
        form = screen.form.after(key)
        if form.step is not Step.DONE:
            return replace(screen, form=form)
        if screen.place is not None:
            self._swap_deal(form.sheet, screen.place, (form.entry,))
            return Overview()
        sheet = self.saved.sheet
        if (sheet.rules.table, sheet.names) != (form.sheet.rules.table, form.sheet.names):
            raise ChangedElsewhere
        self._keep(self.saved.holding(replace(sheet, entries=(*sheet.entries, form.entry))))
        return Overview()

    def _swap_deal(self, seen: ScoreSheet, place: int, new: tuple[Entry, ...]) -> None:
        """Replaces or deletes the deal that was at `place` on the sheet as it was `seen`."""
        sheet = self.saved.sheet
        # Deals added since do no harm. After any other change, `place` may be another deal.
        if replace(sheet, entries=sheet.entries[: len(seen.entries)]) != seen:
            raise ChangedElsewhere
        entries = (*sheet.entries[:place], *new, *sheet.entries[place + 1 :])
        self._keep_with_undo(self.saved.holding(replace(sheet, entries=entries)))

    def _with_names(self, named: ScoreSheet) -> SavedPad:
        sheet = self.saved.sheet
        if sheet.rules.table != named.rules.table:
            raise ChangedElsewhere
        return self.saved.holding(replace(sheet, names=named.names))

    def _preview(self, file: bytes) -> Previewing:
        sheet = self.saved.sheet
        loaded = load_sheet(file, self.learner.rules)
        # A file that says NS and EW leaves the names in use as they are.
        if loaded.sheet.names == loaded.sheet.rules.table.sides == sheet.rules.table.sides:
            loaded = replace(loaded, sheet=replace(loaded.sheet, names=sheet.names))
        return Previewing(loaded, self.learner.rules, len(sheet.entries))

    @property
    def _can_undo(self) -> bool:
        return self._undo is not None and self._undo.after == self.saved

    def _keep_with_undo(self, saved: SavedPad) -> None:
        before = self.saved
        self._keep(saved)
        self._undo = Undo(before, self.saved)

    def _keep(self, saved: SavedPad) -> None:
        sheet = saved.sheet
        check(sheet)
        saved = replace(saved, keeps_rules=not sheet.entries and sheet.rules != self.learner.rules)
        self.learner.progress.save(SLOT, saved.written(), saved)


def _renamed(sheet: ScoreSheet, typed: Mapping[str, str]) -> ScoreSheet:
    sides = sheet.rules.table.sides
    return replace(sheet, names=tuple(tidied(typed.get(side, "")) or side for side in sides))
