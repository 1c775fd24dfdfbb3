"""A single deal with trumps, for a learner who has never played one."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from five_hundred.engine.cards import Suit
from five_hundred.engine.deal import Deal
from five_hundred.players import Player
from five_hundred.players.club import Club
from five_hundred.records.deals import GameRecord
from five_hundred.teaching.counting import own_tricks
from five_hundred.teaching.course import FIRST_DEAL
from five_hundred.teaching.frames import Button, Download, Frame, Note
from five_hundred.teaching.layouts import YOU
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.mastery import Attempt
from five_hundred.teaching.table import felt
from five_hundred.teaching.table.dealing import LAST_TRICK, OPEN_HANDS, REVIEW, UNDO, AtTheTable
from five_hundred.teaching.table.settings import AIDS, SavedGame


class FirstDeal(AtTheTable):
    suits_only = True

    def __init__(self, learner: Learner, *, coached: bool) -> None:
        super().__init__(learner)
        self.coached, self.slips = coached, 0

    @property
    def slot(self) -> str:
        return "game/coached" if self.coached else "game/unaided"

    @property
    def aids(self) -> felt.Aids:
        return tuple(AIDS) if self.coached else ("sort",)

    def opponent(self) -> Player:
        return Club(suits_only=True)

    def welcome(self) -> Frame:
        words = (
            "The coach suggests each choice, and says why. Take its advice or try your own idea."
            if self.coached
            else "No hints, no undo and no marked cards. An illegal card is still refused."
        )
        title = "With the coach" if self.coached else "On your own"
        return Frame(title, note=Note(lines=(words,)), buttons=(Button("deal", "Deal", main=True),))

    def frame(self) -> Frame:
        frame, game = super().frame(), self.game
        if self.screen or not game:
            return frame
        turn = self.turn(game)
        if self.coached and turn.mine and not turn.lit:
            # The table is drawn first, and the advice follows.
            return replace(frame, wait=1)
        if not (self.coached or turn.view.to_act) and frame.note and self.slips:
            words = "You tried a bid or card that was not allowed. Play a deal with none to finish."
            return replace(frame, note=replace(frame.note, lines=(*frame.note.lines, words)))
        return frame

    def go(self, game: SavedGame) -> None:
        turn = self.turn(game)
        return self.hint(turn) if turn.mine else super().go(game)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        before = self.game
        turn = self.turn(before) if before else None
        super().press(key, typed)
        if turn and turn.broke_a_rule:
            self.slips, turn.broke_a_rule = self.slips + 1, False
        now = self.game.record.last.now if self.game else None
        if turn and turn.view.to_act and now and now.play and not now.to_act:
            self.learner.progress.add(Attempt(not self.slips, self.coached, skill=FIRST_DEAL))
        return None

    def buttons(self, game: SavedGame) -> list[Button]:
        view = self.turn(game).view
        if view.to_act:
            # Only what can be used, so that the coach's advice fits on a phone.
            undoable = self.coached and bool(game.record.last.turns_of(game.seat))
            last = [Button(LAST_TRICK, "Last trick")] if view.tricks else []
            return [Button(UNDO, "Undo")] * undoable + last
        return [
            Button(REVIEW, "Review", main=True),
            Button(OPEN_HANDS, "Open hands"),
            Button("deal", "Another deal"),
        ]

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        rules = replace(self.learner.rules, all_pass="next dealer", players=4)
        seed = (
            f"{self.game.seed}+"[-40:]
            if self.game and self.learner.class_seed
            else self.learner.new_seed()
        )
        dealer = rules.table.clockwise_from(YOU)[-1]
        deals = (Deal.shuffled(rules, f"{seed}/{self.slot}/{n}", dealer=dealer) for n in count())
        # A hand worth a bid, so that the learner meets the kitty.
        deal = next(d for d in deals if max(own_tricks(d.hands[YOU], s) for s in Suit) in (5, 6))
        self.keep(SavedGame(GameRecord.of(deal), seed, YOU))
        self.slips = 0
        return None
