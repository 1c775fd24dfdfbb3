"""One learner at a table of computer players, for a deal: turns, hints, undo and the review."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.cards import Card
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players import Player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.screens.frame import BACK, GO, Activity, Button, Download, Frame, Note
from five_hundred.table import claims, results, seat_rows
from five_hundred.table.decisions import named
from five_hundred.table.dialog import Confirmation
from five_hundred.table.saved import PACES, SETTINGS, SavedGame, Settings, Slot
from five_hundred.table.turn import Turn

HINT = "hint"
UNDO = "undo"
CLAIM = "claim"
REVIEW = "review"
ANALYSE = "analyse"

# A finished trick stays at least this much longer than a card, so that it can be read.
TRICK_MS = 1100
# The pause before a forced card plays itself.
FORCED_MS = 700


class BaseTable(ABC):
    """What Play and the first deal share: taking turns, hints, undo and looking back.

    The game lives in the learner's progress, so a reload or another tab finds it there.
    A `screen`, while there is one, covers the table and pauses the play.
    """

    # Whether no trumps and misère are left out of the bidding.
    suits_only = False
    offers_claims = True

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.screen: Activity | None = None
        self._turn: Turn | None = None

    @property
    @abstractmethod
    def slot(self) -> Slot:
        """Which of the learner's games is on this table."""

    @abstractmethod
    def opponent(self) -> Player:
        """The computer player in every other seat."""

    @abstractmethod
    def welcome(self) -> Frame:
        """What to show before any cards are dealt."""

    @abstractmethod
    def buttons(self, game: SavedGame) -> list[Button]:
        """The buttons under the table."""

    @abstractmethod
    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        """A press of one of the subclass's own buttons."""

    @property
    def settings(self) -> Settings:
        """How the learner likes their table."""
        return self.learner.progress.saved(SETTINGS, Settings.read) or Settings()

    @property
    def aids(self) -> seat_rows.Aids:
        """The aids that are switched on."""
        return self.settings.aids

    @property
    def game(self) -> SavedGame | None:
        """The game on the table, or None before the first deal."""
        return self.learner.progress.saved(self.slot.key, SavedGame.read)

    @property
    def rules_in_use(self) -> Rules | None:
        """A game keeps the rules that it began with."""
        return self.game.record.rules if self.game else None

    def keep(self, game: SavedGame) -> None:
        """Saves `game` as the one on the table."""
        self.learner.progress.save(self.slot.key, game.written(), game)

    def ask_first(self, question: str, yes: str, deed: Callable[[], None]) -> None:
        """Covers the table with a question, before a `deed` that replaces a game or deal."""
        before = self.screen
        asked_about = self.game

        def agree() -> None:
            self.screen = None
            # Another tab may have played on since, and nobody agreed to lose that.
            if self.game == asked_about:
                deed()

        def refuse() -> None:
            self.screen = before

        self.screen = Confirmation(question, yes, agree, refuse)

    def turn(self, game: SavedGame) -> Turn:
        """The learner's view of `game`. Marked cards and notes last until the deal moves on."""
        view = game.record.last.now.seen_by(game.seat)
        if not self._turn or (self._turn.view, self._turn.aids) != (view, self.aids):
            self._turn = Turn(view, self.aids, suits_only=self.suits_only)
        return self._turn

    def plays_itself(self, view: SeatView) -> Card | None:
        """The card that is played for the learner now, if any."""
        return claims.forced_card(view) if self.settings.play_forced else None

    def frame(self) -> Frame:
        if self.screen:
            return self.screen.frame()
        if not (game := self.game):
            return self.welcome()
        turn = self.turn(game)
        view = turn.view
        frame = turn.frame()
        buttons = self.buttons(game)
        if not view.to_act:
            return replace(
                frame,
                title=results.headline(game.record, view),
                facts=(seat_rows.score(view, game.record.game.totals),),
                note=results.itemised(game.record, view),
                buttons=tuple(buttons),
            )
        pace = PACES[self.settings.pace]
        reading = TRICK_MS if view.trick and view.tricks and not view.trick.cards else 0
        if self.plays_itself(view):
            wait = FORCED_MS + reading
        elif turn.mine:
            wait = 0
            if self.offers_claims and claims.sure_winners(view):
                claim = Button(CLAIM, "Claim the rest", main=True)
                buttons = [claim, *(b for b in buttons if b.key != HINT)]
        elif pace:
            wait = pace + reading
        else:
            wait = 0
            buttons = [Button(GO, "Next", main=True), *(b for b in buttons if b.key != HINT)]
        return replace(frame, buttons=(*frame.buttons, *buttons), wait=wait)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        game = self.game
        if key == BACK:
            self.screen = None
        elif self.screen:
            return self.screen.press(key, typed)
        elif not game:
            return self.choose(key, typed)
        elif key == GO:
            self.go(game)
        elif key == HINT:
            self.hint(self.turn(game))
        elif key == UNDO:
            self.keep(replace(game, record=self.undone(game) or game.record))
        elif key == CLAIM:
            self._claim(game)
        elif key == REVIEW:
            # The coach is imported late, so that a lesson opens without waiting for the network.
            from five_hundred.table.deal_review import DealReview

            self.screen = DealReview(
                game.record.last, game.seat, self.aids, suits_only=self.suits_only
            )
        elif key == ANALYSE:
            from five_hundred.table.analysis.board import AnalysisBoard

            self.screen = AnalysisBoard.of(game.record.last, game.seat)
        elif key not in self.turn(game).frame().keys:
            return self.choose(key, typed)
        elif action := self.turn(game).press(key):
            self.act(game, action)
        return None

    def go(self, game: SavedGame) -> None:
        """Makes the computer's next move, or plays the learner's forced card."""
        if card := self.plays_itself(self.turn(game).view):
            self.act(game, card)
            return
        deal = game.record.last
        while (seat := deal.now.to_act) and seat != game.seat:
            random = Random(f"{game.seed}/{len(game.record.deals)}/{len(deal.actions)}")
            deal = deal.after(self.opponent()(deal.now.seen_by(seat), random))
            # A pause before the joker is named would show who holds it.
            if deal.now.phase is not Phase.JOKER:
                break
        self.keep(replace(game, record=game.record.with_last(deal)))

    def hint(self, turn: Turn) -> None:
        """Shows the coach's choice and its reason."""
        from five_hundred.players.coach.advising import hint

        choice = hint(turn.view, Random(0), suits_only=self.suits_only)
        headline = f"The coach suggests {named(choice.action, turn.view)}."
        turn.note = Note(headline, (choice.reason,), tone="coach")
        turn.suggested = choice.action

    def act(self, game: SavedGame, action: Action) -> None:
        """Takes the learner's action, which must be legal."""
        self.keep(replace(game, record=game.record.with_last(game.record.last.after(action))))

    def _claim(self, game: SavedGame) -> None:
        if leads := claims.sure_winners(self.turn(game).view):
            deal = claims.claimed(game.record.last, leads)
            self.keep(replace(game, record=game.record.with_last(deal)))

    def undone(self, game: SavedGame) -> GameRecord | None:
        """The game just before the learner's latest action, even if that was in an earlier deal.

        A card that plays itself is passed over, or it would only be played again.
        """
        deals = game.record.deals
        for count in range(len(deals), 0, -1):
            deal = deals[count - 1]
            for turn in reversed(deal.turns_of(game.seat)):
                if not self.plays_itself(deal.states[turn].seen_by(game.seat)):
                    return GameRecord((*deals[: count - 1], deal.first(turn)))
        return None
