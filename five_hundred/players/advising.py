"""Puts together advice: the ranked actions, their odds, and what separates them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from five_hundred.engine.actions import Action, CallPartner, Discard, NameJoker, card_of
from five_hundred.engine.cards import JOKER
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import Reason
from five_hundred.players import kitty
from five_hundred.players.advice import Advice
from five_hundred.players.call_advice import advise_calls
from five_hundred.players.card_contrast import contrast
from five_hundred.players.card_facts import EqualCards, OnlyCard
from five_hundred.players.club import Club, best_first, distinct_moves, sound_moves
from five_hundred.players.evidence import Compared, RuleOfThumb, compared
from five_hundred.players.kitty_facts import JokerFact, OnlyDiscard, PartnerFact, discard_contrast
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.odds import chance_made, expected_points
from five_hundred.players.simulation import try_moves
from five_hundred.players.weighing import (
    DISCARDS_TRIED,
    Weighed,
    weigh_discards,
    weigh_joker_suits,
    weigh_moves,
)


@dataclass(frozen=True)
class RunnerUp(Reason):
    """An action comes after the `best` one, for the reason `why`."""

    best: Action
    why: Compared

    def _words(self) -> str:
        return f"the first choice comes before it. {self.why}"


def advised(
    view: SeatView,
    random: Random,
    effort: float = 1,
    *,
    suits_only: bool = False,
    forced_odds: bool = False,
) -> Iterator[Advice]:
    """The sensible actions, best first. Each is explained only when it is asked for.

    A forced card needs no sample, so it gets odds only with `forced_odds`.
    """
    if view.phase is Phase.AUCTION:
        yield from advise_calls(view, random, effort, suits_only=suits_only)
        return
    weighed = weigh(view, random, effort)
    trial = weighed.trial
    best, *others = weighed.ranked
    if forced_odds and trial is None and view.rules.players == 4 and isinstance(best, Move):
        trial = try_moves(view, [best], random, effort)

    def advice(action: Action, reason: Reason) -> Advice:
        if trial is None:
            return Advice(action, None, None, reason)
        chance, points = chance_made(view, trial, action), expected_points(view, trial, action)
        return Advice(action, chance, points, reason)

    def before(rival: Action) -> Compared:
        return compared(view, trial, best, rival, fact_for(view, best, rival))

    yield advice(best, before(others[0]) if others else _unrivalled(view, best))
    sound = sound_moves(Knowledge(view)) if isinstance(best, Move) else others
    for action in others:
        if action in sound:
            yield advice(action, RunnerUp(best, before(action)))


def weigh(view: SeatView, random: Random, effort: float) -> Weighed:
    """Ranks the actions after the auction: by a trial with four players, else as `club` does."""
    if view.rules.players != 4:
        chosen = Club()(view, random)
        return Weighed(list(dict.fromkeys([chosen, *_by_rule_of_thumb(view)])), None)
    if view.phase is Phase.DISCARD:
        return weigh_discards(view, random, effort)
    if view.phase is Phase.JOKER:
        return weigh_joker_suits(view, random, effort)
    return weigh_moves(Knowledge(view), random, effort)


def _by_rule_of_thumb(view: SeatView) -> list[Action]:
    if view.phase is Phase.PLAY:
        known = Knowledge(view)
        return [*best_first(known, sound_moves(known)), *distinct_moves(known)]
    assert view.contract
    if view.phase is Phase.DISCARD:
        options = kitty.discards(view.rules, view.hand, view.contract.bid)
        return [Discard(thrown) for thrown in islice(options, DISCARDS_TRIED)]
    return [*view.legal_actions()] if view.phase is Phase.JOKER else []


def fact_for(view: SeatView, action: Action, rival: Action) -> Reason:
    """The fact of the position that tells `action` from `rival`."""
    if isinstance(action, Move) and isinstance(rival, Move):
        return contrast(Knowledge(view), action, rival)
    assert view.contract
    if isinstance(action, Discard) and isinstance(rival, Discard):
        return discard_contrast(view.hand, view.contract.bid, action.cards, rival.cards)
    assert isinstance(action, NameJoker)
    assert isinstance(rival, NameJoker)
    held = sum(card is not JOKER and card.suit is action.suit for card in view.hand)
    return JokerFact(action.suit, rival.suit, held)


def _unrivalled(view: SeatView, action: Action) -> Reason:
    if isinstance(action, Move):
        cards = tuple(map(card_of, Knowledge(view).moves))
        return EqualCards(cards) if len(cards) > 1 else OnlyCard(cards[0])
    if isinstance(action, Discard):
        return OnlyDiscard(action.cards)
    assert view.contract
    assert isinstance(action, CallPartner)
    trumps = sum(map(CardOrder.of(view.contract.bid.trumps).is_trump, view.hand))
    return Compared(None, PartnerFact(action.card, trumps), RuleOfThumb())
