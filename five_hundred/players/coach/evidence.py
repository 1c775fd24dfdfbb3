"""What a trial showed about two actions, as reasons.

Each `chance` is that the contract is made. The words give the chance of what the viewer wants.
"""

from dataclasses import dataclass

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.terms import TableReason
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason
from five_hundred.players.coach.odds_words import in_ten, is_made, times
from five_hundred.players.judge.sure_tricks import is_attacking, tricks_so_far
from five_hundred.players.judge.trial import TRICKS_GAINED, Trial
from five_hundred.players.knowledge import Knowledge, Move

# A gap is quoted if it is more than this many standard errors: the best of several flatters itself.
QUOTED_ERRORS = 2
# Less would be printed as 0.0.
FEWEST_TRICKS = 0.05


def hoped_for(attacking: bool) -> str:
    """The result that a side wants. The bid goes unnamed, since 8♣ would read as the card."""
    return "the bid is made" if attacking else "their bid fails"


@dataclass(frozen=True)
class QuotedOdds(Reason):
    """The `chance` after an action."""

    chance: float
    attacking: bool

    def _words(self) -> str:
        return f"{self._outlook(self.chance)}."

    def _outlook(self, chance: float) -> str:
        if chance not in (0, 1):
            return f"{hoped_for(self.attacking)} {in_ten(self._hope(chance))}"
        return f"{'the' if self.attacking else 'their'} bid {is_made(chance)}"

    def _hope(self, chance: float) -> float:
        return chance if self.attacking else 1 - chance


@dataclass(frozen=True)
class BetterOdds(QuotedOdds):
    """The action gives the viewer a better tenth than `other_chance`, or a certainty."""

    other_chance: float

    def _words(self) -> str:
        return self._change("then", self.chance, "up", self.other_chance)

    def loss(self) -> str:
        """What the other action cost, without naming the better one."""
        return self._change("After it,", self.other_chance, "down", self.chance)

    def _change(self, when: str, chance: float, way: str, before: float) -> str:
        if before in (0, 1):
            return f"{when} {self._outlook(chance)}. Otherwise it {is_made(before)}."
        if chance in (0, 1):
            return f"{when} {self._outlook(chance)}."
        now, then = self._hope(chance), self._hope(before)
        # "About" is said only once. But "more than 9 times in 10, up from 9" would say nothing.
        are_about = all(0 < round(10 * hope) < 10 for hope in (now, then))
        earlier = round(10 * then) if are_about else times(then)
        return f"{when} {hoped_for(self.attacking)} {in_ten(now)}, {way} from {earlier}."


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
    """The `layouts` could not tell them apart."""

    layouts: int

    def _words(self) -> str:
        return "there is little in it."


@dataclass(frozen=True)
class NoDifference(Reason):
    """The two actions gave the same result in all the `layouts`."""

    layouts: int

    def _words(self) -> str:
        return "the score was the same in every deal tried."


@dataclass(frozen=True)
class NothingMatters(Reason):
    """Every action gave the same result in all the `layouts`."""

    layouts: int

    def _words(self) -> str:
        return "it made no difference in any deal that the coach tried."


@dataclass(frozen=True)
class Unbeatable(TableReason):
    """Whatever this defender did, the misère was made in all the `layouts`."""

    layouts: int

    def _words(self) -> str:
        misere = self.terms.misere
        return f"no card beat this {misere} in any deal that the coach tried. Hope for a slip."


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


def what_it_showed(trial: Trial, action: Action, rival: Action) -> Reason:
    """The evidence for `action` over `rival`."""
    results = trial.results(action, trial.sample), trial.results(rival, trial.sample)
    pairs = list(zip(*results, strict=False))
    chance, other = trial.odds(action).chance, trial.odds(rival).chance
    contract = trial.view.contract
    attacking = is_attacking(trial.view, contract)
    is_better = trial.gap(action, rival).exceeds(0, QUOTED_ERRORS)
    if chance is not None and other is not None:
        hope, other_hope = (chance, other) if attacking else (1 - chance, 1 - other)
        if hope == 1 > other_hope or (is_better and round(10 * hope) > round(10 * other_hope)):
            return BetterOdds(chance, attacking, other)
    if all(one == two for one, two in pairs):
        return NoDifference(len(pairs))
    tricks = trial.gap(action, rival, TRICKS_GAINED)
    if not (contract and contract.bid.misere) and tricks.exceeds(FEWEST_TRICKS, QUOTED_ERRORS):
        return MoreTricks(tricks.mean)
    better = sum(one.worth > two.worth for one, two in pairs)
    worse = sum(one.worth < two.worth for one, two in pairs)
    return SlightlyBetter(better, worse, len(pairs)) if is_better else TooClose(len(pairs))


def compared(trial: Trial, action: Action, rival: Action, fact: Reason) -> Compared:
    """The whole reason for `action` over `rival`."""
    view, evidence = trial.view, what_it_showed(trial, action, rival)
    if isinstance(evidence, BetterOdds) or not view.contract:
        return Compared(rival, fact, evidence)
    chance, attacking = trial.odds(action).chance, is_attacking(view, view.contract)
    assert chance is not None
    made = _settled(view)
    outlook = QuotedOdds(chance, attacking) if made is None else Settled(made)
    if isinstance(evidence, NoDifference) and isinstance(action, Move):
        misere_stands = view.contract.bid.misere and all(r.made for r in trial.results(action))
        if made is not None and _all_cards_tie(trial, action):
            return Compared(rival, None, NothingMatters(trial.sample), outlook)
        if misere_stands and not attacking and _all_cards_tie(trial, action):
            return Compared(rival, None, Unbeatable(trial.sample, terms=view.rules.terms))
    return Compared(rival, fact, evidence, outlook)


def _all_cards_tie(trial: Trial, move: Move) -> bool:
    size = trial.sample
    others = (trial.results(other, size) for other in Knowledge(trial.view).moves)
    return all(results[:size] == trial.results(move)[:size] for results in others)


def _settled(view: SeatView) -> bool | None:
    """True if the tricks so far have made the bid, False if they have beaten it, else None."""
    assert view.contract
    won, lost = tricks_so_far(view, view.contract)
    made = {view.contract.bid.made_with(tricks) for tricks in (won, TRICKS - lost)}
    return made.pop() if len(made) == 1 else None
