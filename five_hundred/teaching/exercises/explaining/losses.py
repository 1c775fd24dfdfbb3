"""What a wrong card loses. Each reason's fields are cards in the line that follows that card."""

from dataclasses import dataclass

from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.explaining.lines import Played
from five_hundred.teaching.exercises.explaining.naming import CardNames, acts, later, who


@dataclass(frozen=True)
class Loss:
    """Why a card fails. `played` is the card that the trouble is about."""

    played: Played

    def told(self, names: CardNames) -> str:
        """The sentence, without its first capital."""
        raise NotImplementedError


@dataclass(frozen=True)
class Trumped(Loss):
    """Our card is of the suit led, and an opponent wins the trick with a trump."""

    def told(self, names: CardNames) -> str:
        ours, trump = self.played, self.played.taker
        trumps_it = f"trumps {names.owned(ours)} with {names.card(trump)}"
        if ours.is_now:
            return f"{who(trump)} has no {ours.suit.plural}, and {trumps_it}."
        return f"later, {who(trump)} {trumps_it}."


@dataclass(frozen=True)
class Beaten(Loss):
    """Our card loses to an opponent's higher card of its suit."""

    def told(self, names: CardNames) -> str:
        ours = self.played
        return f"{later(ours)}{names.owned(ours)} loses to {names.owned(ours.taker)}."


@dataclass(frozen=True)
class DrawnTooSoon(Loss):
    """Our trump has to follow suit, where in the winning line it trumps."""

    def told(self, names: CardNames) -> str:
        if self.played.is_now:
            return f"that draws {names.owned(self.played)} before it can trump anything."
        return f"later, {names.owned(self.played)} is drawn before it can trump anything."


@dataclass(frozen=True)
class ThrownAway(Loss):
    """Our card is discarded, where in the winning line it takes a trick."""

    def told(self, names: CardNames) -> str:
        ours = self.played
        if ours.is_now:
            return f"that wastes {names.owned(ours)}, which could have won a trick."
        return f"later, {names.owned(ours)} is thrown away on {names.owned(ours.lead)}."


@dataclass(frozen=True)
class Stranded(Loss):
    """Our card is discarded, because its holder never has the lead while they hold it."""

    def told(self, names: CardNames) -> str:
        ours = self.played
        gets = "get" if ours.seat == YOU else "gets"
        return f"then {who(ours)} never {gets} to lead {names.card(ours)}, so it goes to waste."


@dataclass(frozen=True)
class SameTrick(Loss):
    """Our card falls on a trick that our side's other card takes."""

    def told(self, names: CardNames) -> str:
        both = f"{names.owned(self.played)} and {names.owned(self.played.taker)}"
        return f"{later(self.played)}{both} fall on the same trick, so one is wasted."


@dataclass(frozen=True)
class GivesTrick(Loss):
    """An opponent's card takes a trick, where in the winning line it takes none."""

    def told(self, names: CardNames) -> str:
        theirs = self.played
        how = "by trumping with" if theirs.ruffs else "with"
        which = "this trick" if theirs.is_now else "a later trick"
        return f"that lets {who(theirs)} win {which} {how} {names.card(theirs)}."


@dataclass(frozen=True)
class SpentTooSoon(Loss):
    """An opponent's card takes a trick, because the card that would have beaten it is `spent`."""

    spent: Played

    def told(self, names: CardNames) -> str:
        theirs = self.played
        return f"with {names.card(self.spent)} gone, {names.owned(theirs)} wins a later trick."


@dataclass(frozen=True)
class WinsAtOnce(Loss):
    """In South's misère, the card chosen takes this very trick."""

    def told(self, names: CardNames) -> str:
        ours = self.played
        highest = f"the highest {ours.suit.singular} played"
        return f"{names.card(ours)} is {highest}, so you win a trick."


@dataclass(frozen=True)
class LeftToWin(Loss):
    """In South's misère, a later lead leaves South no card that loses."""

    def told(self, names: CardNames) -> str:
        ours, lead = self.played, self.played.lead
        leads = f"{acts(lead, 'lead')} {names.card(lead)}"
        return f"later, {leads}, and you have to win with {names.card(ours)}."


@dataclass(frozen=True)
class DangerDiscarded(Loss):
    """The misère's contractor throws away the card that the winning line traps."""

    def told(self, names: CardNames) -> str:
        theirs = self.played
        danger = f"their danger card, {names.card(theirs)}"
        if theirs.is_now:
            return f"{who(theirs)} has no {theirs.lead.suit.plural}, and throws away {danger}."
        return f"{who(theirs)} gets time to throw away {danger}."


@dataclass(frozen=True)
class DangerCovered(Loss):
    """The misère's contractor plays the card that the winning line traps under a higher one."""

    def told(self, names: CardNames) -> str:
        theirs = self.played
        gets_rid = f"{who(theirs)} gets rid of {names.card(theirs)}"
        return f"{later(theirs)}{gets_rid} safely, under {names.owned(theirs.taker)}."
