"""Small facts about cards and seats, and words for them, which the principles share."""

from collections.abc import Iterable

from five_hundred.engine.actions import card_of
from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import NUMBERS, listed
from five_hundred.players.knowledge import Knowledge, Move


def some(number: int, noun: str) -> str:
    """A number in words, with its noun: 'one trump' or 'no clubs'."""
    count = "no" if number == 0 else NUMBERS[number] if number < len(NUMBERS) else number
    return f"{count} {noun}{'' if number == 1 else 's'}"


def still_out(number: int, noun: str) -> str:
    """How many cards the seat has not seen, in words: 'two higher trumps are still out'."""
    return f"{some(number, noun)} {'is' if number == 1 else 'are'} still out"


def who(known: Knowledge, seat: Seat) -> str:
    """A seat's name, or 'partner' where that can mean only one player."""
    is_partner = known.view.rules.players == 4 and seat in known.friends
    return "partner" if is_partner else seat.name


def who_all(known: Knowledge, seats: Iterable[Seat], joiner: str = "and") -> str:
    """Some seats in a sentence."""
    return listed((who(known, seat) for seat in seats), joiner)


def suit_word(known: Knowledge, suit: Suit) -> str:
    """The word for one card of a suit, which may be 'trump'."""
    return "trump" if suit is known.trumps else suit.singular


def is_top(known: Knowledge, card: Card) -> bool:
    """Whether no card that is out is higher in its suit."""
    return not known.above(card)


def side_suits(known: Knowledge) -> dict[Suit, list[Card]]:
    """The seat's cards in each suit that it holds, apart from trumps, highest first."""
    return {s: known.mine[s] for s in Suit if s is not known.trumps and known.mine[s]}


def my_trumps(known: Knowledge) -> list[Card]:
    """Highest first. With no trumps there are none, whatever the joker is doing."""
    return known.mine[known.trumps] if known.trumps else []


def shown_out(known: Knowledge, seats: Iterable[Seat], suit: Suit | None) -> list[Seat]:
    """Those of `seats` who are known to have no cards of `suit`."""
    return [seat for seat in seats if not known.may_hold(seat, suit)]


def may_trump(known: Knowledge, seats: Iterable[Seat], suit: Suit | None) -> list[Seat]:
    """Those of `seats` who have none of a side `suit`, and may have a trump."""
    if known.trumps in (None, suit):
        return []
    return [seat for seat in shown_out(known, seats, suit) if known.may_hold(seat, known.trumps)]


def foes_behind(known: Knowledge) -> list[Seat]:
    """The opponents who have yet to play to this trick."""
    return [seat for seat in known.behind if seat in known.foes]


def bidders(known: Knowledge, seats: Iterable[Seat], suit: Suit) -> list[Seat]:
    """Those of `seats` who bid `suit`, and may still hold it."""
    return [s for s in seats if known.hidden.bid_by(s, suit) and known.may_hold(s, suit)]


def lowest_first(known: Knowledge, cards: Iterable[Card]) -> list[Card]:
    """By how many cards that are out beat each, with trumps and jokers last."""

    def worth(card: Card) -> tuple[bool, int, int]:
        is_special = known.order.suit_of(card) in (known.trumps, None)
        return is_special, -len(known.above(card)), known.order.height(card)

    return sorted(cards, key=worth)


def with_equals(known: Knowledge, *cards: Card) -> list[Card]:
    """These legal cards, and then those that are just as strong."""
    equals = (card_of(equal) for card in cards for equal in known.equals[card])
    return list(dict.fromkeys([*cards, *equals]))


def legal_cards(known: Knowledge) -> list[Card]:
    """The legal moves that are only a card, which leaves out a joker that must call a suit."""
    return [move for move in known.moves if isinstance(move, Card)]


def others(moves: Iterable[Move], chosen: Iterable[Move]) -> list[Move]:
    """Those of `moves` that are not `chosen`."""
    left_out = set(chosen)
    return [move for move in moves if move not in left_out]
