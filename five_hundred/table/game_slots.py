"""Which of Play's games is on the table, and how one is begun, loaded or put aside."""

from dataclasses import replace
from typing import Any

from five_hundred.engine.deal import Deal
from five_hundred.engine.view import Phase
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.records.links import deal_query
from five_hundred.records.parse_record import MOST_DEALS
from five_hundred.screens.rows import seat_at
from five_hundred.table.base_table import (
    BaseTable,
)
from five_hundred.table.dialog import Confirmation, OtherRules
from five_hundred.table.saved import SETTINGS, SavedGame, Settings, Slot


class TableWithSlots(BaseTable):
    """A table that keeps the learner's own game, a loaded one and a shared deal apart."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        if learner.shared_deal:
            self._open_shared(learner.shared_deal)
        self._offer_my_rules()

    @property
    def slot(self) -> Slot:
        return slot_in_play(self.learner)

    def adjust(self, **changes: Any) -> None:
        """Changes fields of the `Settings`, and saves them."""
        settings = replace(self.settings, **changes)
        self.learner.progress.save(SETTINGS, settings.written(), settings)

    def show(self, slot: Slot) -> None:
        """Puts another of the learner's games on the table. The one that was there waits."""
        self.screen = None
        put_in_play(self.learner, slot)
        self._offer_my_rules()

    def _offer_my_rules(self) -> None:
        game = self.game
        if self.slot is not Slot.OWN or not game or is_over(game.record):
            return
        rules, mine = game.record.rules, self.learner.rules
        if rules != mine:
            self.screen = OtherRules("game", rules, mine, self._ask_to_start_anew)

    def _ask_to_start_anew(self) -> None:
        """Another tab may have played on since the offer was made."""
        if game := self.game:
            self.ask_for_new_game(game)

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
            deal = record.last.now
            # The others are not told of this step, so a first leader would think it their turn.
            if deal.phase is Phase.JOKER and deal.to_act != seat:
                self.go(game)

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
        """Begins a new game in place of `game`, once the learner has agreed."""
        if is_over(game.record):
            question = "Start a new game? This one and its score sheet will go."
        else:
            question = "Give up this game and start another?"
        self.ask_first(question, "Yes, new game", self.begin)


def slot_in_play(learner: Learner) -> Slot:
    """Which of the learner's games Play has on its table."""
    if learner.shared_deal:
        return Slot.SHARED
    showing = (learner.progress.saved(SETTINGS, Settings.read) or Settings()).showing
    return showing if learner.progress.saved(showing.key, SavedGame.read) else Slot.OWN


def put_in_play(learner: Learner, slot: Slot) -> None:
    """Makes this the game that Play has on its table."""
    settings = replace(learner.progress.saved(SETTINGS, Settings.read) or Settings(), showing=slot)
    learner.progress.save(SETTINGS, settings.written(), settings)
    if learner.shared_deal:
        learner.shared_deal = None
        learner.forget_shared_deal()


def is_over(record: GameRecord) -> bool:
    """Whether the game has ended, or has as many deals as a record can hold."""
    return bool(record.game.ending) or len(record.deals) == MOST_DEALS
