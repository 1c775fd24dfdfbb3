"""Counts a suit from the bottom, to see whether a misère's contractor can be made to win in it.

A card with two of the contractor's own under it is caught on the third round, if each defender can
stay under it for three rounds. Against an open hand only partner's cards are in doubt.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge


@dataclass(frozen=True)
class Trap:
    """A `card` of the contractor's that cannot be ducked for more than `rounds` - 1 rounds.

    `chance` is that the contractor holds it just so, `ducks` that partner can stay under it, and
    `partner_leads` that partner has a lower card for every round.
    """

    card: Card
    rounds: int
    chance: float
    ducks: float
    partner_leads: float


# Every card in the hand asks about the same few suits.
@lru_cache(maxsize=8)
def traps(known: Knowledge, suit: Suit | None) -> list[Trap]:
    """Every way in which the contractor's cards of `suit` might be caught."""
    holds = known.hidden.holds
    partner = known.friends[0] if known.friends else None
    found = []
    # The chance of holding each number of the cards passed so far.
    theirs, partners = [1.0], [1.0]
    for card in reversed(known.out[suit]):
        held = holds(known.target, card)
        none_above = known.hidden.holds_none(partner, known.above(card)) if partner else 1
        for under, chance in enumerate(theirs[:4]):
            if held * chance > 0.01:
                enough = fsum(partners[under + 1 :])
                ducks = enough + (1 - enough) * none_above
                found.append(Trap(card, under + 1, held * chance, ducks, enough))
        theirs = _with_one_more(theirs, held)
        partners = _with_one_more(partners, holds(partner, card) if partner else 0)
    return found


def _with_one_more(counts: list[float], chance: float) -> list[float]:
    pairs = zip([*counts, 0], [0, *counts], strict=True)
    return [same * (1 - chance) + fewer * chance for same, fewer in pairs]


def under(known: Knowledge, trap: Trap, cards: list[Card]) -> list[Card]:
    """Those of `cards` that are lower than the card to be caught."""
    height = known.order.height
    return [card for card in cards if height(card) < height(trap.card)]


def my_chance(known: Knowledge, found: list[Trap], mine: list[Card]) -> float:
    """The chance of catching the contractor by leading from `mine`."""
    return either([t.chance * t.ducks for t in found if len(under(known, t, mine)) >= t.rounds])


def our_chance(known: Knowledge, found: list[Trap], mine: list[Card]) -> float:
    """The same, whichever defender leads. A high card in `mine` can spoil partner's trap."""
    chances = []
    for trap in found:
        low = len(under(known, trap, mine))
        if low >= trap.rounds:
            chances.append(trap.chance * trap.ducks)
        elif low == len(mine):
            chances.append(trap.chance * trap.partner_leads)
    return either(chances)


def either(chances: list[float]) -> float:
    """The chance that at least one comes off, taking them as independent."""
    none = 1.0
    for chance in chances:
        none *= 1 - chance
    return 1 - none
