"""Finds deals that turn on a principle, and tells by play-outs what another choice costs.

`club` plays random deals until a principle recommends one choice and warns against another. Both
are then played out on many fresh layouts. The deal is kept if the recommended choice is clearly
ahead, and none of `club`'s other favourites beats it.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from math import inf
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase
from five_hundred.players.game_value import game_gains
from five_hundred.players.judge.candidates import candidates
from five_hundred.players.judge.gaps import Gap
from five_hundred.players.judge.trial import Trial
from five_hundred.players.knowledge import Move
from five_hundred.players.network.instinct import doubts
from five_hundred.players.network.loading import COMPILED, new_network
from five_hundred.players.network.notation import fast_deal, score_of
from five_hundred.players.principles.principle import Moment, Principle, Rung, Situation
from five_hundred.records.deals import DealRecord
from five_hundred.screens.rows import YOU
from five_hundred.table.ladder.problems import Problem

# The layouts for a first look, and those between two pauses.
GLANCE = 24 if COMPILED else 8
# The layouts on which a learner's own choice is marked.
MARKING = 200 if COMPILED else 24
# A choice is worse if it is so many points behind, and so many standard errors.
CLOSE, ERRORS = 5, 2
# In log odds. What the network doubts less than this is seldom clearly worse.
SOME_DOUBT, WILD = 1.5, 14
# On the real cards, the best choice should gain so many points.
SWING = 60
# A decision comes within so many tricks. Counting needs a few to have gone.
EARLY, LATE = 5, 7


@dataclass(frozen=True)
class Standard:
    """The tempting choice must be `points` and `errors` behind, on so many fresh `layouts`.

    So many `rivals`, the network's favourites among the other choices, are tried too.
    """

    points: int
    errors: float
    layouts: int
    rivals: int


WHILE_WAITING = Standard(20, 3, 120 if COMPILED else 32, 2)


def search(rules: Rules, wanted: Collection[Principle], seed: str) -> Iterator[Problem | None]:
    """Tries the deal of one `seed`, in every seat. It gives None after each piece of work."""
    for problem in likely(rules, dict.fromkeys(wanted, SWING), seed):
        yield from confirmed(problem, WHILE_WAITING)
    yield None


def likely(rules: Rules, swings: Mapping[Principle, int], seed: str) -> Iterator[Problem]:
    """Where a principle gains its swing of points on the real cards, as club players play them.

    That proves nothing. But it is a fiftieth of the work of proof, and the hands that are shown
    afterwards then bear the lesson out.
    """
    wanted = list(swings)
    is_scored = any(each.rung is Rung.SCORE for each in wanted)
    totals = _late_in_a_game(rules, Random(f"{seed}/score")) if is_scored else None
    record = DealRecord((Deal.shuffled(rules, seed, dealer=YOU, totals=totals),))
    while seat := record.now.to_act:
        deal = record.now
        if not (wanted := [each for each in wanted if _may_come(each, deal)]):
            return
        view = deal.seen_by(seat)
        situation, instinct = Situation(view), doubts(view)
        for principle in wanted:
            pair = _best_and_tempting(principle, situation, instinct)
            if pair and _worth(deal, pair[0]) - _worth(deal, pair[1]) >= swings[principle]:
                problem = Problem(principle, seed, _seen_from_south(record, seed), *pair)
                if problem.holds:
                    yield problem
        record = record.after(next(iter(instinct)))


def _worth(deal: Deal, action: Action) -> float:
    """What an action brings its side, when the network plays the real cards out."""
    assert deal.to_act
    quick = fast_deal(deal.apply(action))
    new_network().play_out(quick)
    side = deal.rules.table.side_of(deal.to_act)
    return game_gains(deal.rules, deal.totals, score_of(quick))[side]


def confirmed(problem: Problem, standard: Standard) -> Iterator[Problem | None]:
    """Gives None while it works, and then the problem if it meets the `standard`."""
    view, best = problem.view, problem.best
    glance = Trial(view, Random(f"{problem.seed}/glance"), GLANCE)
    if not glance.sampled_gap(best, problem.tempting).exceeds(standard.points, 1):
        return
    # The best of many flatters itself, so what counts is other layouts.
    trial = Trial(view, Random(f"{problem.seed}/confirm"), standard.layouts)
    for gap in _growing_gap(trial, best, problem.tempting):
        yield None
        if gap.mean + gap.error < standard.points:
            return
    if not gap.exceeds(standard.points, standard.errors):
        return
    pointer = problem.pointers[problem.principle]
    rivals = [one for one in candidates(view) if one not in (best, problem.tempting)]
    for rival in rivals[: standard.rivals]:
        for gap in _growing_gap(trial, best, rival):
            yield None
            if gap.exceeds(CLOSE, ERRORS):
                break
        # A choice that the principle allows may be as good, but no better.
        if gap.mean <= (CLOSE if rival in pointer.against else -max(CLOSE, gap.error)):
            return
    yield problem


def is_worse(problem: Problem, action: Action) -> bool:
    """Whether `action` is clearly behind the best choice, on what South can know."""
    trial = Trial(problem.view, Random(f"{problem.seed}/marking"), MARKING)
    return trial.sampled_gap(problem.best, action).exceeds(CLOSE, ERRORS)


def _growing_gap(trial: Trial, best: Action, other: Action) -> Iterator[Gap]:
    for layouts in range(GLANCE, trial.sample + 1, GLANCE):
        for action in (best, other):
            trial.results(action, layouts)
        yield trial.gap(best, other)


def _may_come(principle: Principle, deal: Deal) -> bool:
    """Whether it is not too late for a principle, and the contract is one for its rung."""
    if deal.phase is Phase.AUCTION:
        return True
    if not deal.contract or principle.moment is Moment.CALL:
        return False
    if deal.phase is Phase.PLAY and principle.moment in (Moment.DISCARD, Moment.JOKER):
        return False
    bid = deal.contract.bid
    if principle.moment is not Moment.DISCARD and bid.misere != (principle.moment is Moment.MISERE):
        return False
    # Deals with no trumps wait for their own rung, but entries matter most in them.
    is_for_trumps = principle.rung is not Rung.NO_TRUMPS
    if is_for_trumps != bool(bid.trumps) and principle.rung is not Rung.FINESSE:
        return False
    return len(deal.tricks) < (LATE if principle.rung is Rung.COUNT else EARLY)


def _best_and_tempting(
    principle: Principle, situation: Situation, instinct: dict[Action, float]
) -> tuple[Action, Action] | None:
    if principle.moment is not situation.moment or not (pointer := principle.at(situation)):
        return None
    if principle.moment is Moment.DISCARD:
        return pointer.choices[0], pointer.against[0]

    def doubt(action: Action) -> float:
        equals = situation.known.equals[action] if isinstance(action, Move) else [action]
        return min((instinct.get(one, inf) for one in equals), default=inf)

    best = min(pointer.choices, key=doubt)
    if principle.moment is Moment.CALL:
        # Play-outs often overrule the network on a call. But a wild bid tempts nobody.
        call = pointer.against[0]
        return (best, call) if doubt(best) <= doubt(call) + SOME_DOUBT < WILD else None
    tempting = next((one for one in pointer.against if doubt(one) >= SOME_DOUBT), None)
    return (best, tempting) if tempting and doubt(best) == 0 else None


def _seen_from_south(record: DealRecord, seed: str) -> DealRecord:
    """The same deal with the table turned, so that it is South who is to act."""
    start, seat = record.start, record.now.to_act
    assert seat
    table = start.rules.table
    dealer = table.clockwise_from(YOU)[table.clockwise_from(seat).index(start.dealer)]
    scores = start.scores if YOU in table.side_of(seat) else start.scores[::-1]
    totals = dict(zip(table.sides, scores, strict=True))
    turned = DealRecord((Deal.shuffled(start.rules, seed, dealer=dealer, totals=totals),))
    for action in record.actions:
        turned = turned.after(action)
    return turned


def _late_in_a_game(rules: Rules, random: Random) -> dict[str, int]:
    """A score at which a side may soon win, or go out by the back door."""
    goal = rules.goal or 500
    starts = [goal - 300, goal - 300, goal - 500]
    if rules.failed_contract == "subtracted":
        starts.append(-450)
    # Python promises that random() repeats in every version, as it does not of choice().
    return {
        side: starts[int(random.random() * len(starts))] + 10 * int(random.random() * 26)
        for side in rules.table.sides
    }
