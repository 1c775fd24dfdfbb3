"""The lines of a score: each thing that wins or loses points in a deal, and its sentence."""

from dataclasses import dataclass

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.seats import SideNamer, side_name
from five_hundred.engine.terms import TableReason
from five_hundred.engine.words import counted, signed

SLAM = 250
SLAM_BONUS = 100
PER_TRICK = 10


@dataclass(frozen=True)
class ScoreLine(TableReason):
    """Some `points` that a `side` wins or loses in a deal. Its `str()` says what for."""

    side: str
    points: int

    def _words(self) -> str:
        return self.told()

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        """The sentence, with each side called by its `name`, but for the side `you`."""
        if self.side != you:
            return f"{name(self.side)} {self._deed('they')}"
        return f"{'you' if len(you) == 1 else 'your side'} {self._deed('you')}"

    def _deed(self, they: str) -> str:
        """What the side did. `they` is what to call it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Made(ScoreLine):
    """The contractors made their bid, and score its value."""

    bid: Bid
    tricks: int
    slams_count: bool = True

    def _deed(self, they: str) -> str:
        took = counted(self.tricks, "trick") if self.tricks else "no tricks"
        bid = self.terms.call(self.bid)
        words = f"bid {bid} and took {took}, so {they} score its value, {self.points}."
        if self.slams_count and self.tricks == TRICKS and self.bid.tricks < TRICKS:
            return f"{words} A slam adds nothing to a bid worth more than {SLAM}."
        return f"{words} Extra tricks add nothing." if self.tricks > self.bid.tricks else words


@dataclass(frozen=True)
class Slam(ScoreLine):
    """The contractors took all ten tricks and score more than their bid is worth."""

    bid: Bid
    instead_of: int

    def _deed(self, they: str) -> str:
        return (
            f"took all ten tricks, a slam. {they.title()} score {self.points} in place of the "
            f"{self.instead_of} that {self.bid.label} is worth."
        )


@dataclass(frozen=True)
class Failed(ScoreLine):
    """The contractors did not make their bid, and lose its value."""

    bid: Bid
    tricks: int

    def _deed(self, they: str) -> str:
        took = counted(self.tricks, "trick") if self.tricks else "no tricks"
        bid = self.terms.call(self.bid)
        return f"bid {bid} but took {took}, so {they} lose its value, {-self.points}."


@dataclass(frozen=True)
class Forfeited(Failed):
    """The contractors did not make their bid, under rules that subtract nothing."""

    def _deed(self, they: str) -> str:
        took = counted(self.tricks, "trick") if self.tricks else "no tricks"
        return f"bid {self.terms.call(self.bid)} but took {took}, so {they} score 0."


@dataclass(frozen=True)
class Awarded(ScoreLine):
    """The defenders score the value of a bid that failed."""

    bid: Bid

    def _deed(self, they: str) -> str:
        return f"beat {self.terms.call(self.bid)}, so {they} score its value, {self.points}."


@dataclass(frozen=True)
class Half(ScoreLine):
    """A contractor with a called partner. `whole` is what they would score alone."""

    whole: ScoreLine
    partner: str

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        partner = "you" if self.partner == you else name(self.partner)
        deed = f"With {partner}, {self.whole.told(name, you=you)}"
        return f"{deed} Each partner takes half: {signed(self.points)}."


@dataclass(frozen=True)
class OtherHalf(Half):
    """The holder of the called card, whose `partner` is the contractor."""

    def told(self, name: SideNamer = side_name, *, you: str = "") -> str:
        half, whole = signed(self.points), signed(self.whole.points)
        if self.partner == you:
            return f"{name(self.side)}, your partner, takes half of your {whole}: {half}."
        who, takes = ("you", "take") if self.side == you else (name(self.side), "takes")
        return f"{who}, the partner, {takes} half of {name(self.partner)}’s {whole}: {half}."


@dataclass(frozen=True)
class DefendersTricks(ScoreLine):
    """The points for a side's tricks, when it did not hold the contract."""

    tricks: int

    def _deed(self, they: str) -> str:
        if not self.tricks:
            return f"took no tricks, so {they} score 0."
        return f"took {counted(self.tricks, 'trick')} at {PER_TRICK} a trick: {self.points}."


@dataclass(frozen=True)
class DefendersLimit(ScoreLine):
    """The points taken back from defenders, under rules that stop them at a `limit`."""

    limit: int = 490

    def _deed(self, they: str) -> str:
        return f"cannot go over {self.limit} by defending, so {-self.points} of that is not added."


@dataclass(frozen=True)
class TricksDoNotScore(ScoreLine):
    """The defenders' tricks are worth nothing: ever, or `unless_beaten`, and the bid was made."""

    unless_beaten: bool

    def _deed(self, they: str) -> str:
        if self.unless_beaten:
            return "scored 0, because defenders’ tricks score only when the bid fails."
        return "scored 0, because defenders get nothing for tricks."


@dataclass(frozen=True)
class MisereTricks(ScoreLine):
    """The defenders of a misère score for the `tricks` that the contractors took."""

    tricks: int

    def _deed(self, they: str) -> str:
        if not self.tricks:
            return f"forced no tricks on the {self.terms.misere}, so {they} score 0."
        forced = counted(self.tricks, "trick")
        return f"forced {forced} on the {self.terms.misere}, at {PER_TRICK} a trick: {self.points}."


@dataclass(frozen=True)
class MisereDefence(ScoreLine):
    """The defenders of a misère score nothing."""

    def _deed(self, they: str) -> str:
        return f"scored 0, because defenders get nothing in a {self.terms.misere}."


@dataclass(frozen=True)
class ThrownIn(ScoreLine):
    """Everybody passed or, at a table with `inkles`, bid no more. The deal was not played."""

    inkles: bool = False

    def _deed(self, they: str) -> str:
        if self.inkles:
            return "scored 0, because nobody bid more than an inkle."
        return "scored 0, because everybody passed."
