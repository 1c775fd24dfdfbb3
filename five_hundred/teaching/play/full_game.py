"""A whole game to 500 against the computer."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from five_hundred.engine.deal import Deal
from five_hundred.engine.words import capital
from five_hundred.players import LEVELS, Player, player
from five_hundred.records.deals import GameRecord
from five_hundred.records.links import deal_query
from five_hundred.records.parse_record import MOST_DEALS
from five_hundred.teaching.display.frame import Button, Download, Frame, Note
from five_hundred.teaching.display.rows import seat_at
from five_hundred.teaching.play import results
from five_hundred.teaching.play.base_table import (
    HINT,
    LAST_TRICK,
    OPEN_HANDS,
    REVIEW,
    UNDO,
    BaseTable,
    undone,
)
from five_hundred.teaching.play.dialog import Confirmation
from five_hundred.teaching.play.menu import GAME_BUTTONS, Menu, level_row, without_solver
from five_hundred.teaching.play.saved import SETTINGS, SavedGame, Slot
from five_hundred.teaching.progress.learner import Learner

ABOUT = {
    "novice": "A novice knows the rules and little more.",
    "club": "A regular at a card club makes sensible choices, by rules of thumb.",
    "expert": "An expert works out where the cards may be, and looks ahead.",
}


class FullGame(BaseTable):
    """The table in Play. A loaded game or a shared deal is played aside from the learner's own."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        if learner.shared_deal:
            self._open_shared(learner.shared_deal)

    @property
    def slot(self) -> Slot:
        if self.learner.shared_deal:
            return Slot.SHARED
        showing = self.settings.showing
        return showing if self.learner.progress.saved(showing.key, SavedGame.read) else Slot.OWN

    def adjust(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        self.learner.progress.save(SETTINGS, settings.written(), settings)

    def show(self, slot: Slot) -> None:
        """Puts another of the learner's games on the table. The one that was there waits."""
        self.adjust(showing=slot)
        self.screen = None
        if self.learner.shared_deal:
            self.learner.shared_deal = None
            self.learner.forget_shared_deal()

    def begin(self, record: GameRecord | None = None, seat: str = "") -> None:
        """Starts a game in place of the one on the table, from `record` or with new cards."""
        seed = self.learner.new_seed(after=self.game.seed if self.game else "")
        record = record or GameRecord.of(Deal.shuffled(self.learner.rules, f"{seed}/0"))
        self.keep(SavedGame(record, seed, seat or seat_at(record.rules)))
        self.screen = None

    def load(self, record: GameRecord, seat: str) -> None:
        """Plays a record aside, asking first if another was loaded before."""

        def sit_down() -> None:
            game = SavedGame(record, self.learner.new_seed(), seat)
            self.learner.progress.save(Slot.LOADED.key, game.written(), game)
            self.show(Slot.LOADED)

        if self.learner.progress.saved(Slot.LOADED.key, SavedGame.read):
            self.ask_first("Replace the game that you loaded before?", "Yes, replace it", sit_down)
        else:
            sit_down()

    def _open_shared(self, deal: Deal) -> None:
        # A game begun from a link has the link in its seed, so that a reload carries it on.
        link = deal_query(deal)

        def sit_down() -> None:
            seed = link + self.learner.new_seed()
            self.keep(SavedGame(GameRecord.of(deal), seed, seat_at(deal.rules)))
            self.screen = None

        if not self.game:
            sit_down()
        elif not self.game.seed.startswith(link):
            question = "Play this deal in place of the last one that was shared with you?"
            self.screen = Confirmation(
                question, "Yes, play this one", sit_down, lambda: self.show(Slot.SHARED)
            )

    def ask_for_new_game(self, game: SavedGame) -> None:
        if _is_over(game.record):
            question = "Start a new game? This one and its score sheet will go."
        else:
            question = "Give up this game and start another?"
        self.ask_first(question, "Yes, new game", self.begin)

    def opponent(self) -> Player:
        return player(self.settings.level)

    def welcome(self) -> Frame:
        level = self.settings.level
        same = "All the others play at this level."
        note = Note(lines=(f"{ABOUT[level]} {same}", *without_solver(self.learner.rules)))
        buttons = (Button("deal", "Deal", main=True), Button("menu", "Options"))
        return Frame("A game to 500", rows=(level_row(level),), note=note, buttons=buttons)

    def frame(self) -> Frame:
        frame, game = super().frame(), self.game
        if self.screen or not game:
            return frame
        if self.slot is not Slot.OWN:
            frame = replace(frame, facts=(f"**{capital(self.slot.title)}**", *frame.facts))
        if game.record.last.now.to_act:
            return frame
        return replace(frame, table=results.running_sheet(game.record, self.turn(game).view))

    def buttons(self, game: SavedGame) -> list[Button]:
        turn, record = self.turn(game), game.record
        undo = Button(UNDO, "Undo", enabled=undone(record, game.seat) is not None)
        if turn.view.to_act:
            last = [Button(LAST_TRICK, "Last trick")] if turn.view.tricks else []
            return [Button(HINT, "Hint", enabled=turn.mine), undo, *last, Button("menu", "More")]
        return [
            self._onward(record),
            Button(REVIEW, "Review"),
            Button(OPEN_HANDS, "Open hands"),
            undo,
            Button("menu", "More"),
        ]

    def _onward(self, record: GameRecord) -> Button:
        """The main button once a deal is over."""
        if not _is_over(record):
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
            record, rules = game.record, game.record.rules
            deal = Deal.shuffled(
                rules,
                f"{game.seed}/{len(record.deals)}",
                dealer=rules.table.left_of(record.last.start.dealer),
                totals=record.game.totals,
            )
            self.keep(replace(game, record=record.dealing(deal)))
        return None


def _is_over(record: GameRecord) -> bool:
    return bool(record.game.ending) or len(record.deals) == MOST_DEALS
