"""What each press on the score pad does. The sheet itself lives in the learner's progress."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.progress.learner import Learner
from five_hundred.records.files import uploaded
from five_hundred.records.sheet_reading.own_rules import ending_after
from five_hundred.records.sheet_reading.table import find_table
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.sheets import Adjustment, Entry, ScoreSheet, tidied
from five_hundred.records.table_talk import points_in
from five_hundred.score_pad.entry_form import ENTER, EntryForm, Step
from five_hundred.score_pad.marking_up import ACCEPT, MarkingUp
from five_hundred.score_pad.overview import overview
from five_hundred.score_pad.saved import SavedPad, check
from five_hundred.score_pad.screens import (
    REREAD,
    ChoosingDeal,
    ChoosingDealer,
    ChoosingEnd,
    ChoosingGame,
    ConfirmingNewGame,
    EnteringAdjustment,
    EnteringDeal,
    Naming,
    Overview,
    Previewing,
    Screen,
    ShowingDeal,
)
from five_hundred.screens.actions import Download
from five_hundred.screens.frame import Frame, Note, literal
from five_hundred.screens.keyed import BACK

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

    @property
    def rules_in_use(self) -> Rules | None:
        """The rules of the sheet on show, which may be a file's."""
        match self.screen:
            case Previewing(sheet=sheet):
                return sheet.rules
            case (MarkingUp() as file) | ChoosingGame(file):
                return file.loaded.sheet.rules if file.loaded.games else None
        return self.saved.sheet.rules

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
            # What was typed can be mended where it stands.
            typing = isinstance(self.screen, Naming | EnteringAdjustment)
            if isinstance(error, ChangedElsewhere) or not typing:
                self.screen = Overview()
            self.said = Note("Nothing has changed.", (literal(str(error)),), tone="wrong")
        return None

    def _next_screen(self, key: str, typed: Mapping[str, str]) -> Screen:
        screen = self.screen
        # As in "row:2" or "dealer:W".
        detail = key.partition(":")[2]
        if key == BACK:
            return Naming(screen.sheet) if isinstance(screen, ChoosingDealer) else Overview()
        if key == "import":
            file = MarkingUp(find_table(uploaded(typed)), self.learner.rules)
            return file if file.loaded.doubt else self._as_read(file)
        match screen:
            case Overview():
                return self._from_overview(key)
            case EnteringDeal():
                return self._answer(screen, key)
            case EnteringAdjustment(side=""):
                return replace(screen, side=detail)
            case EnteringAdjustment(sheet, place, side):
                self._enter(sheet, place, _adjustment(side, typed, minus=key == "minus"))
            case ChoosingDeal(sheet):
                return ShowingDeal(sheet, int(detail))
            case ShowingDeal(sheet, place) if key == "change":
                if isinstance(sheet.entries[place], Adjustment):
                    return EnteringAdjustment(sheet, place)
                return EnteringDeal(EntryForm(sheet), place)
            case ShowingDeal(sheet, place):
                self._swap_deal(sheet, place, ())
                self.said = Note(f"{screen.label} is deleted.")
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
            case ChoosingEnd(rules):
                if self.saved.sheet.entries:
                    raise ChangedElsewhere
                sheet = replace(self.saved.sheet, rules=ending_after(rules, int(detail)))
                self._keep(self.saved.holding(sheet))
            case MarkingUp():
                return self._as_read(screen) if key == ACCEPT else screen.after(key)
            case ChoosingGame(file) | Previewing(file) if key == REREAD.key:
                return file
            case ChoosingGame(file):
                return self._preview(file, int(detail))
            case Previewing(_, sheet, dealer):
                self._keep_with_undo(self.saved.holding(sheet, dealer))
        return Overview()

    def _from_overview(self, key: str) -> Screen:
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
        if key == "ending":
            return ChoosingEnd(saved.sheet.rules)
        if key == "adjust":
            return EnteringAdjustment(saved.sheet)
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
        self._enter(form.sheet, screen.place, form.entry)
        return Overview()

    def _enter(self, seen: ScoreSheet, place: int | None, entry: Entry | Adjustment) -> None:
        """Puts an entry at `place` on the sheet as it was `seen`, or with None at the end."""
        sheet = self.saved.sheet
        if place is not None:
            self._swap_deal(seen, place, (entry,))
        elif (sheet.rules.table, sheet.names) != (seen.rules.table, seen.names):
            raise ChangedElsewhere
        else:
            entries = (*sheet.entries, entry)
            self._keep_with_undo(self.saved.holding(replace(sheet, entries=entries)))

    def _swap_deal(self, seen: ScoreSheet, place: int, new: tuple[Entry | Adjustment, ...]) -> None:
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

    def _as_read(self, file: MarkingUp) -> Screen:
        return ChoosingGame(file) if len(file.loaded.games) > 1 else self._preview(file, 0)

    def _preview(self, file: MarkingUp, game: int) -> Previewing:
        sheet, loaded = self.saved.sheet, file.loaded.games[game]
        return Previewing(file, loaded, file.loaded.dealers[game], len(sheet.deals))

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


def _adjustment(side: str, typed: Mapping[str, str], *, minus: bool) -> Adjustment:
    points = points_in(typed.get("points", ""))
    if points is None or (points < 0 and not minus):
        raise SetupError("Write the points as a whole number, such as 100.")
    reason = " ".join(tidied(typed.get("reason", "")).split())
    return Adjustment(side, -abs(points) if minus else points, reason)


def _renamed(sheet: ScoreSheet, typed: Mapping[str, str]) -> ScoreSheet:
    sides = sheet.rules.table.sides
    return replace(sheet, names=tuple(tidied(typed.get(side, "")) or side for side in sides))
