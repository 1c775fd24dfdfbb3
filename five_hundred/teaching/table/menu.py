"""Behind the table's More button: the settings, and the way to the sheet, sharing and records."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from five_hundred.engine.cards import Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.players import LEVELS
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.reading import read_record
from five_hundred.records.writing import write_record
from five_hundred.teaching.frames import Button, Download, Frame, Note, Row, Tile, literal
from five_hundred.teaching.layouts import choice_row, seat_at
from five_hundred.teaching.links import deal_query
from five_hundred.teaching.table import results
from five_hundred.teaching.table.debrief import Debrief
from five_hundred.teaching.table.screen import CLOSE, Screen
from five_hundred.teaching.table.settings import AIDS, PACES, SavedGame

if TYPE_CHECKING:
    from five_hundred.teaching.table.playing import Playing

FOR_A_GAME = {
    "sheet": "Score sheet",
    "replay": "Replay deal",
    "share": "Share deal",
    "new": "New game",
    "save": "Save record",
}


def level_row(level: str) -> Row:
    return choice_row({name: name.title() for name in LEVELS}, level, "The other players")


def without_solver(rules: Rules) -> tuple[str, ...]:
    words = "the expert and the coach go by the club player's rules of thumb."
    return () if rules.players == 4 else (f"With {rules.players} players, {words}",)


class Menu:
    def __init__(self, table: "Playing") -> None:
        self.table = table
        self.trouble: Note | None = None

    def frame(self) -> Frame:
        table, settings = self.table, self.table.settings
        aids = tuple(Tile(words, aid, chosen=aid in settings.aids) for aid, words in AIDS.items())
        rows = (
            level_row(settings.level),
            choice_row({pace: pace.capitalize() for pace in PACES}, settings.pace, "Pace"),
            Row("choices", aids, "Aids: switch them off to play as at a real table"),
        )
        buttons = [Button(key, label) for key, label in FOR_A_GAME.items() if table.game]
        buttons.append(Button("load", "Load record", file=True))
        if settings.aside and not table.learner.shared_deal:
            buttons.append(Button("own", "Return to my own game"))
        return Frame("Your table", rows=rows, note=self._note(), buttons=(CLOSE, *buttons))

    def _note(self) -> Note | None:
        game = self.table.game
        rules = game.record.rules if game else self.table.learner.rules
        kept = ("This game keeps the rules it began with. A new game uses yours.",)
        lines = (*kept * (rules != self.table.learner.rules), *without_solver(rules))
        return self.trouble or (Note(lines=lines) if lines else None)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        table, game = self.table, self.table.game
        self.trouble = None
        if key in LEVELS or key in PACES:
            table.adjust(**{"level" if key in LEVELS else "pace": key})
        elif key in AIDS:
            table.adjust(aids=table.settings.aids ^ {key})
        elif key == "own":
            table.adjust(aside=False)
            table.screen = None
        elif key == "load":
            try:
                table.screen = self._seats(read_record(uploaded(typed)))
            except RecordError as error:
                cause = literal(str(error))
                self.trouble = Note("That file was not loaded.", (cause,), tone="wrong")
        elif game and key == "save":
            return Download(f"500-game-{date.today()}.txt", write_record(game.record))
        elif game:
            screens = {"sheet": self._sheet, "replay": self._replay, "new": self._new}
            table.screen = screens.get(key, _share)(game)
        return None

    def _seats(self, loaded: GameRecord) -> Screen:
        def sit(seat: str) -> None:
            self.table.adjust(aside=not self.table.learner.shared_deal)
            self.table.begin(loaded, seat)

        seats = choice_row({seat: seat.name for seat in loaded.rules.table.seats})
        note = Note(lines=("It is played aside, so your own game waits for you.",))
        return Screen(Frame("Which seat is yours?", (), (seats,), note, (CLOSE,)), sit)

    def _sheet(self, game: SavedGame) -> Screen:
        def review(key: str) -> None:
            deal = game.record.deals[int(key.removeprefix("review ")) - 1]
            self.table.screen = Debrief(deal, game.seat, self.table.aids)

        sheet = results.running_sheet(game.record, self.table.turn(game).view)
        frame = Frame("The score so far", buttons=(CLOSE,))
        if not sheet[1:]:
            return Screen(replace(frame, note=Note(lines=("No deal has been finished yet.",))))
        deals = choice_row({f"review {n}": n for n, *_ in sheet[1:]}, label="Review a deal")
        return Screen(replace(frame, rows=(deals,), table=sheet), review)

    def _replay(self, game: SavedGame) -> Screen:
        again = replace(game, record=game.record.with_last(game.record.last.first(0)))
        question = "Play this deal again from the start? Its result will be replaced."
        return self._asking(question, "Yes, replay", lambda: self.table.keep(again))

    def _new(self, game: SavedGame) -> Screen:
        question = "Give up this game and start another?"
        return self._asking(question, "Yes, new game", self.table.begin)

    def _asking(self, question: str, yes: str, deed: Callable[[], None]) -> Screen:
        def answer(key: str) -> None:
            if key == "yes":
                deed()
            self.table.screen = None if key == "yes" else self

        buttons = (Button("no", "No", main=True), Button("yes", yes))
        return Screen(Frame(question, buttons=buttons), answer)


def _share(game: SavedGame) -> Screen:
    """A link has no seat, so the table is turned until this player's cards are the learner's."""
    deal, table = game.record.last.start, game.record.rules.table
    ours, theirs = (table.clockwise_from(s) for s in (table.seat(game.seat), seat_at(deal.rules)))
    moved = dict(zip(ours, theirs, strict=True))
    hands: dict[str, Hand] = {moved[seat]: hand for seat, hand in deal.hands.items()}
    query = deal_query(Deal.from_hands(deal.rules, hands, dealer=moved[deal.dealer]))
    words = "Whoever opens this link plays the same deal, with your cards and your rules."
    return Screen(
        Frame("Share this deal", note=Note(lines=(words,)), buttons=(CLOSE,), share=query)
    )
