"""The contractor's choices before the first lead: the discard, a partner, and the joker's suit."""

from collections.abc import Iterator

from five_hundred.engine.actions import CallPartner
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, jokers_in, labels, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, listed
from five_hundred.players.base_player import Choice
from five_hundred.players.calls.features import column
from five_hundred.players.faults import discard_fault
from five_hundred.players.hand_count import hand_counter, packed


def discards(rules: Rules, hand: Hand, bid: Bid) -> Iterator[Hand]:
    """The sensible discards, best first by a count of the cards that they keep."""
    count = hand_counter(rules, kept=True).count
    order = CardOrder.of(bid.trumps, rules.two_jokers)
    place = column(bid)
    whole = packed(hand)
    bits = {card: packed([card]) for card in hand}
    heights = {card: order.height(card) for card in hand}

    def loss(thrown: list[Card]) -> tuple[float, int]:
        """Between equal counts, low cards go first or, in a misère, high ones."""
        kept = whole - sum([bits[card] for card in thrown])
        height = sum([heights[card] for card in thrown])
        return -count(kept)[place], -height if bid.misere else height

    # Only the lowest cards of a suit are worth throwing or, in a misère, the highest.
    suits = [list(order.in_suit(hand, suit)) for suit in (*Suit, None)]
    if not bid.misere:
        suits = [cards[::-1] for cards in suits]
    options = sorted(_from_the_fronts(suits, rules.kitty_size), key=loss)
    return (thrown for thrown in map(tidy, options) if not discard_fault(hand, bid, thrown))


def _from_the_fronts(suits: list[list[Card]], size: int) -> Iterator[list[Card]]:
    """Each way to take `size` cards in all from the fronts of these lists."""
    if size == 0:
        yield []
    elif suits:
        for taken in range(min(size, len(suits[0])) + 1):
            for rest in _from_the_fronts(suits[1:], size - taken):
                yield suits[0][:taken] + rest


def why_discard(hand: Hand, bid: Bid, thrown: Hand) -> str:
    """The reason for throwing these cards, as advice to whoever holds them."""
    if bid.misere:
        least_danger = f"Throw {labels(thrown)}: that leaves the least danger of winning a trick."
        return f"{_why_jokers_go(jokers_in(thrown))}{least_danger}"
    if not bid.trumps:
        return f"Throw {labels(thrown)}. Keep your high cards, their guards and your long suit."
    order = CardOrder.of(bid.trumps)
    kept = hand.without(*thrown)
    emptied = [s.plural for s in Suit if order.in_suit(thrown, s) and not order.in_suit(kept, s)]
    if emptied:
        gone = listed(emptied, "or")
        return f"Throw {labels(thrown)}. With no {gone}, you can trump them."
    return f"Throw {labels(thrown)}, the cards least likely to win."


def _why_jokers_go(jokers: Hand) -> str:
    if len(jokers) > 1:
        return "The jokers would win tricks, so they go first. "
    if not jokers:
        return ""
    would = "would" if JOKER in jokers else "could"
    return f"{capital(labels(jokers))} {would} win a trick, so it goes first. "


def partner_call(view: SeatView) -> Choice:
    """The card to call with five players: an ace that covers losers, or else a high trump."""
    assert view.contract
    bid, hand = view.contract.bid, view.hand
    order = CardOrder.of(bid.trumps)
    losers = sum(
        card is not JOKER and card.rank < Rank.KING and not order.is_trump(card) for card in hand
    )
    losers += sum(card not in hand for card in (*order.top, *order.in_suit(view.rules.pack, None)))
    if bid.trumps and losers < TRICKS - bid.tricks and len(order.in_suit(hand, bid.trumps)) > 5:
        return Choice(CallPartner(None), "Play alone: you have few losers, and need not share.")

    def usefulness(card: Card) -> float:
        if order.is_trump(card):
            return order.height(card) + 0.4
        held = len(order.in_suit(hand, order.suit_of(card)))
        return order.height(card) + (0.3 * held if held else -2)

    allowed = [card for card in view.rules.pack if not view.objection(CallPartner(card))]
    card = max(allowed, key=usefulness)
    return Choice(
        CallPartner(card), f"Call {card.label}: it is a likely trick that your hand lacks."
    )


def joker_suit(hand: Hand, bid: Bid) -> Suit | None:
    """The suit to give the joker: in a misère the one with most low cards, else a weak one."""
    suits = {suit: CardOrder().in_suit(hand, suit) for suit in Suit}
    if bid.misere:
        return max(suits, key=lambda s: sum(card.rank < Rank.TEN for card in suits[s]))
    open_suits = [s for s, cards in suits.items() if len(cards) > 1 and cards[0].rank < Rank.KING]
    if len(open_suits) == 1:
        return open_suits[0]
    return None


def why_joker(bid: Bid, suit: Suit | None) -> str:
    """The reason for giving the joker this suit, or none."""
    if suit is None:
        return "Leave the joker without a suit: it can then win a trick in any suit that you lack."
    if bid.misere:
        return f"Make the joker a {suit.singular}, so that you can throw it away on another suit."
    return f"Make the joker the top {suit.singular}, so that it can win as soon as they are led."
