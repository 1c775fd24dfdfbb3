"""Behind the table's More button: the settings, and the way to the sheet, sharing and records."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto

from five_hundred.engine.cards import Hand
from five_hundred.engine.deal import Deal
from five_hundred.players import LEVELS
from five_hundred.players.coach.advising import ROUGHER
from five_hundred.progress.pack_colours import has_four_colours, keep_four_colours
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.links import deal_query
from five_hundred.records.parse_record import read_record
from five_hundred.records.write_record import write_record
from five_hundred.screens.frame import Button, Download, Frame, Note, Row, Tile, literal
from five_hundred.screens.rows import choice_row, seat_at
from five_hundred.table import results
from five_hundred.table.analysis.board import AnalysisBoard
from five_hundred.table.base_table import ANALYSE, REVIEW
from five_hundred.table.deal_review import DealReview
from five_hundred.table.dialog import CLOSE
from five_hundred.table.game_slots import TableWithSlots
from five_hundred.table.saved import AIDS, PACES, SavedGame, Slot

PLAY_FORCED = "play forced"
FOUR_COLOURS = "four colours"
# The ways to each of Play's games, offered while another is on the table.
GAME_BUTTONS = {
    Slot.OWN: Button(Slot.OWN.value, "My own game"),
    Slot.LOADED: Button(Slot.LOADED.value, "Loaded game"),
    Slot.SHARED: Button(Slot.SHARED.value, "Shared deal"),
}


class MenuPage(Enum):
    """The pages of the menu that need nothing but the game on the table."""

    OPTIONS = auto()
    SCORE_SHEET = auto()
    SHARE = auto()


@dataclass(frozen=True)
class ChoosingSeat:
    """The page that follows Load record: which seat of the `loaded` game is the learner's?"""

    loaded: GameRecord
    warnings: tuple[str, ...] = ()


def level_row(level: str) -> Row:
    """The levels of computer player to choose from, with `level` chosen."""
    return choice_row({name: name.title() for name in LEVELS}, level, "The other players")


