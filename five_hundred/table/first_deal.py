"""A single deal with trumps, for a learner who has never played one."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from itertools import count

from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.players import Player
from five_hundred.players.club import Club
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.screens.frame import Button, Download, Frame, Note
from five_hundred.screens.rows import YOU
from five_hundred.table import seat_rows
from five_hundred.table.base_table import ANALYSE, REVIEW, UNDO, BaseTable
from five_hundred.table.dialog import OtherRules
from five_hundred.table.saved import AIDS, SavedGame, Slot
from five_hundred.teaching.course import DEFENCE, FIRST_DEAL
from five_hundred.teaching.reference.three_line_rule import own_tricks
from five_hundred.teaching.study.trail import Trail

SLIPPED = "You tried a bid or card that was not allowed. Play a deal with none to finish."


class Stage(Enum):
    """How far a first deal has got."""

    NOT_DEALT = auto()
    # The table is drawn first, and the coach's advice follows.
    ADVICE_DUE = auto()
    PLAYING = auto()
    THROWN_IN = auto()
    PLAYED_OUT = auto()


class FirstDeal(BaseTable):
    """Lesson 8's table. A deal that is played out counts as an answer: right, if it had no slip."""

    suits_only = True
    # A beginner learns more by playing every trick.
    offers_claims = False
    # What the deal counts towards on the path.
    goal = ""

    def __init__(self, learner: Learner, *, coached: bool) -> None:
        super().__init__(learner)
        self.coached = coached
        # An earlier release's *Start again* kept a finished deal, and forgot its answer.
        self._uncounted: SavedGame | None = None
        if self.stage is Stage.PLAYED_OUT and not self._has_counted():
            self._uncounted = self.game
        if (rules := self.rules_in_use) and self.game and self.game.record.last.now.to_act:
            self.screen = OtherRules("deal", rules, self.table_rules, self._ask_to_deal)

    @property
    def slot(self) -> Slot:
        return Slot.COACHED if self.coached else Slot.UNAIDED

    @property
    def game(self) -> SavedGame | None:
        game = super().game
        return None if game is self._uncounted else game

    def _has_counted(self) -> bool:
        deals = self.learner.progress.tally(Trail).deals
        defending = self.goal == DEFENCE
        return any((aided, goal == DEFENCE) == (self.coached, defending) for goal, aided in deals)

    @property
    def stage(self) -> Stage:
        """Worked out from the saved game, so that it is right after a reload."""
        if not self.game:
            return Stage.NOT_DEALT
        turn = self.turn(self.game)
        if not turn.view.to_act:
            return Stage.PLAYED_OUT if turn.view.play else Stage.THROWN_IN
        if self.coached and turn.mine and not turn.suggested:
            return Stage.ADVICE_DUE
        return Stage.PLAYING

    @property
    def aids(self) -> seat_rows.Aids:
        return tuple(AIDS) if self.coached else ("sort",)

    def plays_itself(self, view: SeatView) -> Card | None:
        """Following suit is being learned here, so Play's setting does not apply."""
        return None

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
        frame = super().frame()
        game = self.game
        if self.screen or not game:
            return frame
        if self.stage is Stage.ADVICE_DUE:
            return replace(frame, wait=1)
        if self.stage is Stage.PLAYED_OUT and game.slipped and not self.coached and frame.note:
            return replace(frame, note=replace(frame.note, lines=(*frame.note.lines, SLIPPED)))
        return frame

    def go(self, game: SavedGame) -> None:
        if self.stage is Stage.ADVICE_DUE:
            self.hint(self.turn(game))
        else:
            super().go(game)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        before = self.stage
        super().press(key, typed)
        if not (game := self.game):
            return None
        if self.turn(game).broke_a_rule and not game.slipped:
            self.keep(replace(game, slipped=True))
        if self.stage is Stage.PLAYED_OUT and before is not Stage.PLAYED_OUT:
            attempt = Attempt(not game.slipped, self.coached, skill=FIRST_DEAL, goal=self.goal)
            self.learner.progress.add(attempt)
        return None

    def buttons(self, game: SavedGame) -> list[Button]:
        if self.stage in (Stage.THROWN_IN, Stage.PLAYED_OUT):
            return [
                Button(REVIEW, "Look back", main=True),
                Button(ANALYSE, "Analyse"),
                Button("deal", "Another deal"),
            ]
        # Only what can be used, so that the coach's advice fits on a phone.
        if self.coached and game.record.last.turns_of(game.seat):
            return [Button(UNDO, "Undo")]
        return []

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        if self.stage is Stage.NOT_DEALT:
            self.deal_afresh()
        else:
            self._ask_to_deal()
        return None

    def _ask_to_deal(self) -> None:
        self.ask_first("Deal again? This deal will go.", "Yes, deal", self.deal_afresh)

    @property
    def table_rules(self) -> Rules:
        """The learner's rules, for four players who never play a deal that has no trumps."""
        return replace(self.learner.rules, all_pass="next dealer", players=4)

    @property
    def rules_in_use(self) -> Rules | None:
        rules = super().rules_in_use
        return None if rules == self.table_rules else rules

    def deal_afresh(self) -> None:
        """Replaces whatever is on the table with a new deal."""
        seed = self.learner.new_seed(after=self.game.seed if self.game else "")
        self.keep(SavedGame(self.start(seed), seed, YOU))

    def start(self, seed: str) -> GameRecord:
        """A deal in which the learner calls first, with a hand that is worth a bid."""
        rules = self.table_rules
        dealer = rules.table.clockwise_from(YOU)[-1]
        deals = (
            Deal.shuffled(rules, f"{seed}/{self.slot.key}/{n}", dealer=dealer) for n in count()
        )
        return GameRecord.of(next(filter(self.suits_the_lesson, deals)))

    def suits_the_lesson(self, deal: Deal) -> bool:
        """Whether the learner's hand is worth a bid."""
        return max(own_tricks(deal.hands[YOU], suit) for suit in Suit) in (5, 6)
