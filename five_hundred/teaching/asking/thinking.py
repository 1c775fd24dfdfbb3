"""Gets the players' advice on a question, roughly at first and then more carefully."""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason, capital
from five_hundred.players.advice import Advice
from five_hundred.players.advising import RunnerUp, advised
from five_hundred.players.bidding_system import keeps_promise, promise_of
from five_hundred.players.call_advice import advice_of
from five_hundred.players.call_meanings import meaning_of
from five_hundred.players.calls.options import option_for, ranked_options
from five_hundred.players.calls.quoting import quoted_chance
from five_hundred.players.faults import call_fault
from five_hundred.players.odds_words import in_ten
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.question import HandQuestion

# The page shows an answer at each effort in turn. The first is too small to play anything out.
EFFORTS = (0.001, 1, 2)
# One seed for every question, so that asking again gives the same answer.
SEED = 500


@dataclass(frozen=True)
class NotAdvised(Reason):
    """The asker's own `bid` is not among the sensible calls, because of some `objection`."""

    bid: Bid
    objection: str
    chance: float

    def _words(self) -> str:
        return f"{self.objection} {capital(self.bid.label)} is made {in_ten(self.chance)}."


class BehindFirstChoice(RunnerUp):
    """A runner-up's reason in a row of its own, where "it" must not seem to be the runner-up."""

    def _words(self) -> str:
        why = str(replace(self.why, outlook=None))
        return f"in favour of the first choice: {why[0].lower()}{why[1:]}"


def answer_to(question: HandQuestion, effort: float = EFFORTS[-1]) -> Answer:
    """The sensible calls or discards. The asker's own bid comes last if it is not one of them."""
    view, bid = question.view, question.bid
    options = [_standing_alone(option) for option in advised(view, Random(SEED), effort)]
    if bid and not question.kitty and all(option.action != bid for option in options):
        best = options[0].action
        assert isinstance(best, Call)
        options.append(_advice_against(view, bid, best))
    return Answer(view, tuple(options))


def _standing_alone(option: Advice) -> Advice:
    if isinstance(option.reason, RunnerUp):
        return replace(option, reason=BehindFirstChoice(option.reason.best, option.reason.why))
    return option


def _advice_against(view: SeatView, bid: Bid, best: Call) -> Advice:
    option = option_for(view, bid)
    assert option.forecast
    if fault := call_fault(view, bid):
        objection = fault.value
    elif not keeps_promise(view.hand, promise_of(view.auction, bid), bid):
        objection = f"{meaning_of(view.auction, bid, view.seat)} You do not hold that."
    elif all(considered.call != bid for considered in ranked_options(view)):
        objection = "the risk is too great."
    else:
        objection = (
            f"it is worth much less than {best.label if isinstance(best, Bid) else 'a pass'}."
        )
    return advice_of(view, option, NotAdvised(bid, objection, quoted_chance(view, option)))
