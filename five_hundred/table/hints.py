"""The coach whom a learner can ask at any turn. One ranking answers all of a turn's questions."""

from functools import partial
from random import Random

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import PASS
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital, gain
from five_hundred.players.coach.advising import ROUGHER, sensible
from five_hundred.players.coach.hints import hint_from, why_not
from five_hundred.players.coach.names import named
from five_hundred.players.coach.odds_words import in_ten
from five_hundred.players.judge.ranking import Ranking
from five_hundred.screens.coach_notes import note_from
from five_hundred.screens.frame import Note
from five_hundred.table.table import Coach
from five_hundred.table.turn import Tip


def tip_from(ranking: Ranking) -> Tip:
    """The hint, and the answers to *Why not…?* and *The odds*."""
    terms = ranking.view.rules.terms
    return Tip(
        ranking.best,
        note_from(hint_from(ranking), terms),
        why_not=lambda action: note_from(why_not(ranking, action), terms),
        odds=partial(_odds, ranking),
    )


def _odds(ranking: Ranking) -> Note:
    view, lines, points = ranking.view, [], []
    near = sensible(ranking)
    # Odds mean little with nothing to set them against.
    for action in near if near[1:] else list(ranking.ranked)[:2]:
        odds = ranking.trial.odds(action)
        # A sample is no more exact than this.
        points.append(round(odds.points / 10) * 10)
        chance = "no bid" if odds.chance is None else in_ten(odds.chance)
        lines.append(f"**{_label(action, view)}**: {chance}, {gain(points[-1])} points")
    is_bidding = view.phase is Phase.AUCTION
    basis = f"From {ranking.trial.sample} trial deals{', with no more bids' if is_bidding else ''}."
    if max(points) > points[0]:
        basis += (
            f" I also count {'the bids to come' if is_bidding else 'experience'} and the score."
        )
    footnote = f"{basis} {ROUGHER}".strip()
    return Note(f"How often {_making(view)}, and your gain", (*lines, footnote), tone="coach")


def _making(view: SeatView) -> str:
    """A defender would otherwise take the contractor's chance for their own."""
    if view.phase is Phase.AUCTION or not view.contract:
        return "the bid is made"
    seat, bid = view.contract.contractor, view.rules.terms.call(view.contract.bid)
    return f"you make {bid}" if seat == view.seat else f"{seat.name} makes {bid}"


def _label(action: Action, view: SeatView) -> str:
    """The odds of a pass are those of the bid that it leaves."""
    standing = view.auction.standing
    if action == PASS and standing and not view.auction.raising:
        return f"Pass, leaving {view.rules.terms.call(standing.bid)}"
    if isinstance(action, Discard):
        return " ".join(card.label for card in action.cards)
    return capital(named(action, view))


HINTS = Coach(lambda view: tip_from(Ranking(view, Random(0))))
