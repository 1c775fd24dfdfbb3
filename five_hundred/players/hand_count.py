"""Counting a hand: its likely tricks with each suit as trumps, and its danger in a misère.

The count adds up suit by suit, so that the sampler can recount thousands of hands quickly.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, partial

from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit
from five_hundred.engine.rules import Rules
from five_hundred.players.weights import Merits, weigh

# What can be trumps. A count has one figure for each, in this order, and then one for misère.
TRUMPS = (*Suit, None)
MISERE = len(TRUMPS)
LANE = 20
WHOLE_LANE = (1 << LANE) - 1

Count = list[float]


def packed(cards: Iterable[Card]) -> int:
    """One bit a card, with a lane for each printed suit and one for the joker."""
    return sum(1 << LANE * TRUMPS.index(card.suit) + card.rank for card in cards)


class Counter:
    """Counts hands before the kitty, or (`kept`) the ten cards that a contractor keeps."""

    def __init__(self, pack: Hand, kept: bool) -> None:
        self._moment = "kept" if kept else "dealt"
        self._ranks = [[card.rank for card in pack if card.suit is suit] for suit in TRUMPS]
        self._rows = [cache(partial(self._row, lane)) for lane in range(len(TRUMPS))]

    def count(self, hand: int) -> Count:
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

    def holding(self, hand: int, lane: int, column: int) -> tuple[str, Merits]:
        """The situation and merits of one printed suit, for one column of the count."""
        suit, whole = TRUMPS[lane], self._ranks[lane]
        ranks = [rank for rank in whole if hand >> LANE * lane + rank & 1]
        if column == MISERE:
            return f"{self._moment}, misère", _misere(ranks, whole)
        if trumps := TRUMPS[column]:
            return f"{self._moment}, trumps", _with_trumps(ranks, suit, trumps)
        merits = _no_trumps(ranks) if suit else {"the joker": len(ranks)}
        return f"{self._moment}, no trumps", merits


_counter = lru_cache(maxsize=8)(Counter)


def counter(rules: Rules, *, kept: bool = False) -> Counter:
    return _counter(rules.pack, kept)


def _with_trumps(ranks: list[Rank], suit: Suit | None, trumps: Suit) -> Merits:
    if suit is None:
        return {"each trump": len(ranks), "the joker": len(ranks)}
    if suit is trumps:
        return {
            "each trump": len(ranks),
            "the right bower": Rank.JACK in ranks,
            "the ace of trumps": Rank.ACE in ranks,
            "the king of trumps": Rank.KING in ranks,
            "each trump after five": max(0, len(ranks) - 5),
        }
    bower = suit is trumps.same_colour and Rank.JACK in ranks
    ranks = [rank for rank in ranks if not (bower and rank is Rank.JACK)]
    return {
        "each trump": bower,
        "the left bower": bower,
        **_high_cards(ranks),
        "a void": not ranks,
        "a lone card": len(ranks) == 1,
        "each card after three in a suit": max(0, len(ranks) - 3),
    }


def _high_cards(ranks: list[Rank]) -> Merits:
    ace, king, queen = (rank in ranks for rank in (Rank.ACE, Rank.KING, Rank.QUEEN))
    return {
        "an ace": ace,
        "a king with its ace": king and ace,
        "a guarded king": king and not ace and len(ranks) > 1,
        "a bare king": king and len(ranks) == 1,
        "a queen with a higher card": queen and (ace or king),
        "a guarded queen": queen and not (ace or king) and len(ranks) > 2,
        "each step up in a suit's two best": sum(min(r, Rank.JACK) - Rank.TWO for r in ranks[:2])
        / 10,
    }


def _no_trumps(ranks: list[Rank]) -> Merits:
    long, high = max(0, len(ranks) - 3), sum(rank >= Rank.QUEEN for rank in ranks)
    return {
        **_high_cards(ranks),
        "a jack with two higher cards": Rank.JACK in ranks and high > 1,
        "each card after three in a suit": long,
        "each card after three, behind an ace": long * (Rank.ACE in ranks),
        "each card after three, behind two high cards": long * (high > 1),
        "a void": not ranks,
    }


def _misere(ranks: list[Rank], whole: list[Rank]) -> Merits:
    """Each round of a suit takes two of the defenders' cards, so a low card guards the next."""
    if whole == [JOKER.rank]:
        return {"the joker": len(ranks)}
    under = [sum(other < rank and other not in ranks for other in whole) for rank in ranks[::-1]]
    lowest, second, third = (*under, 0, 0, 0)[:3]
    return {
        "each card under a suit's lowest": min(lowest, 5),
        "each card after the first under a suit's lowest": max(0, min(lowest, 5) - 1),
        "each card under a lone card": min(lowest, 5) * (len(ranks) == 1),
        "each card after two under the second lowest": max(0, min(second, 6) - 2),
        "each card after four under the third lowest": max(0, third - 4),
        "a void": not ranks,
        "a lone card": len(ranks) == 1,
    }
