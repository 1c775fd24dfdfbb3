"""Gets the players' advice on a question, roughly at first and then more carefully."""

from random import Random

from five_hundred.players.coach.advising import advice_on, advised
from five_hundred.players.judge.ranking import Ranking
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.question import HandQuestion

# The page shows an answer at each effort in turn. The first is small enough to come at once.
EFFORTS = (0.05, 1)
# One seed for every question, so that asking again gives the same answer.
SEED = 500


def answer_to(question: HandQuestion, effort: float = EFFORTS[-1]) -> Answer:
    """The sensible calls or discards. The asker's own bid comes last if it is not one of them."""
    view, bid = question.view, question.bid
    ranking = Ranking(view, Random(SEED), effort)
    options = advised(ranking)
    if bid and not question.kitty and all(option.action != bid for option in options):
        options.append(advice_on(ranking, bid))
    return Answer(view, tuple(options))
