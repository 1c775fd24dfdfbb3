"""A whole game to 500 against the computer."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from five_hundred.engine.deal import Deal
from five_hundred.players import LEVELS, Player, player
from five_hundred.records.deals import GameRecord
from five_hundred.records.reading import MOST_DEALS
from five_hundred.teaching.frames import Button, Download, Frame, Note
from five_hundred.teaching.layouts import seat_at
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.links import deal_query
from five_hundred.teaching.table import results
from five_hundred.teaching.table.dealing import (
    HINT,
    LAST_TRICK,
    OPEN_HANDS,
    REVIEW,
    UNDO,
    AtTheTable,
    undone,
)
from five_hundred.teaching.table.menu import Menu, level_row, without_solver
from five_hundred.teaching.table.settings import SavedGame

ABOUT = {
    "novice": "A novice knows the rules and little more.",
    "club": "A regular at a card club makes sensible choices, by rules of thumb.",
    "expert": "An expert works out where the cards may be, and looks ahead.",
}


class Playing(AtTheTable):
    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        deal = learner.shared_deal
        # A game begun from a link has the link in its seed, so that a reload carries it on.
        self._link = deal_query(deal) if deal else ""
        if deal and not (self.game and self.game.seed.startswith(self._link)):
            self.begin(GameRecord.of(deal))

    @property
    def slot(self) -> str:
        return f"game/{'shared' if self._link else 'aside' if self.settings.aside else 'own'}"

    def adjust(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        self.learner.progress.save("table", settings.written(), settings)

    def begin(self, record: GameRecord | None = None, seat: str = "") -> None:
        seed = self._link + (self.learner.class_seed or os.urandom(8).hex())
        record = record or GameRecord.of(Deal.shuffled(self.learner.rules, f"{seed}/0"))
        self.keep(SavedGame(record, seed, seat or seat_at(record.rules)))
        self.screen = None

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
        if self.screen or not game or game.record.last.now.to_act:
            return frame
        return replace(frame, table=results.running_sheet(game.record, self.turn(game).view))

    def buttons(self, game: SavedGame) -> list[Button]:
        turn, record = self.turn(game), game.record
        undo = Button(UNDO, "Undo", enabled=undone(record, game.seat) is not None)
        if turn.view.to_act:
            last = [Button(LAST_TRICK, "Last trick")] if turn.view.tricks else []
            return [Button(HINT, "Hint", enabled=turn.mine), undo, *last, Button("menu", "More")]
        over = record.game.ending or len(record.deals) == MOST_DEALS
        return [
            Button("deal", "New game", main=True)
            if over
            else Button("next", "Next deal", main=True),
            Button(REVIEW, "Review"),
            Button(OPEN_HANDS, "Open hands"),
            undo,
            Button("menu", "More"),
        ]

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        game = self.game
        if key in LEVELS:
            self.adjust(level=key)
        elif key == "menu":
            self.screen = Menu(self)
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
