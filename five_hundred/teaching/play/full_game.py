"""A whole game to 500 against the computer."""

from collections.abc import Mapping
from dataclasses import replace

from five_hundred.engine.deal import Deal
from five_hundred.engine.words import capital
from five_hundred.players import LEVELS, Player, player
from five_hundred.records.deals import GameRecord
from five_hundred.teaching.display.frame import Button, Download, Frame, Note, Row
from five_hundred.teaching.play import results
from five_hundred.teaching.play.base_table import (
    HINT,
    LAST_TRICK,
    OPEN_HANDS,
    REVIEW,
    UNDO,
    undone,
)
from five_hundred.teaching.play.game_slots import TableWithSlots, is_over
from five_hundred.teaching.play.menu import GAME_BUTTONS, Menu, level_row, without_solver
from five_hundred.teaching.play.saved import SavedGame, Slot

ABOUT = {
    "novice": "A novice knows the rules and little more.",
    "club": "A regular at a card club makes sensible choices, by rules of thumb.",
    "expert": "An expert works out where the cards may be, and looks ahead.",
}
NOVICE_CALLS = "But a novice does not follow these habits, and may hold anything."


class FullGame(TableWithSlots):
    """The table in Play: deal after deal, with hints, undo and a running score."""

    def opponent(self) -> Player:
        return player(self.settings.level)

    def welcome(self) -> Frame:
        level = self.settings.level
        same = "All the others play at this level."
        note = Note(lines=(f"{ABOUT[level]} {same}", *without_solver(self.learner.rules)))
        buttons = (Button("deal", "Deal", main=True), Button("menu", "Options"))
        return Frame("A game to 500", rows=(level_row(level),), note=note, buttons=buttons)

    def frame(self) -> Frame:
        frame = super().frame()
        game = self.game
        if self.settings.level == "novice":
            frame = replace(frame, rows=tuple(map(_with_novice_warning, frame.rows)))
        if self.screen or not game:
            return frame
        if self.slot is not Slot.OWN:
            frame = replace(frame, facts=(f"**{capital(self.slot.title)}**", *frame.facts))
        if game.record.last.now.to_act:
            return frame
        return replace(frame, table=results.running_sheet(game.record, self.turn(game).view))

    def buttons(self, game: SavedGame) -> list[Button]:
        turn = self.turn(game)
        undo = Button(UNDO, "Undo", enabled=undone(game.record, game.seat) is not None)
        more = Button("menu", "More")
        if not turn.view.to_act:
            looking_back = [Button(REVIEW, "Look back"), Button(OPEN_HANDS, "Open hands")]
            return [self._onward(game.record), *looking_back, undo, more]
        buttons = [Button(HINT, "Hint", enabled=turn.mine), undo]
        if turn.view.tricks:
            buttons.append(Button(LAST_TRICK, "Last trick"))
        return [*buttons, more]

    def _onward(self, record: GameRecord) -> Button:
        """The main button once a deal is over."""
        if not is_over(record):
            return Button("next", "Next deal", main=True)
        if self.slot is Slot.OWN:
            return Button("deal", "New game", main=True)
        return replace(GAME_BUTTONS[Slot.OWN], main=True)

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        game = self.game
        if key in LEVELS:
            self.adjust(level=key)
        elif key == "menu":
            self.screen = Menu(self)
        elif key == Slot.OWN.value:
            self.show(Slot.OWN)
        elif key == "deal" and game:
            self.ask_for_new_game(game)
        elif key == "deal":
            self.begin()
        elif key == "next" and game:
            self._deal_next(game)
        return None

    def _deal_next(self, game: SavedGame) -> None:
        record = game.record
        deal = Deal.shuffled(
            record.rules,
            f"{game.seed}/{len(record.deals)}",
            dealer=record.rules.table.left_of(record.last.start.dealer),
            totals=record.game.totals,
        )
        self.keep(replace(game, record=record.dealing(deal)))


def _with_novice_warning(row: Row) -> Row:
    """Adds to the meaning of the computer's calls that they are not to be trusted."""
    tiles = (
        replace(tile, meaning=f"{tile.meaning}\n{NOVICE_CALLS}")
        if tile.meaning and tile.above != "You"
        else tile
        for tile in row.tiles
    )
    return replace(row, tiles=tuple(tiles))
