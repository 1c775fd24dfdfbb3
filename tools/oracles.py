"""Two answers to compare the solver with, neither sharing its code: DDS, and plain minimax."""

from collections.abc import Callable

from endplay import _dds

from five_hundred import Card, Deal, Hand, Suit
from five_hundred.engine.cards import JOKER

BRIDGE_ACE = 14
SUITS = list(Suit)


def counted_side(deal: Deal) -> str:
    return deal.rules.table.side_of(deal.contract.contractor if deal.contract else deal.dealer)


def minimax(deal: Deal) -> int:
    """Tries every legal action to the end of the deal."""
    assert deal.play
    side = counted_side(deal)
    if deal.to_act is None:
        return deal.play.won_by(side)
    best = max if (deal.to_act in side) != deal.play.misere else min
    return best(minimax(deal.apply(action)) for action in deal.legal_actions())


def is_bridge(deal: Deal) -> bool:
    """DDS knows neither misère nor a joker without a suit."""
    assert deal.play
    trick = deal.play.trick
    live = [*trick.cards, *(card for hand in deal.held for card in hand)]
    return not deal.play.misere and (JOKER not in live or trick.order.suit_of(JOKER) is not None)


def as_bridge(deal: Deal, every_card: bool = False) -> Callable[[], dict[Card, int]]:
    """A call to DDS on one thread, ready to be timed. It gives one best card, or all of them."""
    assert deal.play
    assert deal.to_act
    trick, side = deal.play.trick, counted_side(deal)
    cards = {
        (number, BRIDGE_ACE - place): card
        for number, suit in enumerate(SUITS)
        for place, card in enumerate(trick.order.in_suit(deal.rules.pack, suit))
    }
    places = {card: place for place, card in cards.items()}
    board, found = _dds.deal(), _dds.futureTricks()
    board.trump = SUITS.index(trick.order.trumps) if trick.order.trumps else len(SUITS)
    board.first = "NESW".index(trick.seats[0])
    for turn, card in enumerate(trick.cards):
        board.currentTrickSuit[turn], board.currentTrickRank[turn] = places[card]
    for seat, hand in enumerate(deal.held):
        for card in Hand(hand):
            board.remainCards[seat][places[card][0]] |= 1 << places[card][1]
    won, left, ours = deal.play.won_by(side), 10 - len(deal.tricks), deal.to_act in side

    def call() -> dict[Card, int]:
        _dds.SolveBoard(board, -1, 3 if every_card else 1, 1, found, 0)
        return {
            cards[found.suit[n], rank]: won + (found.score[n] if ours else left - found.score[n])
            for n in range(found.cards)
            for rank in range(2, BRIDGE_ACE + 1)
            if rank == found.rank[n] or found.equals[n] >> rank & 1
        }

    return call
