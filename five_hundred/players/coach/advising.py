"""Puts together advice: the ranked actions, their odds, and what separates them."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.actions import Action, CallPartner, Discard, NameJoker, card_of
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import JOKER
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import Reason
from five_hundred.players.advice import Advice
from five_hundred.players.base_player import Choice
from five_hundred.players.coach import call_reasons
from five_hundred.players.coach.card_contrast import contrast
from five_hundred.players.coach.card_facts import EqualCards, OnlyCard
from five_hundred.players.coach.evidence import Compared, compared
from five_hundred.players.coach.hints import hint_from
from five_hundred.players.coach.kitty_facts import JokerFact, PartnerFact, discard_contrast
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.judge.sure_tricks import settles_it
from five_hundred.players.judge.trial import Trial
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.network.loading import COMPILED

# In points: how far behind the best a choice is still sensible.
SENSIBLE = 40
# Each costs the time to find its odds.
MOST_OPTIONS = 4 if COMPILED else 3
# To be said wherever odds are shown. It is empty if there is nothing to say.
ROUGHER = "" if COMPILED else "These odds are rough, as this copy was installed with no C compiler."


@dataclass(frozen=True)
class RunnerUp(Reason):
    """An action comes after the `best` one, for the reason `why`."""

    best: Action
    why: Compared

    def _words(self) -> str:
        return f"the first choice comes before it. {self.why}"


def hint(view: SeatView, random: Random, effort: float = 1, *, suits_only: bool = False) -> Choice:
    """The first of the advice, which is what `expert` would do, and why."""
    ranking = Ranking(view, random, effort, suits_only=suits_only)
    return Choice(ranking.best, str(hint_from(ranking)))


def advised(ranking: Ranking) -> list[Advice]:
    """The sensible actions, best first."""
    trial, best = ranking.trial, ranking.best
    advice = [advice_on(trial, best, why_best(ranking))]
    for action in sensible(ranking)[1:]:
        reason: Reason
        if isinstance(action, Call) and isinstance(best, Call):
            reason = call_reasons.why_second(trial, action, best, ranking.ranked[action])
        else:
            reason = RunnerUp(best, why_before(trial, best, action))
        advice.append(advice_on(trial, action, reason))
    return advice


def sensible(ranking: Ranking) -> list[Action]:
    """The best few choices, of those that are not far behind and give up no certainty."""
    view = ranking.view
    near = [action for action, lost in ranking.ranked.items() if lost < SENSIBLE]
    if settles_it(view, ranking.best):
        near = [action for action in near if settles_it(view, action)]
    return near[:MOST_OPTIONS]


def advice_on(trial: Trial, action: Action, reason: Reason) -> Advice:
    odds = trial.odds(action)
    return Advice(action, odds.chance, odds.points, reason)


def why_best(ranking: Ranking, rival: Action | None = None) -> Reason:
    """What puts the best choice before a `rival`, which is the next best unless one is given."""
    view, (best, *others) = ranking.view, ranking.ranked
    if isinstance(best, Move):
        # A card that was not worth ranking can still be the only other one.
        equals = Knowledge(view).equals
        others += (move for move in reversed(equals) if move not in equals[best])
    elif isinstance(best, Bid) and view.auction.standing and len(sensible(ranking)) == 1:
        # With no bid close behind, what a learner wonders is why not to pass.
        others.insert(0, PASS)
    rival = rival or next(iter(others), None)
    if rival is None:
        if view.phase is Phase.AUCTION:
            return call_reasons.NoBidFits()
        cards = tuple(map(card_of, Knowledge(view).moves))
        return EqualCards(cards) if len(cards) > 1 else OnlyCard(cards[0])
    if isinstance(best, Call) and isinstance(rival, Call):
        return call_reasons.why_best(ranking.trial, best, rival, ranking.ranked.get(rival))
    return why_before(ranking.trial, best, rival)


def why_before(trial: Trial, action: Action, rival: Action) -> Compared:
    """The whole reason for one action over another, after the auction."""
    return compared(trial, action, rival, fact_for(trial.view, action, rival))


def fact_for(view: SeatView, action: Action, rival: Action) -> Reason:
    """The fact of the position that tells `action` from `rival`."""
    if isinstance(action, Move) and isinstance(rival, Move):
        return contrast(Knowledge(view), action, rival)
    assert view.contract
    if isinstance(action, Discard) and isinstance(rival, Discard):
        return discard_contrast(view.hand, view.contract.bid, action.cards, rival.cards)
    if isinstance(action, CallPartner):
        trumps = sum(map(CardOrder.of(view.contract.bid.trumps).is_trump, view.hand))
        return PartnerFact(action.card, trumps)
    assert isinstance(action, NameJoker)
    assert isinstance(rival, NameJoker)
    held = sum(card is not JOKER and card.suit is action.suit for card in view.hand)
    return JokerFact(action.suit, rival.suit, held)


def stand_in(ranking: Ranking, action: Action) -> Action:
    """One card for all the equals of `action`, so that equals never get different values."""
    equals = Knowledge(ranking.view).equals[action] if isinstance(action, Move) else []
    return next((one for one in (*ranking.ranked, *equals) if one in equals), action)
