"""Makes every change to the score pad's sheet, which lives in the learner's progress."""

from dataclasses import dataclass, replace

from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.progress.learner import Learner
from five_hundred.records.sheet_reading.own_rules import ending_after
from five_hundred.records.sheets import Adjustment, Entry, ScoreSheet
from five_hundred.score_pad.saved import SavedPad, check
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Button, Note, literal

SLOT = "score-pad"
TO_THE_SHEET = Close(everything=True)
CANCEL = Button("Cancel", lambda: TO_THE_SHEET)
_CHANGED_ELSEWHERE = "The sheet was changed in another tab. Look it over, and try again."


def refusal(cause: object) -> Note:
    """Why a change was not made. The `cause` may quote what was typed."""
    return Note("Nothing has changed.", (literal(str(cause)),), tone="wrong")


@dataclass(frozen=True)
class Undo:
    """A change that can be taken back, for as long as the pad is still as it was `after` it."""

    before: SavedPad
    after: SavedPad


class Scorer:
    """Each change is a button's action: it is made or refused, and leads back to the sheet.

    Another tab may have changed the sheet since it was `seen`, so that a press might hit the wrong
    deal. Such a change is refused.
    """

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        # What came of the last change, shown in place of the sheet's own note.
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

    def enter(self, seen: ScoreSheet, place: int | None, entry: Entry | Adjustment) -> Close:
        """Puts an entry in place of the one at `place`, or with None at the end."""
        if place is not None:
            return self._swap(seen, place, (entry,))
        sheet = self.saved.sheet
        if (sheet.rules.table, sheet.names) != (seen.rules.table, seen.names):
            return self.refuse(_CHANGED_ELSEWHERE)
        return self.use(replace(sheet, entries=(*sheet.entries, entry)))

    def delete(self, seen: ScoreSheet, place: int, label: str) -> Close:
        """Takes out the entry at `place`, and says so by its `label`."""
        self._swap(seen, place, ())
        self.said = self.said or Note(f"{label} is deleted.")
        return TO_THE_SHEET

    def _swap(self, seen: ScoreSheet, place: int, new: tuple[Entry | Adjustment, ...]) -> Close:
        sheet = self.saved.sheet
        # Deals added since do no harm. After any other change, `place` may be another deal.
        if replace(sheet, entries=sheet.entries[: len(seen.entries)]) != seen:
            return self.refuse(_CHANGED_ELSEWHERE)
        entries = (*sheet.entries[:place], *new, *sheet.entries[place + 1 :])
        return self.use(replace(sheet, entries=entries))

    def rename(self, named: ScoreSheet, next_dealer: str | None = None) -> Close:
        """Takes the names of `named`, and perhaps another dealer."""
        sheet = self.saved.sheet
        if sheet.rules.table != named.rules.table:
            return self.refuse(_CHANGED_ELSEWHERE)
        saved = self.saved.holding(replace(sheet, names=named.names))
        if next_dealer:
            saved = saved.dealt_next_by(Seat(next_dealer))
        return self._keep(saved, can_undo=False)

    def end_after(self, rules: Rules, deals: int) -> Close:
        """Sets the length of a game that has not begun. With 0 `deals`, it goes to a target."""
        sheet = self.saved.sheet
        if sheet.entries:
            return self.refuse(_CHANGED_ELSEWHERE)
        sheet = replace(sheet, rules=ending_after(rules, deals))
        return self._keep(self.saved.holding(sheet), can_undo=False)

    def new_game(self, rules: Rules) -> Close:
        """Clears the sheet."""
        return self._keep(self.saved.cleared(rules))

    def use_my_rules(self) -> Close:
        """Scores the sheet again, by the learner's rules."""
        sheet, rules = self.saved.sheet, self.learner.rules
        if not sheet.entries:
            return self.new_game(rules)
        if sheet.rules.players != rules.players:
            return self.refuse(_CHANGED_ELSEWHERE)
        return self.use(replace(sheet, rules=rules))

    def use(self, sheet: ScoreSheet, first_dealer: str | None = None) -> Close:
        """Replaces the whole sheet."""
        return self._keep(self.saved.holding(sheet, first_dealer))

    @property
    def can_undo(self) -> bool:
        """Whether the last change can be taken back without losing a later one."""
        return self._undo is not None and self._undo.after == self.saved

    def undo(self) -> Close:
        """Takes back the last change."""
        if not (self._undo and self.can_undo):
            return self.refuse(_CHANGED_ELSEWHERE)
        self._keep(self._undo.before, can_undo=False)
        self._undo, self.said = None, Note("The sheet is back as it was.")
        return TO_THE_SHEET

    def refuse(self, cause: object) -> Close:
        """Changes nothing, and says why."""
        self.said = refusal(cause)
        return TO_THE_SHEET

    def _keep(self, saved: SavedPad, *, can_undo: bool = True) -> Close:
        before, sheet = self.saved, saved.sheet
        try:
            check(sheet)
        except (IllegalAction, NotationError, SetupError) as error:
            return self.refuse(error)
        saved = replace(saved, keeps_rules=not sheet.entries and sheet.rules != self.learner.rules)
        self.learner.progress.save(SLOT, saved.written(), saved)
        self.said = None
        if can_undo:
            self._undo = Undo(before, self.saved)
        return TO_THE_SHEET
