"""The screens between choosing a file and using it: how to read it, which game, and a preview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import counted
from five_hundred.records.files import uploaded
from five_hundred.records.sheet_reading.readings import Answers
from five_hundred.records.sheet_reading.table import find_table
from five_hundred.score_pad import summary
from five_hundred.score_pad.marking_up import MarkedFile
from five_hundred.score_pad.scorer import CANCEL, Scorer
from five_hundred.screens.actions import Close, Opens, WithFile
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile, literal
from five_hundred.teaching.reference.rule_names import rules_name

_NOTHING_TO_CHECK = "The sheet has no points to check these totals against, so look them over."


def load_file(scorer: Scorer, sent: Mapping[str, str]) -> Close:
    """Opens a file over the sheet. It asks how to read it only if that is in doubt."""
    try:
        file = MarkedFile(find_table(uploaded(sent)), scorer.learner.rules)
        screen = MarkingUp(scorer, file) if file.loaded.doubt else _as_read(scorer, file)
    except (IllegalAction, NotationError, SetupError) as error:
        return scorer.refuse(error)
    scorer.said = None
    return Close(everything=True, then=screen)


def _as_read(scorer: Scorer, file: MarkedFile) -> "ChoosingGame | Previewing":
    return ChoosingGame(scorer, file) if len(file.loaded.games) > 1 else Previewing(scorer, file, 0)


@dataclass
class FileScreen:
    """A screen about a `file`, which is shown under the rules that it is scored by."""

    scorer: Scorer
    file: MarkedFile

    @property
    def rules_in_use(self) -> Rules:
        loaded = self.file.loaded
        return loaded.sheet.rules if loaded.games else self.file.my_rules

    def reread_button(self) -> Button:
        """The way to the choices about the file."""
        reread = partial(Close, everything=True, then=MarkingUp(self.scorer, self.file))
        return Button("Read it another way", reread)


class MarkingUp(FileScreen):
    """Shows the file's own cells, with the totals that follow from the choices about them."""

    def frame(self) -> Frame:
        games = self.file.loaded.games
        go_on = Button("Use these totals", Opens(_as_read, self.scorer, self.file), main=True)
        if not games:
            go_on = Button("Load it again", WithFile(load_file, self.scorer))
        return Frame(
            "How should this sheet be read?",
            facts=(f"The last of {len(games)} games",) if len(games) > 1 else (),
            rows=tuple(summary.standings(game, with_needs=False) for game in games[-1:]),
            note=self._note(),
            buttons=(go_on, CANCEL),
            marked_sheet=self.file.marked_sheet(self._read_with),
        )

    def _read_with(self, answers: Answers) -> None:
        self.file = replace(self.file, answers=answers)

    def _note(self) -> Note:
        loaded = self.file.loaded
        if not loaded.doubt:
            checked = loaded.reading and loaded.reading.checked
            fits = "Everything fits." if checked else _NOTHING_TO_CHECK
            lines = tuple(map(literal, loaded.warnings[:2])) or (fits,)
            return Note(lines=lines, tone="coach" if loaded.warnings else "plain")
        advice = (
            "Check the choices below." if loaded.games else "Change a choice, or mend the file."
        )
        return Note(lines=(f"{literal(loaded.doubt.question)} {advice}",), tone="coach")


class ChoosingGame(FileScreen):
    """Asks which of a file's games to load, since the pad holds one."""

    def frame(self) -> Frame:
        preview = partial(Previewing, self.scorer, self.file)
        games = tuple(
            Tile(f"{n + 1}. {summary.score(sheet)}", f"game {n + 1}", action=Opens(preview, n))
            for n, sheet in enumerate(self.file.loaded.games)
        )
        title = f"The file has {len(games)} games. Which one?"
        buttons = (self.reread_button(), CANCEL)
        return Frame(title, rows=(Row("choices", games),), buttons=buttons)


@dataclass
class Previewing(FileScreen):
    """How one `game` of a file was read, before it replaces the sheet."""

    game: int

    def frame(self) -> Frame:
        loaded, my_rules = self.file.loaded, self.file.my_rules
        sheet = loaded.games[self.game]
        source = "The file names" if loaded.own_rules else "It is scored by"
        lines = [*map(literal, loaded.warnings), f"{source} {rules_name(sheet.rules)}."]
        if sheet.rules != my_rules:
            lines.append(summary.rules_differences(sheet.rules, my_rules))
        title, yes = "Use this file?", "Yes, use it"
        if at_risk := len(self.scorer.saved.sheet.deals):
            title, yes = "Replace this sheet? Here is the file.", "Yes, replace it"
            lines.append(f"It will replace the {counted(at_risk, 'deal')} on your pad.")
        note = Note(lines=tuple(lines))
        if loaded.warnings:
            note = Note("Check this first.", tuple(lines), tone="coach")
        use = partial(self.scorer.use, sheet, loaded.dealers[self.game])
        return Frame(
            title,
            facts=(counted(len(sheet.deals), "deal"),),
            rows=(summary.standings(sheet, with_needs=False),),
            note=note,
            buttons=(
                Button(yes, use, main=True, key="yes"),
                self.reread_button(),
                CANCEL,
            ),
            table=summary.rows(sheet) if sheet.entries else (),
        )
