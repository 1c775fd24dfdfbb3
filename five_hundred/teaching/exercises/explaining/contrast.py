"""Why a card fails, found by setting the line that follows it beside a line that wins.

Say that hearts are trumps, and South leads A♠ where A♥ was right. In the winning line A♠ takes a
trick and West's 5♥ does not. In the losing line it is the other way round. So those two cards are
the story: "West has no spades, and trumps your A♠ with 5♥. A♥ works: it draws West's 5♥, and then
your A♠ wins."
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from five_hundred.engine.cards import Card
from five_hundred.engine.words import Reason, capital
from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.explaining import gains, in_misere, losses, with_trumps
from five_hundred.teaching.exercises.explaining.gains import Gain
from five_hundred.teaching.exercises.explaining.lines import Line, natural_card, played_out
from five_hundred.teaching.exercises.explaining.losses import Loss
from five_hundred.teaching.exercises.explaining.naming import CardNames

if TYPE_CHECKING:
    from five_hundred.players.principles.principle import Principle

# By a principle's id, the stories that show it at work. It can also be right by accident.
SHOWN_BY: dict[str, set[type[Loss | Gain]]] = {
    "draw-trumps": {gains.Draws},
    "lead-to-ruff": {gains.Ruffs},
    "stop-drawing": {losses.DrawnTooSoon},
    "take-winners": {gains.WhileTheyFollow, gains.WinsNow},
    "now-highest": {gains.WhileTheyFollow, gains.WinsNow},
    "partners-trick": {losses.SameTrick},
    "win-cheaply": {losses.SpentTooSoon, gains.KeepsToCapture},
    "trump-it": {gains.Ruffs, gains.Captures},
    "third-hand-high": {losses.Beaten, losses.GivesTrick},
    "play-low": {losses.SpentTooSoon, gains.IsLedTo, gains.GetsToLead},
    "throw-a-loser": {losses.ThrownAway},
    "highest-loser": {gains.Sheds, gains.Ducks},
    "get-under": {gains.Traps},
    "shed-highest": {gains.ShedsCover},
    "weak-suit": {gains.Traps, gains.StripsGuard},
}


@dataclass(frozen=True)
class Contrast(Reason):
    """A wrong card beside a right one: their two lines, what is lost and what is kept."""

    wrong: Line
    right: Line
    loss: Loss
    gain: Gain

    def _words(self) -> str:
        names = self._names()
        return f"{capital(self.loss.told(names))} {capital(self.gain.told(names))}"

    @cached_property
    def principle(self) -> Principle | None:
        """The one that is for the right card and against the wrong one, for this reason."""
        # Imported here so that a lesson with no puzzle does not load the catalogue.
        from five_hundred.teaching.exercises.by_principle import telling_apart

        kinds = {type(self.loss), type(self.gain)}
        apart = telling_apart(self.right.start, self.right.cards[0], self.wrong.cards[0])
        return next((each for each in apart if kinds & SHOWN_BY.get(each.id, set())), None)

    @property
    def headline(self) -> str:
        """For the wrong card, after the principle that it breaks."""
        slips = capital(f"{self.wrong.cards[0].label} lets it slip.")
        terms = self.right.start.play.rules.terms
        return f"{self.principle.saying_in(terms)}. {slips}" if self.principle else slips

    @property
    def praise(self) -> str:
        """The same for a learner who chose the right card: why it works, and what they avoided."""
        names = self._names()
        works = self.gain.told(names)
        warning = f"{names.card(self.wrong.choice)} would fail: {self.loss.told(names)}"
        return f"{capital(works)} {capital(warning)}"

    @property
    def plan(self) -> str:
        """Only why the right card works."""
        return capital(self.gain.told(self._names()))

    @cached_property
    def tricks_to_show(self) -> int:
        """How much of the winning line is worth watching: until the goal and the gain are seen."""
        ends = range(self.gain.last_trick, len(self.right.tricks))
        return 1 + next(number for number in ends if self.right.after_trick(number).result)

    def _names(self) -> CardNames:
        return CardNames(self.right.tricks[0].order)


def why_it_fails(slip: Card, endgame: Endgame) -> Contrast:
    """Why `slip`, one of the endgame's `losers`, fails where another card works."""
    first = contrast(slip, played_out(endgame, [natural_card(endgame)]))
    # If the card that makes the point could be played at once, the story is simpler that way.
    point = first.gain.played
    key_card = dict(point.trick.plays)[YOU]
    if point.is_now or key_card not in endgame.winners:
        return first
    direct = contrast(slip, played_out(endgame, [key_card]))
    return direct if direct.gain.played.number < point.number else first


def contrast(slip: Card, right: Line) -> Contrast:
    """Why `slip` loses the goal that the line `right` reaches from the same position."""
    wrong = played_out(right.start, [slip], beside=right)
    if not right.start.play.misere:
        loss, gain = with_trumps.story(wrong, right)
    elif right.start.attacking:
        loss, gain = in_misere.contractor_story(wrong, right)
    else:
        loss, gain = in_misere.defender_story(wrong, right)
    return Contrast(wrong, right, loss, gain)
