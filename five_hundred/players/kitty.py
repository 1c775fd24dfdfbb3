"""The contractor's choices before the first lead: the discard, and a suit for the joker."""

from collections.abc import Iterator
from itertools import combinations

from five_hundred.engine.actions import CallPartner
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, labels, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import listed
from five_hundred.players.base_player import Choice
from five_hundred.players.faults import discard_fault
from five_hundred.players.forecasts import column
from five_hundred.players.hand_count import counter, packed


def discards(rules: Rules, hand: Hand, bid: Bid) -> Iterator[Hand]:
    """The sensible discards, best first by a count of the cards that they keep."""
    count, whole, place = counter(rules, kept=True).count, packed(hand), column(bid)
    bit = {card: packed([card]) for card in hand}.__getitem__
    options = sorted(
        _from_the_ends(hand, bid, rules.kitty_size),
        key=lambda thrown: (-count(whole ^ sum(map(bit, thrown)))[place], _height(thrown, bid)),
    )
    return (thrown for thrown in map(tidy, options) if not discard_fault(hand, bid, thrown))


def _height(cards: list[Card], bid: Bid) -> int:
    return sum(card.rank for card in cards) * (-1 if bid.misere else 1)


def _from_the_ends(hand: Hand, bid: Bid, size: int) -> Iterator[list[Card]]:
    """Each way to throw the lowest cards of some suits or, in a misère, the highest."""
    order = CardOrder.of(bid.trumps)
    suits = [order.in_suit(hand, suit)[:: 1 if bid.misere else -1] for suit in (*Suit, None)]
    # Stars and bars: the gaps between the bars are how many cards each suit gives up.
    for bars in combinations(range(size + len(suits) - 1), len(suits) - 1):
        edges = (-1, *bars, size + len(suits) - 1)
        thrown = [c for n, cards in enumerate(suits) for c in cards[: edges[n + 1] - edges[n] - 1]]
        if len(thrown) == size:
            yield thrown


def why_discard(hand: Hand, bid: Bid, thrown: Hand) -> str:
    if bid.misere:
        joker = "The joker would win a trick, so it goes first. " * (JOKER in thrown)
        return f"{joker}Throw {labels(thrown)}: that leaves the least danger of winning a trick."
    if not bid.trumps:
        return f"Throw {labels(thrown)}. Keep your high cards, their guards and your long suit."
    order, kept = CardOrder.of(bid.trumps), hand.without(*thrown)
    emptied = [s.plural for s in Suit if order.in_suit(thrown, s) and not order.in_suit(kept, s)]
    if emptied:
        gone = listed(emptied, "or")
        return f"Throw {labels(thrown)}. That leaves you no {gone}, so you can trump them."
    return f"Throw {labels(thrown)}, the cards least likely to win. Keep your trumps and aces."


def partner_call(view: SeatView) -> Choice:
    """An ace that covers losers, or failing that the best trump that may be called."""
    assert view.contract
    bid, hand = view.contract.bid, view.hand
    order = CardOrder.of(bid.trumps)
    losers = sum(
        card is not JOKER and card.rank < Rank.KING and not order.is_trump(card) for card in hand
    )
    losers += sum(card not in hand for card in (*order.top, *order.in_suit(view.rules.pack, None)))
    if bid.trumps and losers < TRICKS - bid.tricks and len(order.in_suit(hand, bid.trumps)) > 5:
        return Choice(CallPartner(None), "Play alone: you have few losers, and need not share.")

    def use(card: Card) -> float:
        held = len(order.in_suit(hand, card.suit))
        return card.rank + (0.4 if order.is_trump(card) else 0.3 * held if held else -2)

    card = max((c for c in view.rules.pack if not view.objection(CallPartner(c))), key=use)
    return Choice(
        CallPartner(card), f"Call {card.label}: it is a likely trick that your hand lacks."
    )


def joker_suit(hand: Hand, bid: Bid) -> Suit | None:
    """In a misère it hides behind low cards. Otherwise it stops the one weak suit."""
    suits = {suit: CardOrder().in_suit(hand, suit) for suit in Suit}
    if bid.misere:
        return max(suits, key=lambda s: sum(card.rank < Rank.TEN for card in suits[s]))
    open_suits = [s for s, cards in suits.items() if len(cards) > 1 and cards[0].rank < Rank.KING]
    if len(open_suits) == 1:
        return open_suits[0]
    return None


def why_joker(bid: Bid, suit: Suit | None) -> str:
    if suit is None:
        return "Leave the joker without a suit: it can then win a trick in any suit that you lack."
    if bid.misere:
        return f"Make the joker a {suit.singular}, so that you can throw it away on another suit."
    return f"Make the joker the top {suit.singular}, so that it can win as soon as they are led."
