"""Deals that a teacher has set: everybody gets the same cards, seat and opponents."""

from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from five_hundred.classroom.work import SET_DEAL, WORK, Work
from five_hundred.engine.deal import Deal
from five_hundred.players import Player, player
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import SAVED
from five_hundred.records.deals import GameRecord
from five_hundred.screens.frame import BACK, Button, Frame
from five_hundred.screens.rows import seat_at
from five_hundred.table.base_table import REVIEW, BaseTable
from five_hundred.table.history.rivals import margin
from five_hundred.table.results import contract_result
from five_hundred.table.saved import SavedGame, Slot

NEXT = "next"


class SetDeals(BaseTable):
    """One try at each deal, with no hints and no undo, so that results compare."""

    def __init__(self, learner: Learner, work: Work) -> None:
        super().__init__(learner)
        self.work = work
        self._seeds = [f"{WORK}/{work.stem}/{number}" for number in range(work.size)]
        # Each set has a table of its own, so that opening one never clears another.
        self._saved_as = f"{Slot.CLASS.key}-{crc32(work.name.encode()):08x}"
        self._tidy_tables()
        if self._number() is None:
            self._deal_next()

    @property
    def slot(self) -> Slot:
        return Slot.CLASS

    @property
    def game(self) -> SavedGame | None:
        return self.learner.progress.saved(self._saved_as, SavedGame.read)

    def opponent(self) -> Player:
        return player("club")

    def welcome(self) -> Frame:
        return Frame("You have played these deals.", buttons=(Button(BACK, "Done", main=True),))

    def buttons(self, game: SavedGame) -> list[Button]:
        if game.record.last.now.to_act:
            return []
        onward = Button(NEXT, "Next deal") if self._left() else Button(BACK, "Done")
        return [replace(onward, main=True), Button(REVIEW, "Look back")]

    def frame(self) -> Frame:
        number = self._number()
        if number is None:
            return self.welcome()
        if self.screen:
            return super().frame()
        return replace(super().frame(), count=f"Deal {number + 1} of {self.work.size}")

    def choose(self, key: str, typed: Mapping[str, str]) -> None:
        self._deal_next()

    def keep(self, game: SavedGame) -> None:
        self.learner.progress.save(self._saved_as, game.written(), game)
        deal, number = game.record.last.now, self._number()
        if not deal.to_act and number in self._left():
            result = DealResult(margin(deal, game.seat), contract_result(deal))
            goal = f"{self.work.goal}/{number}"
            self.learner.progress.add(
                Attempt(True, False, skill=SET_DEAL, goal=goal, result=result)
            )

    def _tidy_tables(self) -> None:
        """Clears other sets' finished deals, and takes over one that an earlier release began."""
        progress = self.learner.progress
        for ending in progress.sizes(SAVED + Slot.CLASS.key):
            name = Slot.CLASS.key + ending
            if name == self._saved_as or not (game := progress.saved(name, SavedGame.read)):
                continue
            is_ours = game.seed in self._seeds and game.record.rules == self.work.rules
            if is_ours and not self.game:
                self.keep(game)
            if is_ours or not game.record.last.now.to_act:
                progress.keep_item(SAVED + name, None)

    def _number(self) -> int | None:
        """Which of this work's deals is on the table, from 0."""
        game = self.game
        return self._seeds.index(game.seed) if game and game.seed in self._seeds else None

    def _left(self) -> list[int]:
        tries = self.work.first_tries(self.learner)
        return [number for number in range(self.work.size) if number not in tries]

    def _deal_next(self) -> None:
        for number in self._left()[:1]:
            seed, rules = self._seeds[number], self.work.rules
            self.keep(SavedGame(GameRecord.of(Deal.shuffled(rules, seed)), seed, seat_at(rules)))
