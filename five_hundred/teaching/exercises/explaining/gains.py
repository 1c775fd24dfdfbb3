"""What a right card keeps. Each reason's fields are cards in the winning line."""

from dataclasses import dataclass

from five_hundred.teaching.exercises.explaining.lines import Played
from five_hundred.teaching.exercises.explaining.naming import CardNames, acts, later, who


@dataclass(frozen=True)
class Gain:
    """Why South's `choice` works. `played` is the card that makes the difference."""

    choice: Played
    played: Played

    @property
    def last_trick(self) -> int:
        """The number of the latest trick that it speaks of."""
        return max(named.number for named in vars(self).values() if isinstance(named, Played))

    def told(self, names: CardNames) -> str:
        """The sentence, without its first capital."""
        return f"{names.card(self.choice)} works: {self._because(names)}."

    def _because(self, names: CardNames) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Draws(Gain):
    """Our trump lead takes out an opponent's trump. Our `saved` card, if any, then wins."""

    saved: Played | None = None

    def _because(self, names: CardNames) -> str:
        theirs = self.played
        drawer = "it" if theirs.is_now else f"later, {names.owned(theirs.lead)}"
        draws = f"{drawer} draws {names.owned(theirs)}"
        return f"{draws}, and then {names.owned(self.saved)} wins" if self.saved else draws


@dataclass(frozen=True)
class ClearsTheWay(Gain):
    """Our card wins, once the opponent's card that beats it in the other line has `gone`."""

    gone: Played

    def _because(self, names: CardNames) -> str:
        when = "now" if self.gone.is_now else "first"
        uses = f"{who(self.gone)} uses up {names.card(self.gone)} {when}"
        return f"{uses}, and then {names.owned(self.played)} wins"


@dataclass(frozen=True)
class Ruffs(Gain):
    """Our trump takes a trick in another suit."""

    def _because(self, names: CardNames) -> str:
        ours = self.played
        if ours == self.choice:
            return "it is a trump, and wins this trick"
        if ours.is_now:
            suit = ours.lead.suit.plural
            return f"partner has no {suit}, and wins by trumping with {names.card(ours)}"
        return f"later, {acts(ours, 'trump')} a {ours.lead.suit.singular} with {names.card(ours)}"


@dataclass(frozen=True)
class RunsOut(Gain):
    """The choice is South's last card of a suit, and South trumps that suit later."""

    def _because(self, names: CardNames) -> str:
        last = f"it is your last {self.choice.suit.singular}"
        return f"{last}, so you can trump one later with {names.card(self.played)}"


@dataclass(frozen=True)
class Captures(Gain):
    """An opponent's card is beaten or trumped by ours."""

    def _because(self, names: CardNames) -> str:
        theirs, ours = self.played, self.played.taker
        verb = "beat" if ours.suit is theirs.suit else "trump"
        if ours == self.choice:
            return f"it {verb}s {names.owned(theirs)}"
        return f"{later(ours)}{names.owned(ours)} {verb}s {names.owned(theirs)}"


@dataclass(frozen=True)
class KeepsToCapture(Gain):
    """South's wrong card is kept, and later beats or trumps an opponent's card."""

    def _because(self, names: CardNames) -> str:
        theirs, ours = self.played, self.played.taker
        verb = "beat" if ours.suit is theirs.suit else "trump"
        return f"you keep {names.card(ours)} to {verb} {names.owned(theirs)} later"


@dataclass(frozen=True)
class WhileTheyFollow(Gain):
    """Our card wins while the opponent who trumps it in the other line must still follow suit."""

    follower: Played

    def _because(self, names: CardNames) -> str:
        ours = self.played
        wins = "it wins now," if ours == self.choice else f"{names.owned(ours)} wins"
        return f"{wins} while {who(self.follower)} still has a {ours.suit.singular}"


@dataclass(frozen=True)
class PlaysAfter(Gain):
    """Our card wins, because the opponent who could beat it has played `before` it."""

    before: Played

    def _because(self, names: CardNames) -> str:
        ours = self.played
        after = f"{acts(ours, 'play')} after {who(self.before)}"
        return f"{later(ours)}{after}, and {names.card(ours)} wins"


@dataclass(frozen=True)
class WinsNow(Gain):
    """Our card takes this trick."""

    def _because(self, names: CardNames) -> str:
        if self.played == self.choice:
            return "it wins this trick"
        return f"partner wins this trick with {names.card(self.played)}"


@dataclass(frozen=True)
class GetsToLead(Gain):
    """Our card is led to a later trick and takes it. Its holder came in with the `entry`."""

    entry: Played

    def _because(self, names: CardNames) -> str:
        ours = self.played
        if self.entry == self.choice:
            return f"it wins, and then you can lead {names.card(ours)} and win again"
        gets_in = f"{acts(ours, 'get')} the lead with {names.card(self.entry)}"
        return f"{gets_in}, and then {names.card(ours)} wins"


@dataclass(frozen=True)
class IsLedTo(Gain):
    """Our card takes a later trick, when somebody else leads its suit."""

    def _because(self, names: CardNames) -> str:
        ours = self.played
        return (
            f"later, {acts(ours.lead, 'lead')} a {ours.suit.singular}, and {names.owned(ours)} wins"
        )


@dataclass(frozen=True)
class Ducks(Gain):
    """In South's misère, a low card loses its trick: this one, or a later one."""

    def _because(self, names: CardNames) -> str:
        ours = self.played
        if ours.is_now:
            return f"it loses to {names.owned(ours.taker)}"
        return f"you keep {names.card(ours)} to play under {names.owned(ours.taker)} later"


@dataclass(frozen=True)
class Sheds(Gain):
    """In South's misère, the card that would have had to win falls on a trick that it loses."""

    def _because(self, names: CardNames) -> str:
        ours = self.played
        if ours.is_now and ours.is_discard:
            return f"you have no {ours.lead.suit.plural}, so you can throw it away now"
        if ours.is_now:
            return f"you get rid of it now, under {names.owned(ours.taker)}"
        if ours.is_discard:
            return f"you can throw {names.card(ours)} away later, on a {ours.lead.suit.singular}"
        return f"you get rid of {names.card(ours)} later, under {names.owned(ours.taker)}"


@dataclass(frozen=True)
class Traps(Gain):
    """The misère's contractor has no card that loses a trick: this one, or a later one."""

    def _because(self, names: CardNames) -> str:
        theirs, lead = self.played, self.played.lead
        has_to = f"{who(theirs)} has to win"
        if theirs.is_now:
            return f"{has_to} this trick with {names.card(theirs)}"
        leads = f"{acts(lead, 'lead')} {names.card(lead)}"
        return f"later, {leads}, and {has_to} with {names.card(theirs)}"


@dataclass(frozen=True)
class StripsGuard(Gain):
    """This trick takes a lower card, the `guard`, from the suit that traps the contractor later."""

    guard: Played

    def _because(self, names: CardNames) -> str:
        theirs = self.played
        return f"it takes out {names.owned(self.guard)}, and {names.card(theirs)} has to win later"


@dataclass(frozen=True)
class ShedsCover(Gain):
    """The `cover`, our card that the contractor hides under in the other line, goes first."""

    cover: Played

    def _because(self, names: CardNames) -> str:
        theirs, cover = self.played, self.cover
        gone = f"{acts(cover, 'get')} rid of {'it' if cover == self.choice else names.card(cover)}"
        return f"{gone}, and later {who(theirs)} has to win with {names.card(theirs)}"
