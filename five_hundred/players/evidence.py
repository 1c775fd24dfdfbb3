"""What a trial showed about two actions, as reasons.

Each `chance` is that the contract is made. The words give the chance of what the viewer wants.
"""

from dataclasses import dataclass

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason
from five_hundred.players.odds import chance_made, is_attacking, our_tricks, settled
from five_hundred.players.odds_words import in_ten
from five_hundred.players.simulation import SMALLEST_SAMPLE, Trial

# A gap is quoted if it is more than this many standard errors: the best of several flatters itself.
QUOTED_ERRORS = 1.5
# Less would be printed as 0.0.
FEWEST_TRICKS = 0.05


def hoped_for(attacking: bool) -> str:
    """The result that a side wants. The bid goes unnamed, since 8♣ would read as the card."""
    return "the bid is made" if attacking else "their bid fails"


@dataclass(frozen=True)
class Odds(Reason):
    """The `chance` after an action."""

    chance: float
    attacking: bool

    def _words(self) -> str:
        return f"{hoped_for(self.attacking)} {self._in_ten(self.chance)}."

    def _in_ten(self, chance: float) -> str:
        return in_ten(chance if self.attacking else 1 - chance)


@dataclass(frozen=True)
class BetterOdds(Odds):
    """The action gives the viewer a better tenth than `other_chance`."""

    other_chance: float

    def _words(self) -> str:
        return self._change("then", self.chance, "up", self.other_chance)

    def loss(self) -> str:
        """What the other action cost, without naming the better one."""
        return self._change("After it,", self.other_chance, "down", self.chance)

    def _change(self, when: str, chance: float, way: str, before: float) -> str:
        times = self._in_ten(before).partition(" time")[0]
        # "More than 9 times in 10, up from 9" would seem to say nothing.
        if self._in_ten(chance).startswith("about"):
            times = times.removeprefix("about ")
        return f"{when} {hoped_for(self.attacking)} {self._in_ten(chance)}, {way} from {times}."


@dataclass(frozen=True)
class Settled(Reason):
    """The tricks so far have `made` the bid, or beaten it."""

    made: bool

    def _words(self) -> str:
        return f"the bid {'is already made' if self.made else 'has already failed'}."


@dataclass(frozen=True)
class MoreTricks(Reason):
    """The action did better by so many `tricks` a layout."""

    tricks: float

    def _words(self) -> str:
        return f"it gains {self.tricks:.1f} tricks on average."

    def loss(self) -> str:
        """What the other action cost, without naming the better one."""
        return f"It costs {self.tricks:.1f} tricks on average."


@dataclass(frozen=True)
class SlightlyBetter(Reason):
    """Of the `layouts`, the action did `better` in some and `worse` in others: a small net gain."""

    better: int
    worse: int
    layouts: int

    def _words(self) -> str:
        return f"it did better in {self.better} of {self.layouts} deals tried."

    def loss(self) -> str:
        """What the other action cost, without naming the better one."""
        return f"It lost ground in {self.better} of {self.layouts} deals tried."


@dataclass(frozen=True)
class TooClose(Reason):
    """The `layouts` could not tell them apart. If `by_rule`, the action was not even ahead."""

    layouts: int
    by_rule: bool

    def _words(self) -> str:
        return "it is close, so go by rule of thumb." if self.by_rule else "it is a close call."


@dataclass(frozen=True)
class NoDifference(Reason):
    """The two actions gave the same result in all the `layouts`."""

    layouts: int

    def _words(self) -> str:
        return "the two tied in every deal tried."


@dataclass(frozen=True)
class RuleOfThumb(Reason):
    """There was no sample, or too small a one."""

    def _words(self) -> str:
        return "that is a rule of thumb."


@dataclass(frozen=True)
class NothingMatters(Reason):
    """Every action gave the same result in all the `layouts`."""

    layouts: int

    def _words(self) -> str:
        return "it made no difference in any deal that the coach tried."


@dataclass(frozen=True)
class Unbeatable(Reason):
    """Whatever this defender did, the misère was made in all the `layouts`."""

    layouts: int

    def _words(self) -> str:
        return "no card beat this misère in any deal that the coach tried. Hope for a slip."


@dataclass(frozen=True)
class Compared(Reason):
    """Why an action comes before its `rival`.

    `fact` is what tells them apart in the position, `evidence` is what the trial showed, and
    `outlook` is how the contract stands if the evidence does not say. Where no action does better
    than another, there is no `fact`.
    """

    rival: Action | None
    fact: Reason | None
    evidence: Reason
    outlook: Reason | None = None

    def _words(self) -> str:
        return " ".join(str(part) for part in (self.fact, self.evidence, self.outlook) if part)


def what_it_showed(view: SeatView, trial: Trial | None, action: Action, rival: Action) -> Reason:
    """The evidence for `action` over `rival`."""
    if trial is None or trial.size < SMALLEST_SAMPLE:
        return RuleOfThumb()
    if trial.tricks[action] == trial.tricks[rival]:
        return NoDifference(trial.size)
    by_rule = trial.worth(action) <= trial.worth(rival)
    return _gain(view, trial, action, rival) or TooClose(trial.size, by_rule)


def _gain(view: SeatView, trial: Trial, action: Action, rival: Action) -> Reason | None:
    scale, attacking = our_tricks(view), is_attacking(view)
    is_better = trial.gap(action, rival).exceeds(0, QUOTED_ERRORS)
    chance, other = chance_made(view, trial, action), chance_made(view, trial, rival)
    if is_better and chance is not None and other is not None:
        hope, other_hope = (chance, other) if attacking else (1 - chance, 1 - other)
        changes_result = trial.makes(action) != trial.makes(rival)
        if changes_result and round(10 * hope) > round(10 * other_hope):
            return BetterOdds(chance, attacking, other)
    tricks = trial.gap(action, rival, scale)
    if not (trial.bid and trial.bid.misere) and tricks.exceeds(FEWEST_TRICKS, QUOTED_ERRORS):
        return MoreTricks(tricks.mean)
    pairs = list(zip(trial.tricks[action], trial.tricks[rival], strict=True))
    better = sum(trial.gains[one] > trial.gains[two] for one, two in pairs)
    worse = sum(trial.gains[one] < trial.gains[two] for one, two in pairs)
    return SlightlyBetter(better, worse, trial.size) if is_better else None


def compared(
    view: SeatView, trial: Trial | None, action: Action, rival: Action, fact: Reason
) -> Compared:
    """The whole reason for `action` over `rival`."""
    evidence = what_it_showed(view, trial, action, rival)
    if trial is None or isinstance(evidence, BetterOdds | RuleOfThumb):
        return Compared(rival, fact, evidence)
    outlook: Reason | None = None
    if (made := settled(view)) is not None:
        outlook = Settled(made)
    elif (chance := chance_made(view, trial, action)) is not None:
        outlook = Odds(chance, is_attacking(view))
    if any(results != trial.tricks[action] for results in trial.tricks.values()):
        return Compared(rival, fact, evidence, outlook)
    if trial.bid and trial.bid.misere and not is_attacking(view) and trial.makes(action) == 1:
        return Compared(rival, None, Unbeatable(trial.size))
    # A card's rule of thumb still counts against players who cannot see every hand.
    if made is None:
        return Compared(rival, fact, evidence, outlook)
    return Compared(rival, None, NothingMatters(trial.size), outlook)
