"""What a right card keeps. Each reason's fields are cards in the winning line."""

from dataclasses import dataclass

from five_hundred.engine.words import Reason
from five_hundred.teaching.exercises.explaining.lines import Played
from five_hundred.teaching.exercises.explaining.naming import acts, later, owned, who


@dataclass(frozen=True)
class Gain(Reason):
    """Why South's `choice` works. `played` is the card that makes the difference."""

    choice: Played
    played: Played

    @property
    def last_trick(self) -> int:
        """The number of the latest trick that it speaks of."""
        return max(named.number for named in vars(self).values() if isinstance(named, Played))

    def _words(self) -> str:
        return f"{self.choice.card.label} works: {self._because()}."

    def _because(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Draws(Gain):
    """Our trump lead takes out an opponent's trump. Our `saved` card, if any, then wins."""

    saved: Played | None = None

    def _because(self) -> str:
        theirs = self.played
        draws = f"it draws {owned(theirs)}"
        if not theirs.is_now:
            lead = theirs.lead
            draws = f"later, {owned(lead)} draws {owned(theirs)}"
        return f"{draws}, and then {owned(self.saved)} wins" if self.saved else draws


@dataclass(frozen=True)
class ClearsTheWay(Gain):
    """Our card wins, once the opponent's card that beats it in the other line has `gone`."""

    gone: Played

    def _because(self) -> str:
        when = "now" if self.gone.is_now else "first"
        uses = f"{who(self.gone)} uses up {self.gone.card.label} {when}"
        return f"{uses}, and then {owned(self.played)} wins"


@dataclass(frozen=True)
class Ruffs(Gain):
    """Our trump takes a trick in another suit."""

    def _because(self) -> str:
        ours = self.played
        if ours == self.choice:
            return "it is a trump, and wins this trick"
        if ours.is_now:
            suit = ours.lead.suit.plural
            return f"partner has no {suit}, and wins by trumping with {ours.card.label}"
        return f"later, {acts(ours, 'trump')} a {ours.lead.suit.singular} with {ours.card.label}"


@dataclass(frozen=True)
class RunsOut(Gain):
    """The choice is South's last card of a suit, and South trumps that suit later."""

    def _because(self) -> str:
        last = f"it is your last {self.choice.suit.singular}"
        return f"{last}, so you can trump one later with {self.played.card.label}"


@dataclass(frozen=True)
class Captures(Gain):
    """An opponent's card is beaten or trumped by ours."""

    def _because(self) -> str:
        theirs, ours = self.played, self.played.taker
        verb = "beat" if ours.suit is theirs.suit else "trump"
        if ours == self.choice:
            return f"it {verb}s {owned(theirs)}"
        return f"{later(ours)}{owned(ours)} {verb}s {owned(theirs)}"


@dataclass(frozen=True)
class KeepsToCapture(Gain):
    """South's wrong card is kept, and later beats or trumps an opponent's card."""

    def _because(self) -> str:
        theirs, ours = self.played, self.played.taker
        verb = "beat" if ours.suit is theirs.suit else "trump"
        return f"you keep {ours.card.label} to {verb} {owned(theirs)} later"


@dataclass(frozen=True)
class WhileTheyFollow(Gain):
    """Our card wins while the opponent who trumps it in the other line must still follow suit."""

    follower: Played

    def _because(self) -> str:
        ours = self.played
        wins = "it wins now," if ours == self.choice else f"{owned(ours)} wins"
        return f"{wins} while {who(self.follower)} still has a {ours.suit.singular}"


@dataclass(frozen=True)
class PlaysAfter(Gain):
    """Our card wins, because the opponent who could beat it has played `before` it."""

    before: Played

    def _because(self) -> str:
        ours = self.played
        after = f"{acts(ours, 'play')} after {who(self.before)}"
        return f"{later(ours)}{after}, and {ours.card.label} wins"


@dataclass(frozen=True)
class WinsNow(Gain):
    """Our card takes this trick."""

    def _because(self) -> str:
        if self.played == self.choice:
            return "it wins this trick"
        return f"partner wins this trick with {self.played.card.label}"


@dataclass(frozen=True)
class GetsToLead(Gain):
    """Our card is led to a later trick and takes it. Its holder came in with the `entry`."""

    entry: Played

    def _because(self) -> str:
        ours = self.played
        if self.entry == self.choice:
            return f"it wins, and then you can lead {ours.card.label} and win again"
        gets_in = f"{acts(ours, 'get')} the lead with {self.entry.card.label}"
        return f"{gets_in}, and then {ours.card.label} wins"


@dataclass(frozen=True)
class IsLedTo(Gain):
    """Our card takes a later trick, when somebody else leads its suit."""

    def _because(self) -> str:
        ours = self.played
        return f"later, {acts(ours.lead, 'lead')} a {ours.suit.singular}, and {owned(ours)} wins"


@dataclass(frozen=True)
class Ducks(Gain):
    """In South's misère, a low card loses its trick: this one, or a later one."""

    def _because(self) -> str:
        ours = self.played
        if ours.is_now:
            return f"it loses to {owned(ours.taker)}"
        return f"you keep {ours.card.label} to play under {owned(ours.taker)} later"


@dataclass(frozen=True)
class Sheds(Gain):
    """In South's misère, the card that would have had to win falls on a trick that it loses."""

    def _because(self) -> str:
        ours = self.played
        if ours.is_now and ours.is_discard:
            return f"you have no {ours.lead.suit.plural}, so you can throw it away now"
        if ours.is_now:
            return f"you get rid of it now, under {owned(ours.taker)}"
        if ours.is_discard:
            return f"you can throw {ours.card.label} away later, on a {ours.lead.suit.singular}"
        return f"you get rid of {ours.card.label} later, under {owned(ours.taker)}"


@dataclass(frozen=True)
class Traps(Gain):
    """The misère's contractor has no card that loses a trick: this one, or a later one."""

    def _because(self) -> str:
        theirs, lead = self.played, self.played.lead
        has_to = f"{who(theirs)} has to win"
        if theirs.is_now:
            return f"{has_to} this trick with {theirs.card.label}"
        leads = f"{acts(lead, 'lead')} {lead.card.label}"
        return f"later, {leads}, and {has_to} with {theirs.card.label}"


@dataclass(frozen=True)
class StripsGuard(Gain):
    """This trick takes a lower card, the `guard`, from the suit that traps the contractor later."""

    guard: Played

    def _because(self) -> str:
        theirs = self.played
        return f"it takes out {owned(self.guard)}, and {theirs.card.label} has to win later"


@dataclass(frozen=True)
class ShedsCover(Gain):
    """The `cover`, our card that the contractor hides under in the other line, goes first."""

    cover: Played

    def _because(self) -> str:
        theirs, cover = self.played, self.cover
        gone = f"{acts(cover, 'get')} rid of {'it' if cover == self.choice else cover.card.label}"
        return f"{gone}, and later {who(theirs)} has to win with {theirs.card.label}"
