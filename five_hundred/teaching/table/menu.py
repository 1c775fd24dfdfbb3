"""Behind the table's More button: the sheet, the settings, sharing, and starting again."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from five_hundred.engine.rules import Rules
from five_hundred.players import LEVELS
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.reading import read_record
from five_hundred.records.writing import write_record
from five_hundred.teaching.frames import BACK, Button, Download, Frame, Note, Row, Tile, literal
from five_hundred.teaching.layouts import choice_row
from five_hundred.teaching.links import deal_query
from five_hundred.teaching.table import results
from five_hundred.teaching.table.debrief import Debrief
from five_hundred.teaching.table.settings import AIDS, PACES

if TYPE_CHECKING:
    from five_hundred.teaching.table.playing import Playing

_QUESTIONS = {
    "new": ("Give up this game and start another?", "Yes, new game"),
    "replay": ("Play this deal again from the start? Its result will be replaced.", "Yes, replay"),
}


def without_solver(rules: Rules) -> tuple[str, ...]:
    words = "the expert and the coach go by the club player's rules of thumb."
    return () if rules.players == 4 else (f"With {rules.players} players, {words}",)


class Menu:
    def __init__(self, table: "Playing") -> None:
        self.table, self.page = table, ""
        self.trouble: Note | None = None
        self.loaded: GameRecord | None = None

    def frame(self) -> Frame:
        back, game = Button(BACK, "Back to the game", main=True), self.table.game
        if self.page in _QUESTIONS:
            question, yes = _QUESTIONS[self.page]
            return Frame(question, buttons=(Button("menu", "No", main=True), Button("yes", yes)))
        if self.loaded:
            seats = choice_row({seat: seat.name for seat in self.loaded.rules.table.seats})
            note = Note(lines=("It is played aside, so your own game waits for you.",))
            return Frame("Which seat is yours?", rows=(seats,), note=note, buttons=(back,))
        if game and self.page == "share":
            words = "Whoever opens this link gets the same deal, from your seat, with your rules."
            share = deal_query(game.record.last.start)
            return Frame("Share this deal", note=Note(lines=(words,)), buttons=(back,), share=share)
        if game and self.page == "sheet":
            sheet = results.running_sheet(game.record, self.table.turn(game).view)
            note = Note(lines=() if sheet[1:] else ("No deal has been finished yet.",))
            deals = choice_row(
                {f"review {row[0]}": row[0] for row in sheet[1:]}, label="Review a deal"
            )
            return Frame(
                "The score so far",
                rows=(deals,) if sheet[1:] else (),
                note=note,
                buttons=(back,),
                table=sheet if sheet[1:] else (),
            )
        return Frame(
            "Your table", rows=self._settings(), note=self._note(), buttons=(back, *self._buttons())
        )

    def _settings(self) -> tuple[Row, ...]:
        settings = self.table.settings
        aids = tuple(Tile(words, aid, chosen=aid in settings.aids) for aid, words in AIDS.items())
        return (
            choice_row(
                {name: name.title() for name in LEVELS}, settings.level, "The other players"
            ),
            choice_row({pace: pace.capitalize() for pace in PACES}, settings.pace, "Pace"),
            Row("choices", aids, "Aids: switch them off to play as at a real table"),
        )

    def _note(self) -> Note | None:
        game = self.table.game
        rules = game.record.rules if game else self.table.learner.rules
        kept = ("This game keeps the rules it began with. A new game uses yours.",)
        lines = (*kept * (rules != self.table.learner.rules), *without_solver(rules))
        return self.trouble or (Note(lines=lines) if lines else None)

    def _buttons(self) -> list[Button]:
        pages = {
            "sheet": "Score sheet",
            "replay": "Replay deal",
            "share": "Share deal",
            "new": "New game",
            "save": "Save record",
        }
        buttons = [Button(key, label) for key, label in pages.items()] if self.table.game else []
        buttons.append(Button("load", "Load record", file=True))
        if self.table.settings.aside and not self.table.learner.shared_deal:
            buttons.append(Button("own", "Return to my own game"))
        return buttons

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        table, game = self.table, self.table.game
        self.trouble = None
        if key == "save" and game:
            return Download(f"500-game-{date.today()}.txt", write_record(game.record))
        if key == "load":
            try:
                self.loaded = read_record(uploaded(typed))
            except RecordError as error:
                self.trouble = Note(
                    "That file was not loaded.", (literal(str(error)),), tone="wrong"
                )
        elif self.loaded:
            table.adjust(aside=not table.learner.shared_deal)
            table.begin(self.loaded, key)
        elif key.startswith("review ") and game:
            table.screen = Debrief(
                game.record.deals[int(key.split()[1]) - 1], game.seat, table.aids
            )
        elif key in LEVELS or key in PACES:
            table.adjust(**{"level" if key in LEVELS else "pace": key})
        elif key in AIDS:
            table.adjust(aids=table.settings.aids ^ {key})
        elif key == "own":
            table.adjust(aside=False)
            table.screen = None
        elif key == "yes" and self.page == "replay" and game:
            table.keep(replace(game, record=game.record.with_last(game.record.last.first(0))))
            table.screen = None
        elif key == "yes":
            table.begin()
        else:
            self.page = key
        return None
