"""Counting a hand: its likely tricks with each suit as trumps, and its danger in a misère.

The count adds up suit by suit, so that the sampler can recount thousands of hands quickly.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, partial

from five_hundred.engine.cards import Card, Hand, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.players.weights import Features, weigh

# What can be trumps. A count has one figure for each, in this order, and then one for misère.
TRUMPS = (*Suit, None)
MISERE = len(TRUMPS)
# A packed hand is an integer, with a lane of this many bits for each printed suit.
LANE = 20
WHOLE_LANE = (1 << LANE) - 1

# A hand's worth: tricks with each of `TRUMPS`, then the log of the odds of making a misère.
Count = list[float]


def packed(cards: Iterable[Card]) -> int:
    """Cards as one integer, a bit for each, which is quick to change and to look up."""
    return sum(1 << (LANE * TRUMPS.index(card.suit) + _place(card)) for card in cards)


def _place(card: Card) -> int:
    """A card's bit within its lane. The two jokers share a rank, but need a bit each."""
    return card.rank + 1 if card.coloured else card.rank


class HandCounter:
    """Counts hands before the kitty, or (`kept`) the ten cards that a contractor keeps."""

    def __init__(self, pack: Hand, kept: bool) -> None:
        self._moment = "kept" if kept else "dealt"
        self._lanes = [[card for card in pack if card.suit is suit] for suit in TRUMPS]
        self._rows = [cache(partial(self._row, lane)) for lane in range(len(TRUMPS))]

    def count(self, hand: int) -> Count:
        """What a packed hand is worth in each kind of contract."""
        # Written out, because the sampler spends most of its time here.
        rows = self._rows
        return [
            spades + clubs + diamonds + hearts + joker
            for spades, clubs, diamonds, hearts, joker in zip(  # noqa: B905
                rows[0](hand & WHOLE_LANE),
                rows[1](hand >> LANE & WHOLE_LANE),
                rows[2](hand >> 2 * LANE & WHOLE_LANE),
                rows[3](hand >> 3 * LANE & WHOLE_LANE),
                rows[4](hand >> 4 * LANE),
            )
        ]

    def _row(self, lane: int, cards: int) -> Count:
        hand = cards << LANE * lane
        return [weigh(*self.holding(hand, lane, column)) for column in range(MISERE + 1)]

    def holding(self, hand: int, lane: int, column: int) -> tuple[str, Features]:
        """The situation and features of one printed suit, for one column of the count."""
        whole = self._lanes[lane]
        cards = [card for card in whole if hand >> (LANE * lane + _place(card)) & 1]
        ranks = [card.rank for card in cards]
        if column == MISERE:
            return f"{self._moment}, misère", _misere(ranks, [card.rank for card in whole])
        suit = TRUMPS[lane]
        trumps = TRUMPS[column]
        if trumps:
            return f"{self._moment}, trumps", _with_trumps(cards, suit, CardOrder.of(trumps))
        features = _no_trumps(ranks) if suit else {"joker": len(ranks)}
        return f"{self._moment}, no trumps", features


_counter = lru_cache(maxsize=8)(HandCounter)


def hand_counter(rules: Rules, *, kept: bool = False) -> HandCounter:
    """The shared counter for these rules, which remembers the suits that it has counted."""
    return _counter(rules.pack, kept)


def _with_trumps(cards: list[Card], suit: Suit | None, order: CardOrder) -> Features:
    """For the cards of one printed `suit`, among which may be a bower."""
    if suit is None:
        return {"each_trump": len(cards), "joker": len(cards)}
    bowers = [order.bower(card) for card in cards]
    if suit is order.trumps:
        ranks = [card.rank for card in cards]
        return {
            "each_trump": len(ranks),
            "right_bower": "right bower" in bowers,
            "ace_of_trumps": Rank.ACE in ranks,
            "king_of_trumps": Rank.KING in ranks,
            "each_trump_after_five": max(0, len(ranks) - 5),
        }
    ranks = [card.rank for card in cards if not order.is_trump(card)]
    return {
        "each_trump": len(cards) - len(ranks),
        "left_bower": "left bower" in bowers,
        **_high_cards(ranks),
        "void": not ranks,
        "lone_card": len(ranks) == 1,
        "each_card_after_three_in_suit": max(0, len(ranks) - 3),
    }


def _high_cards(ranks: list[Rank]) -> Features:
    ace, king, queen = (rank in ranks for rank in (Rank.ACE, Rank.KING, Rank.QUEEN))
    steps = sum(min(rank, Rank.JACK) - Rank.TWO for rank in ranks[:2])
    return {
        "ace": ace,
        "king_with_its_ace": king and ace,
        "guarded_king": king and not ace and len(ranks) > 1,
        "bare_king": king and len(ranks) == 1,
        "queen_with_higher_card": queen and (ace or king),
        "guarded_queen": queen and not (ace or king) and len(ranks) > 2,
        "each_step_up_in_suits_two_best": steps / 10,
    }


def _no_trumps(ranks: list[Rank]) -> Features:
    long = max(0, len(ranks) - 3)
    high = sum(rank >= Rank.QUEEN for rank in ranks)
    return {
        **_high_cards(ranks),
        "jack_with_two_higher_cards": Rank.JACK in ranks and high > 1,
        "each_card_after_three_in_suit": long,
        "each_card_after_three_behind_ace": long if Rank.ACE in ranks else 0,
        "each_card_after_three_behind_two_high_cards": long if high > 1 else 0,
        "void": not ranks,
    }


def _misere(ranks: list[Rank], whole: list[Rank]) -> Features:
    """Each round of a suit takes two of the defenders' cards, so a low card guards the next."""
    if Rank.JOKER in whole:
        return {"joker": len(ranks)}
    under = [sum(other < rank and other not in ranks for other in whole) for rank in ranks[::-1]]
    lowest, second, third = (*under, 0, 0, 0)[:3]
    return {
        "each_card_under_suits_lowest": min(lowest, 5),
        "each_card_after_first_under_suits_lowest": max(0, min(lowest, 5) - 1),
        "each_card_under_lone_card": min(lowest, 5) if len(ranks) == 1 else 0,
        "each_card_after_two_under_second_lowest": max(0, min(second, 6) - 2),
        "each_card_after_four_under_third_lowest": max(0, third - 4),
        "void": not ranks,
        "lone_card": len(ranks) == 1,
    }
