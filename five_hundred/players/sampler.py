"""Deals the unseen cards in ways that fit what a seat knows.

It starts from any layout that respects the voids, and wanders by swapping cards. A swap to a
poorer fit is sometimes refused, so layouts turn up in proportion to their fit (Metropolis).
"""

from collections.abc import Iterator, Mapping
from functools import cache
from math import exp
from random import Random

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Card
from five_hundred.engine.errors import SetupError
from five_hundred.engine.view import SeatView
from five_hundred.players.auction_evidence import Fit, discard_doubts, hand_fit
from five_hundred.players.hand_count import packed
from five_hundred.players.knowledge import Knowledge, Place
from five_hundred.players.play_evidence import doubts

# Every seat's cards now, and under None those face down.
HiddenCards = dict[Place, list[Card]]

# Swaps tried for each unseen card: before the first layout, and between one and the next.
SETTLING, BETWEEN = 12, 2


class HiddenPile:
    """The unseen cards of one place. `fixed` are the others that were in the same hand.

    `allowed` has the cards that could be here, each with what it would take off the fit.
    """

    def __init__(
        self, size: int, allowed: Mapping[Card, float], fixed: list[Card], fit: Fit = lambda _: 0
    ) -> None:
        self.size, self.allowed, self.fit = size, allowed, cache(fit)
        self.cards: list[Card] = []
        self.packed, self.fitness = packed(fixed), 0.0


def layouts(view: SeatView, random: Random) -> Iterator[HiddenCards]:
    """Layouts without end."""
    known = Knowledge(view) if view.play else None
    unseen, piles = _piles_in_play(known) if known else _piles_before_play(view)
    random.shuffle(unseen)
    for card in unseen:
        if not _find_room(card, list(piles.values())):
            raise SetupError("No deal fits this view. Take it from deal.seen_by(seat).")
    for pile in piles.values():
        pile.packed |= packed(pile.cards)
        pile.fitness = pile.fit(pile.packed)
    bits = {card: packed([card]) for card in unseen}
    swaps = SETTLING
    while True:
        _wander(list(piles.values()), bits, swaps * len(unseen), random)
        swaps = BETWEEN
        layout = {place: list(pile.cards) for place, pile in piles.items()}
        if known and known.contractor in layout:
            layout[known.contractor] += known.shown
        yield {**layout, view.seat: list(view.hand)}


def _piles_before_play(view: SeatView) -> tuple[list[Card], dict[Place, HiddenPile]]:
    unseen = list(view.rules.pack.without(*view.hand))
    others = (seat for seat in view.rules.table.seats if seat != view.seat)
    alike = dict.fromkeys(unseen, 0.0)
    piles: dict[Place, HiddenPile] = {
        s: HiddenPile(TRICKS, alike, [], hand_fit(view, s)) for s in others
    }
    piles[None] = HiddenPile(len(unseen) - TRICKS * len(piles), alike, [])
    return unseen, piles


def _piles_in_play(known: Knowledge) -> tuple[list[Card], dict[Place, HiddenPile]]:
    unseen = [card for cards in known.out.values() for card in cards if card not in known.shown]
    piles: dict[Place, HiddenPile] = {}
    doubted = doubts(known)
    for place, size in known.room.items():
        doubt = doubted[place] if place else discard_doubts(known.view)
        possible = (c for c in unseen if known.order.suit_of(c) not in known.lacks[place])
        allowed = {card: doubt.get(card, 0) for card in possible}
        if place:
            fixed = known.played[place] + known.shown * (place == known.contractor)
            piles[place] = HiddenPile(size, allowed, fixed, hand_fit(known.view, place))
        else:
            piles[place] = HiddenPile(size, allowed, [])
    return unseen, piles


def _find_room(card: Card, piles: list[HiddenPile]) -> bool:
    """Puts `card` in one of the piles, moving another card along if it must."""
    for pile in piles:
        if card in pile.allowed and len(pile.cards) < pile.size:
            pile.cards.append(card)
            return True
    for pile in piles:
        rest = [other for other in piles if other is not pile]
        for place, held in enumerate(pile.cards if card in pile.allowed else ()):
            if _find_room(held, rest):
                pile.cards[place] = card
                return True
    return False


def _wander(piles: list[HiddenPile], bits: dict[Card, int], steps: int, random: Random) -> None:
    slots = [(pile, place) for pile in piles for place in range(pile.size)]
    size, draw = len(slots), random.random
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
    """Where three places each lack what another holds, no swap of two cards is possible."""
    cards = [pile.cards[place] for pile, place in slots]
    passed = [
        (pile, place, cards[turn - 1], pile.packed ^ bits[cards[turn]] ^ bits[cards[turn - 1]])
        for turn, (pile, place) in enumerate(slots)
        if cards[turn - 1] in pile.allowed
    ]
    if len({pile for pile, *_ in passed}) == len(slots):
        gain = sum(pile.fit(after) - pile.fitness for pile, _, _, after in passed)
        gain += sum(pile.allowed[pile.cards[at]] - pile.allowed[c] for pile, at, c, _ in passed)
        if gain >= 0 or random.random() < exp(gain):
            for pile, place, card, after in passed:
                pile.cards[place], pile.packed, pile.fitness = card, after, pile.fit(after)
