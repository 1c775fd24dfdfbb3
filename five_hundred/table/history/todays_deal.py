"""The page Today's deal: one deal, and then the learner's result beside the computer's."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from five_hundred.engine.rules import Rules
from five_hundred.engine.words import gain
from five_hundred.players import Player, player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.screens.rows import YOU
from five_hundred.screens.seating import empty_felt
from five_hundred.table import results
from five_hundred.table.base_table import ANALYSE, REVIEW, TRICK_MS, BaseTable
from five_hundred.table.history import daily
from five_hundred.table.history.game_words import day_words, deal_result
from five_hundred.table.history.kept_game import KeptDeal
from five_hundred.table.history.rivals import OTHERS, Rivals, margin
from five_hundred.table.saved import SavedGame, Slot

DEAL = "deal"
TITLE = "Today’s deal"


class TodaysDeal(BaseTable):
    """The deal of the learner's date, with no hints and no undo, so that results compare.

    A deal that has been begun stays on the table past midnight, until it is finished or given up.
    """

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        self._rivals: Rivals | None = None
        game = super().game
        # An earlier day's deal that is finished, or was never touched, makes way for today's.
        self._passed_over = None
        if game and not self._is_todays(game):
            deal = game.record.last
            if not (deal.now.to_act and deal.turns_of(game.seat)):
                self._passed_over = game

    @property
    def slot(self) -> Slot:
        return Slot.TODAY

    @property
    def game(self) -> SavedGame | None:
        game = super().game
        return None if game == self._passed_over else game

    @property
    def rules_in_use(self) -> Rules:
        return daily.RULES

    @property
    def today(self) -> date:
        """The learner's date."""
        progress = self.learner.progress
        return progress.day_of(progress.clock())

    def opponent(self) -> Player:
        return player(OTHERS)

    def welcome(self) -> Frame:
        lines = ["Everybody gets the same cards today, and one try. Can you beat the computer?"]
        if self.learner.rules != daily.RULES:
            lines.append("It uses the Australian rules for four players, not your table’s.")
        buttons = (Button(DEAL, "Deal", main=True),)
        felt = empty_felt(daily.RULES, YOU)
        return Frame(TITLE, note=Note(lines=tuple(lines)), buttons=buttons, felt=felt)

    def buttons(self, game: SavedGame) -> list[Button]:
        is_over, is_todays = not game.record.last.now.to_act, self._is_todays(game)
        buttons = [] if is_todays else [Button(DEAL, TITLE, main=is_over)]
        if is_over:
            buttons += [Button(REVIEW, "Look back", main=is_todays), Button(ANALYSE, "Analyse")]
        return buttons

    def frame(self) -> Frame:
        game = self.game
        if self.screen or not game:
            return super().frame()
        if not game.record.last.now.to_act:
            return self._result(game)
        frame = super().frame()
        if self._is_todays(game):
            return frame
        return replace(frame, facts=(f"**{self._name(game)}**", *frame.facts))

    def go(self, game: SavedGame) -> None:
        if game.record.last.now.to_act:
            super().go(game)
        elif not self._rivals_for(game).done:
            self._rivals_for(game).step()

    def choose(self, key: str, typed: Mapping[str, str]) -> None:
        game = self.game
        if key != DEAL:
            return
        if game and game.record.last.now.to_act:
            self.ask_first("Leave this deal for today’s?", "Yes, today’s deal", self._deal)
        else:
            self._deal()

    def _deal(self) -> None:
        today = self.today
        self._passed_over = None
        self.keep(SavedGame(GameRecord.of(daily.deal_of(today)), daily.seed_of(today), YOU))

    def _is_todays(self, game: SavedGame) -> bool:
        return daily.day_of(game.seed) == self.today

    def _name(self, game: SavedGame) -> str:
        day = daily.day_of(game.seed)
        return f"Deal of {day_words(day)}" if day else "An earlier deal"

    def _rivals_for(self, game: SavedGame) -> Rivals:
        if not self._rivals or self._rivals.seed != game.seed:
            self._rivals = Rivals(game)
        return self._rivals

    def _result(self, game: SavedGame) -> Frame:
        rivals, yours = self._rivals_for(game), game.record.last
        if not rivals.done:
            # The last trick stays in view meanwhile.
            note = Note(lines=("The computer is playing your cards.",))
            wait = 1 if rivals.begun else TRICK_MS
            return replace(super().frame(), note=note, buttons=(), wait=wait)
        mine = margin(yours.now, game.seat)
        standings = [
            _standing(mine - margin(deal.now, game.seat), level.title())
            for level, deal in rivals.deals.items()
        ]
        line = f"500, {self._name(game).replace('Deal', 'deal')}: {', '.join(standings)}."
        players = {"You": yours} | {level.title(): deal for level, deal in rivals.deals.items()}
        view = self.turn(game).view
        scoring = SidePanel("Your score", lines=results.itemised(game.record, view).lines)
        return Frame(
            f"{deal_result(KeptDeal.of(yours, game.seat))}.",
            note=Note(lines=(f"You are {' and '.join(standings)}.",)),
            buttons=tuple(self.buttons(game)),
            # Only points ahead or behind are shared, since a contract would give the cards away.
            share=f"today?\n{line}",
            panels=(_comparison(players, game.seat), scoring),
        )


def _standing(ahead: int, rival: str) -> str:
    if not ahead:
        return f"level with {rival}"
    return f"{ahead} ahead of {rival}" if ahead > 0 else f"{-ahead} behind {rival}"


def _comparison(players: Mapping[str, DealRecord], seat: str) -> SidePanel:
    table = [("In your seat", "Result", "Points")]
    for name, deal in players.items():
        table.append((name, results.contract_result(deal.now), gain(margin(deal.now, seat))))
    words = "Points are your side’s less the other side’s."
    return SidePanel("With the same cards", table=tuple(table), lines=(words,), leading=True)
