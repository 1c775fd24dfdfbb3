"""What a wrong card loses. Each reason's fields are cards in the line that follows that card."""

from dataclasses import dataclass

from five_hundred.engine.words import Reason, capital
from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.explaining.lines import Played
from five_hundred.teaching.exercises.explaining.naming import acts, later, owned, who


@dataclass(frozen=True)
class Loss(Reason):
    """Why a card fails. `played` is the card that the trouble is about."""

    played: Played

    def as_a_warning(self, slip: Played) -> str:
        """The same words for a learner who did not play `slip`."""
        return capital(f"{slip.card.label} would fail: {self._words()}")


@dataclass(frozen=True)
class Trumped(Loss):
    """Our card is of the suit led, and an opponent wins the trick with a trump."""

    def _words(self) -> str:
        ours, trump = self.played, self.played.taker
        trumps_it = f"trumps {owned(ours)} with {trump.card.label}"
        if ours.is_now:
            return f"{who(trump)} has no {ours.suit.plural}, and {trumps_it}."
        return f"later, {who(trump)} {trumps_it}."


@dataclass(frozen=True)
class Beaten(Loss):
    """Our card loses to an opponent's higher card of its suit."""

    def _words(self) -> str:
        return f"{later(self.played)}{owned(self.played)} loses to {owned(self.played.taker)}."


@dataclass(frozen=True)
class DrawnTooSoon(Loss):
    """Our trump has to follow suit, where in the winning line it trumps."""

    def _words(self) -> str:
        if self.played.is_now:
            return f"that draws {owned(self.played)} before it can trump anything."
        return f"later, {owned(self.played)} is drawn before it can trump anything."


@dataclass(frozen=True)
class ThrownAway(Loss):
    """Our card is discarded, where in the winning line it takes a trick."""

    def _words(self) -> str:
        ours = self.played
        if ours.is_now:
            return f"that wastes {owned(ours)}, which could have won a trick."
        return f"later, {owned(ours)} is thrown away on {owned(ours.lead)}."


@dataclass(frozen=True)
class Stranded(Loss):
    """Our card is discarded, because its holder never has the lead while they hold it."""

    def _words(self) -> str:
        ours = self.played
        gets = "get" if ours.seat == YOU else "gets"
        return f"then {who(ours)} never {gets} to lead {ours.card.label}, so it goes to waste."


@dataclass(frozen=True)
class SameTrick(Loss):
    """Our card falls on a trick that our side's other card takes."""

    def _words(self) -> str:
        both = f"{owned(self.played)} and {owned(self.played.taker)}"
        return f"{later(self.played)}{both} fall on the same trick, so one is wasted."


@dataclass(frozen=True)
class GivesTrick(Loss):
    """An opponent's card takes a trick, where in the winning line it takes none."""

    def _words(self) -> str:
        theirs = self.played
        how = "by trumping with" if theirs.ruffs else "with"
        which = "this trick" if theirs.is_now else "a later trick"
        return f"that lets {who(theirs)} win {which} {how} {theirs.card.label}."


@dataclass(frozen=True)
class SpentTooSoon(Loss):
    """An opponent's card takes a trick, because the card that would have beaten it is `spent`."""

    spent: Played

    def _words(self) -> str:
        theirs = self.played
        return f"with {self.spent.card.label} gone, {owned(theirs)} wins a later trick."


@dataclass(frozen=True)
class WinsAtOnce(Loss):
    """In South's misère, the card chosen takes this very trick."""

    def _words(self) -> str:
        ours = self.played
        return f"{ours.card.label} is the highest {ours.suit.singular} played, so you win a trick."


@dataclass(frozen=True)
class LeftToWin(Loss):
    """In South's misère, a later lead leaves South no card that loses."""

    def _words(self) -> str:
        ours, lead = self.played, self.played.lead
        leads = f"{acts(lead, 'lead')} {lead.card.label}"
        return f"later, {leads}, and you have to win with {ours.card.label}."


@dataclass(frozen=True)
class DangerDiscarded(Loss):
    """The misère's contractor throws away the card that the winning line traps."""

    def _words(self) -> str:
        theirs = self.played
        danger = f"their danger card, {theirs.card.label}"
        if theirs.is_now:
            return f"{who(theirs)} has no {theirs.lead.suit.plural}, and throws away {danger}."
        return f"{who(theirs)} gets time to throw away {danger}."


@dataclass(frozen=True)
class DangerCovered(Loss):
    """The misère's contractor plays the card that the winning line traps under a higher one."""

    def _words(self) -> str:
        theirs = self.played
        gets_rid = f"{who(theirs)} gets rid of {theirs.card.label}"
        return f"{later(theirs)}{gets_rid} safely, under {owned(theirs.taker)}."
