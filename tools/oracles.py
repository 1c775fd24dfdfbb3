"""Two answers to compare the solver with, neither sharing its code: DDS, and plain minimax."""

from collections.abc import Callable

from five_hundred import Card, Deal, Hand, Suit
from five_hundred.engine.actions import LeadJoker, card_of
from five_hundred.engine.cards import jokers_in
from five_hundred.engine.play import Play
from five_hundred.engine.seats import Seat

BRIDGE_ACE = 14
SUITS = list(Suit)


def counted_side(deal: Deal) -> str:
    return deal.rules.table.side_of(deal.contract.contractor if deal.contract else deal.dealer)


def minimax(deal: Deal) -> int:
    """Tries every legal action to the end of the deal, noting the positions between tricks."""
    assert deal.play
    side, seen = counted_side(deal), dict[object, int]()

    def value(play: Play, hands: dict[Seat, Hand]) -> int:
        if play.over or not (seat := play.trick.to_play):
            return play.won_by(side)
        if play.trick.cards:
            return best(play, hands, seat)
        key = (*hands.values(), seat, play.won_by(side), frozenset(t.led for t in play.tricks))
        if key not in seen:
            seen[key] = best(play, hands, seat)
        return seen[key]

    def best(play: Play, hands: dict[Seat, Hand], seat: Seat) -> int:
        hand, choose = hands[seat], max if (seat in side) != play.misere else min
        calls = [LeadJoker(suit, joker) for joker in jokers_in(hand) for suit in Suit]
        moves: list[Card | LeadJoker] = [*hand, *calls]
        return choose(
            value(play.after(move), {**hands, seat: hand.without(card_of(move))})
            for move in moves
            if not play.objection(move, hand)
        )

    return value(deal.play, deal.hands)


def as_bridge(deal: Deal, every_card: bool = False) -> Callable[[], dict[Card, int]]:
    """A call to DDS on one thread, ready to be timed. It gives one best card, or all of them.

    Two jokers make 14 trumps, which is one more than Bridge has, so one must be out of play.
    """
    # It has no build for Python 3.14, where minimax must still import.
    from endplay import _dds

    assert deal.play
    assert deal.to_act
    trick, side = deal.play.trick, counted_side(deal)
    pack = deal.rules.pack
    if deal.rules.two_jokers:
        pack = Hand((*trick.cards, *(card for hand in deal.held for card in hand)))
        assert len(trick.order.in_suit(pack, trick.order.trumps)) < BRIDGE_ACE
    cards = {
        (number, BRIDGE_ACE - place): card
        for number, suit in enumerate(SUITS)
        for place, card in enumerate(trick.order.in_suit(pack, suit))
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
