"""Gets the players' advice on a question, roughly at first and then more carefully."""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.words import Reason
from five_hundred.players.advice import Advice
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.coach.advising import RunnerUp, advice_on, advised
from five_hundred.players.coach.call_reasons import CallOdds, why_second
from five_hundred.players.judge.ranking import Ranking
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.question import HandQuestion

# The page shows an answer at each effort in turn. The first is small enough to come at once.
EFFORTS = (0.05, 1)
# One seed for every question, so that asking again gives the same answer.
SEED = 500


@dataclass(frozen=True)
class NotAdvised(Reason):
    """The asker's own bid, with its `odds`, is not sensible, because of some `objection`."""

    odds: CallOdds
    objection: str

    def _words(self) -> str:
        return f"{self.objection} {self.odds.sentence(with_trumps=False)}".strip()


class BehindFirstChoice(RunnerUp):
    """A runner-up's reason in a row of its own, where "it" must not seem to be the runner-up."""

    def _words(self) -> str:
        why = str(replace(self.why, outlook=None))
        return f"in favour of the first choice: {why[0].lower()}{why[1:]}"


def answer_to(question: HandQuestion, effort: float = EFFORTS[-1]) -> Answer:
    """The sensible calls or discards. The asker's own bid comes last if it is not one of them."""
    view, bid = question.view, question.bid
    ranking = Ranking(view, Random(SEED), effort)
    options = [_standing_alone(option) for option in advised(ranking)]
    if bid and not question.kitty and all(option.action != bid for option in options):
        options.append(advice_on(ranking.trial, bid, _why_not(ranking, bid)))
    return Answer(view, tuple(options))


def _standing_alone(option: Advice) -> Advice:
    if isinstance(option.reason, RunnerUp):
        return replace(option, reason=BehindFirstChoice(option.reason.best, option.reason.why))
    return option


def _why_not(ranking: Ranking, bid: Bid) -> Reason:
    view, trial, best = ranking.view, ranking.trial, ranking.best
    assert isinstance(best, Call)
    if objection := broken_promise(view, bid):
        return NotAdvised(CallOdds.of(trial, bid), objection)
    if bid in ranking.ranked:
        return why_second(trial, bid, best, ranking.ranked[bid])
    behind = trial.sampled_gap(best, bid).mean
    if bid.misere and behind < 0:
        return NotAdvised(CallOdds.of(trial, bid), "it shows lower cards than you hold.")
    return why_second(trial, bid, best, behind)
