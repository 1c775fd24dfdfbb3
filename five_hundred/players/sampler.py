"""Deals the unseen cards in ways that fit what a seat knows.

It starts from any layout that respects the voids, and wanders by swapping cards. A swap to a
poorer fit is sometimes refused, so layouts turn up in proportion to their fit (Metropolis).
"""

from collections.abc import Iterator, Mapping
from functools import cache
from math import exp
from random import Random

from five_hundred.engine.cards import Card
from five_hundred.engine.errors import SetupError
from five_hundred.engine.view import SeatView
from five_hundred.players.calls.reading import Fit, hand_fit
from five_hundred.players.discard_evidence import discard_doubts
from five_hundred.players.hand_count import packed
from five_hundred.players.hidden_cards import HiddenCards, Place
from five_hundred.players.play_evidence import play_doubts

# One guess at the whole table: every seat's cards now, and under None those face down.
SampledLayout = dict[Place, list[Card]]

# Swaps tried for each unseen card: before the first layout, and between one and the next.
SETTLING_SWAPS = 12
SWAPS_BETWEEN = 2


class HiddenPile:
    """The unseen cards of one place. `fixed` are the others that were in the same hand.

    `allowed` has the cards that could be here, each with what it would take off the fit.
    """

    def __init__(
        self, size: int, allowed: Mapping[Card, float], fixed: list[Card], fit: Fit = lambda _: 0
    ) -> None:
        self.size = size
        self.allowed = allowed
        self.fit = cache(fit)
        self.cards: list[Card] = []
        self.packed = packed(fixed)
        self.fitness = 0.0


def layouts(view: SeatView, random: Random) -> Iterator[SampledLayout]:
    """Guesses at where all the cards lie, without end. Likelier ones come up more often."""
    hidden = HiddenCards(view)
    unseen = list(hidden.unseen)
    piles = _empty_piles(hidden)
    random.shuffle(unseen)
    for card in unseen:
        if not _find_room(card, list(piles.values())):
            raise SetupError("No deal fits this view. Take it from deal.seen_by(seat).")
    for pile in piles.values():
        pile.packed |= packed(pile.cards)
        pile.fitness = pile.fit(pile.packed)
    bits = {card: packed([card]) for card in unseen}
    swaps = SETTLING_SWAPS
    while True:
        _wander(list(piles.values()), bits, swaps * len(unseen), random)
        swaps = SWAPS_BETWEEN
        layout = {place: list(pile.cards) for place, pile in piles.items()}
        if hidden.shown:
            layout[hidden.contractor] += hidden.shown
        yield {**layout, view.seat: list(view.hand)}


def _empty_piles(hidden: HiddenCards) -> dict[Place, HiddenPile]:
    """A pile for each place, which knows what could be there and what the evidence favours."""
    piles: dict[Place, HiddenPile] = {}
    doubts_by_seat = play_doubts(hidden)
    for place, size in hidden.room.items():
        doubts = doubts_by_seat[place] if place else discard_doubts(hidden.view)
        allowed = {card: doubts.get(card, 0) for card in hidden.possible_in(place)}
        if place:
            fixed = hidden.played[place] + hidden.shown_by(place)
            piles[place] = HiddenPile(size, allowed, fixed, hand_fit(hidden.view, place))
        else:
            piles[place] = HiddenPile(size, allowed, [])
    return piles


def _find_room(card: Card, piles: list[HiddenPile]) -> bool:
    """Puts `card` in one of the piles, moving another card along if it must."""
    for pile in piles:
        if card in pile.allowed and len(pile.cards) < pile.size:
            pile.cards.append(card)
            return True
    for pile in piles:
        if card not in pile.allowed:
            continue
        rest = [other for other in piles if other is not pile]
        for place, held in enumerate(pile.cards):
            if _find_room(held, rest):
                pile.cards[place] = card
                return True
    return False


def _wander(piles: list[HiddenPile], bits: dict[Card, int], steps: int, random: Random) -> None:
    """Tries `steps` swaps of two cards. It keeps all that fit better, and some that do not."""
    slots = [(pile, place) for pile in piles for place in range(pile.size)]
    size = len(slots)
    draw = random.random
    for _ in range(steps):
        (one, here), (other, there) = slots[int(size * draw())], slots[int(size * draw())]
        given, taken = one.cards[here], other.cards[there]
        if one is other or given not in other.allowed or taken not in one.allowed:
            continue
        change = bits[given] | bits[taken]
        fits = one.fit(one.packed ^ change), other.fit(other.packed ^ change)
        gain = fits[0] + fits[1] - one.fitness - other.fitness
        gain += (
            one.allowed[given] - one.allowed[taken] + other.allowed[taken] - other.allowed[given]
        )
        if gain >= 0 or draw() < exp(gain):
            one.cards[here], other.cards[there] = taken, given
            one.packed, other.packed = one.packed ^ change, other.packed ^ change
            one.fitness, other.fitness = fits
    if sum(len(pile.allowed) < size for pile in piles) > 2:
        for _ in range(steps // 4):
            _pass_round(random.choices(slots, k=3), bits, random)


def _pass_round(slots: list[tuple[HiddenPile, int]], bits: dict[Card, int], random: Random) -> None:
    """Passes three cards round three piles, which can work where voids forbid every swap."""
    piles = [pile for pile, _ in slots]
    given = [pile.cards[place] for pile, place in slots]
    taken = [given[-1], *given[:-1]]
    moves = list(zip(piles, given, taken, strict=True))
    if len(set(piles)) < len(piles) or any(new not in pile.allowed for pile, _, new in moves):
        return
    after = {pile: pile.packed ^ bits[old] ^ bits[new] for pile, old, new in moves}
    gain = sum(pile.fit(after[pile]) - pile.fitness for pile in piles)
    gain += sum(pile.allowed[old] - pile.allowed[new] for pile, old, new in moves)
    if gain >= 0 or random.random() < exp(gain):
        for (pile, place), card in zip(slots, taken, strict=True):
            pile.cards[place] = card
            pile.packed = after[pile]
            pile.fitness = pile.fit(pile.packed)