class Menu:
    """The screen behind More. `page` says which of its pages is up."""

    def __init__(self, table: TableWithSlots) -> None:
        self.table = table
        self.page: MenuPage | ChoosingSeat = MenuPage.OPTIONS
        # Why a file was refused, until the next press.
        self.trouble: Note | None = None

    def frame(self) -> Frame:
        game = self.table.game
        if isinstance(self.page, ChoosingSeat):
            return _seats_frame(self.page)
        if self.page is MenuPage.SCORE_SHEET and game:
            return _sheet_frame(game)
        if self.page is MenuPage.SHARE and game:
            return _share_frame(game)
        return self._options_frame()

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        game = self.table.game
        if isinstance(self.page, ChoosingSeat):
            self.table.load(self.page.loaded, key)
        elif self.page is MenuPage.SCORE_SHEET and game:
            self._study(game, key)
        else:
            return self._press_option(key, typed)
        return None

    def _study(self, game: SavedGame, key: str) -> None:
        way, number = key.split()
        deal = game.record.deals[int(number) - 1]
        if way == ANALYSE:
            self.table.screen = AnalysisBoard.of(deal, game.seat)
        else:
            self.table.screen = DealReview(deal, game.seat, self.table.aids)

    def _options_frame(self) -> Frame:
        settings = self.table.settings
        aids = tuple(Tile(words, aid, chosen=aid in settings.aids) for aid, words in AIDS.items())
        four_colours = has_four_colours(self.table.learner.progress)
        cards = (
            Tile("Play forced cards", PLAY_FORCED, chosen=settings.play_forced),
            Tile("Four colours", FOUR_COLOURS, chosen=four_colours),
        )
        rows = (
            level_row(settings.level),
            choice_row({pace: pace.capitalize() for pace in PACES}, settings.pace, "Pace"),
            Row("choices", (*aids, *cards), "Aids: switch them off to play as at a real table"),
        )
        return Frame("Your table", rows=rows, note=self._note(), buttons=self._buttons())

    def _buttons(self) -> tuple[Button, ...]:
        table = self.table
        buttons = [CLOSE]
        for slot, button in GAME_BUTTONS.items():
            reachable = slot is Slot.OWN or table.learner.progress.has_saved(slot.key)
            if reachable and slot is not table.slot:
                buttons.append(button)
        if table.game:
            buttons.append(Button("sheet", "Score sheet"))
            buttons.append(Button("replay", "Replay deal"))
            buttons.append(Button("share", "Share deal"))
            if table.slot is Slot.OWN:
                buttons.append(Button("new", "New game"))
            else:
                buttons.append(Button(ANALYSE, "Analyse"))
            buttons.append(Button("save", "Save record"))
        return (*buttons, Button("load", "Load record", file=True))

    def _note(self) -> Note | None:
        if self.trouble:
            return self.trouble
        table = self.table
        lines = []
        rules = table.game.record.rules if table.game else table.learner.rules
        if table.slot is not Slot.OWN:
            lines.append(f"This is a {table.slot.title}. Your own game waits for you.")
        elif rules != table.learner.rules:
            lines.append("This game keeps the rules it began with. A new game uses yours.")
        lines += filter(None, [ROUGHER])
        return Note(lines=tuple(lines)) if lines else None

    def _press_option(self, key: str, typed: Mapping[str, str]) -> Download | None:
        table = self.table
        game = table.game
        self.trouble = None
        if key in LEVELS:
            table.adjust(level=key)
        elif key in PACES:
            table.adjust(pace=key)
        elif key in AIDS:
            table.adjust(aids=table.settings.aids ^ {key})
        elif key == PLAY_FORCED:
            table.adjust(play_forced=not table.settings.play_forced)
        elif key == FOUR_COLOURS:
            progress = table.learner.progress
            keep_four_colours(progress, not has_four_colours(progress))
        elif key in (slot.value for slot in GAME_BUTTONS):
            table.show(Slot(key))
        elif key == "load":
            self._read_file(typed)
        elif key == "sheet":
            self.page = MenuPage.SCORE_SHEET
        elif key == "share":
            self.page = MenuPage.SHARE
        elif key == ANALYSE and game:
            table.screen = AnalysisBoard.of(game.record.last, game.seat)
        elif key == "new" and game:
            table.ask_for_new_game(game)
        elif key == "replay" and game:
            again = replace(game, record=game.record.with_last(game.record.last.first(0)))
            question = "Play this deal again from the start? Its result will be replaced."
            table.ask_first(question, "Yes, replay", lambda: table.keep(again))
        elif key == "save" and game:
            return Download(f"500-game-{date.today()}.txt", write_record(game.record))
        return None

    def _read_file(self, sent: Mapping[str, str]) -> None:
        warnings: list[str] = []
        try:
            record = read_record(uploaded(sent), warnings)
            self.page = ChoosingSeat(record, tuple(warnings))
        except RecordError as error:
            self.trouble = Note("That file was not loaded.", (literal(str(error)),), tone="wrong")


def _seats_frame(page: ChoosingSeat) -> Frame:
    loaded = page.loaded
    seats = choice_row({seat: seat.name for seat in loaded.rules.table.seats})
    note = Note(lines=(*page.warnings, "It is played aside, so your own game waits for you."))
    return Frame("Which seat is yours?", (), (seats,), note, (CLOSE,))


def _sheet_frame(game: SavedGame) -> Frame:
    sheet = results.running_sheet(game.record, game.record.last.now.seen_by(game.seat))
    frame = Frame("The score so far", buttons=(CLOSE,))
    if len(sheet) == 1:
        return replace(frame, note=Note(lines=("No deal has been finished yet.",)))
    rows = tuple(
        choice_row({f"{way} {n}": n for n, *_ in sheet[1:]}, label=label)
        for way, label in ((REVIEW, "Look back at a deal"), (ANALYSE, "Analyse a deal"))
    )
    return replace(frame, rows=rows, table=sheet)


def _share_frame(game: SavedGame) -> Frame:
    """A link has no seat, so the table is turned until this player's cards are the learner's."""
    deal = game.record.last.start
    table = deal.rules.table
    ours = table.clockwise_from(table.seat(game.seat))
    theirs = table.clockwise_from(seat_at(deal.rules))
    moved = dict(zip(ours, theirs, strict=True))
    hands: dict[str, Hand] = {moved[seat]: hand for seat, hand in deal.hands.items()}
    query = deal_query(Deal.from_hands(deal.rules, hands, dealer=moved[deal.dealer]))
    words = "Whoever opens this link gets your cards, under this game’s rules."
    return Frame("Share this deal", note=Note(lines=(words,)), buttons=(CLOSE,), share=query)
