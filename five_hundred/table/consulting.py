"""A learner's questions to the coach at one turn: *Hint*, then *Why not…?* and *The odds*."""

from collections.abc import Callable
from functools import partial

from five_hundred.engine.actions import Action
from five_hundred.engine.view import Phase, SeatView
from five_hundred.screens.coach_notes import coach_note
from five_hundred.screens.frame import Button, Note
from five_hundred.table.turn import Tip, Turn

_CHOICES = {Phase.AUCTION: "call", Phase.JOKER: "choice"}


class Consultation:
    """The coach's words go in the `turn`'s note."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._is_open = False
        self._tip: Tip | None = None
        self._odds: Note | None = None
        # The cards that were marked before the learner began to ask about others.
        self._marked = ""

    def ask(self, advise: Callable[[SeatView], Tip]) -> None:
        """Asks for a hint."""
        self._is_open = True
        self.turn.think(partial(self._hear, advise))

    def buttons(self) -> tuple[Button, ...]:
        """What can be asked next. While there is anything, the table's other buttons make way."""
        if not (self._is_open and (tip := self._tip)):
            return ()
        if self.turn.on_query:
            return (Button("Back to the game", partial(self._go_back, tip), main=True),)
        buttons = []
        if tip.why_not:
            buttons.append(Button("Why not…?", partial(self._invite, tip.why_not), key="why not"))
        if self._odds and self.turn.note is self._odds:
            buttons.append(Button("The hint", partial(self.turn.say, tip.note), key="the odds"))
        elif tip.odds:
            buttons.append(
                Button("The odds", partial(self.turn.think, partial(self._quote, tip.odds)))
            )
        return (*buttons, Button("Close", self._close))

    def _close(self) -> None:
        self._is_open = False
        self.turn.say(None)

    def _hear(self, advise: Callable[[SeatView], Tip]) -> Note:
        self._tip = self._tip or advise(self.turn.view)
        self.turn.suggested = self._tip.action
        return self._tip.note

    def _quote(self, odds: Callable[[], Note]) -> Note:
        self._odds = self._odds or odds()
        return self._odds

    def _go_back(self, tip: Tip) -> None:
        self.turn.on_query = self.turn.leading_joker = None
        self.turn.return_to(self._marked)
        self.turn.say(tip.note)

    def _invite(self, why_not: Callable[[Action], Note]) -> None:
        view = self.turn.view
        how = f"Press any other {_CHOICES.get(view.phase, 'card')}"
        if view.phase is Phase.DISCARD:
            how = f"Mark any {view.rules.kitty_size} cards"
        invitation = f"{how} to hear what I think. Nothing is played until you go back to the game."
        self._marked = self.turn.bookmark
        self.turn.say(coach_note("Why not…?", invitation))
        self.turn.on_query = lambda action: self.turn.think(partial(why_not, action))
        self.turn.query_the_marks()
