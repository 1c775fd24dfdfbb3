"""Play that needs no thought: a forced card, and a hand that is sure to win the rest."""

from collections.abc import Callable, Collection
from dataclasses import replace

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.judge.sure_tricks import sure_on_lead
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.table.saved import SavedGame, Settings


def forced_card(view: SeatView) -> Card | None:
    """The only card that this seat may play now, if there is no choice."""
    if view.phase is not Phase.PLAY or view.to_act != view.seat:
        return None
    first, *others = view.legal_actions()
    return first if isinstance(first, Card) and not others else None


def forced_if_wanted(view: SeatView, settings: Settings) -> Card | None:
    """The same, for a learner who has asked that such a card play itself."""
    return forced_card(view) if settings.play_forced else None


def last_card(view: SeatView) -> Card | None:
    """The card for the last trick, when it is this seat's turn."""
    return forced_card(view) if len(view.hand) == 1 else None


def undone(
    game: SavedGame, people: Collection[str], forced: Callable[[SeatView], Card | None]
) -> SavedGame | None:
    """The game just before the latest action of these `people`, even in an earlier deal.

    A `forced` card is passed over, or it would only be played again.
    """
    deals = game.record.deals
    for count in range(len(deals), 0, -1):
        deal = deals[count - 1]
        for turn, state in reversed(list(enumerate(deal.states[:-1]))):
            if state.to_act and state.to_act in people and not forced(state.seen_by(state.to_act)):
                return replace(game, record=GameRecord((*deals[: count - 1], deal.first(turn))))
    return None


def sure_winners(view: SeatView) -> Hand | None:
    """This seat's cards in an order that wins every trick, however the unseen cards lie.

    It is None unless the seat is on lead, with two cards or more, and wants tricks. A partner's
    cards count as unseen, so a claim never leans on them.
    """
    trick, play = view.trick, view.play
    if not (trick and play) or view.phase is not Phase.PLAY or play.misere:
        return None
    if view.to_act != view.seat or trick.cards or len(view.hand) < 2:
        return None
    if sure_on_lead(view) < len(view.hand):
        return None
    # Trumps go first. Jokers with no suit go last, when they can always be led.
    suits = [*sorted(Suit, key=lambda suit: suit is not trick.order.trumps), None]
    return Hand(card for suit in suits for card in trick.order.in_suit(view.hand, suit))


def claimed(deal: DealRecord, leads: Hand) -> DealRecord:
    """The deal played to its end, with `sure_winners` led in turn. The others play low."""
    for lead in leads:
        # The first of two jokers has to call a suit, and any will do.
        ways: list[Card | LeadJoker] = [lead, *(LeadJoker(suit, lead) for suit in Suit)]
        deal = deal.after(next(way for way in ways if not deal.now.objection(way)))
        while (trick := deal.now.trick) and trick.cards:
            cards = (action for action in deal.now.legal_actions() if isinstance(action, Card))
            deal = deal.after(min(cards, key=trick.order.height))
    return deal
