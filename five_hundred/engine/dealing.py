"""The shuffle, and the packets in which the pack is dealt."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from five_hundred.engine.cards import Card, Hand, tidy
from five_hundred.engine.rules import Rules, checked
from five_hundred.engine.seats import Seat

# Each way to deal: the size of each round, and the rounds after which the kitty gets a packet.
_PATTERNS = {
    "shared": ((3, 4, 3), (0, 1, 2)),
    "one packet": ((3, 4, 3), (0,)),
    "first and last": ((3, 4, 3), (0, 2)),
    "four rounds": ((3, 2, 3, 2), (0, 1)),
}


@dataclass(frozen=True, slots=True)
class Packet:
    """`size` cards dealt together, to a seat or (None) to the kitty."""

    to: Seat | None
    size: int


def rounds(rules: Rules) -> tuple[int, ...]:
    """The cards that each player gets in each round."""
    return _PATTERNS[rules.kitty_dealt][0]


def kitty_shares(rules: Rules) -> tuple[int, ...]:
    """The cards that the kitty gets after each round. Earlier packets take any odd cards."""
    sizes, after = _PATTERNS[rules.kitty_dealt]
    each, spare = divmod(rules.kitty_size, len(after))
    shares = {turn: each + 1 if place < spare else each for place, turn in enumerate(after)}
    return tuple(shares.get(turn, 0) for turn in range(len(sizes)))


def packets(rules: Rules, dealer: str) -> tuple[Packet, ...]:
    """The packets of a whole deal in turn, starting on the dealer's left.

    >>> packets(Rules(), dealer="north")[0]
    Packet(to='E', size=3)
    """
    table = checked(rules).table
    seats = table.clockwise_from(table.left_of(table.seat(dealer)))
    dealt: list[Packet] = []
    for size, share in zip(rounds(rules), kitty_shares(rules), strict=True):
        dealt += [Packet(seat, size) for seat in seats]
        if share:
            dealt.append(Packet(None, share))
    return tuple(dealt)


def shuffle(rules: Rules, random: Random) -> Hand:
    """The pack in a random order."""
    # Python promises that random() repeats in every version; it does not promise that of shuffle().
    return Hand(sorted(rules.pack, key=lambda _: random.random()))


def deal_out(rules: Rules, pack: Hand, dealer: Seat) -> dict[Seat | None, Hand]:
    """Each seat's hand, and the kitty under None, dealt from the top of `pack`."""
    piles: dict[Seat | None, list[Card]] = {}
    cards = iter(pack)
    for packet in packets(rules, dealer):
        piles.setdefault(packet.to, []).extend(islice(cards, packet.size))
    return {place: tidy(pile) for place, pile in piles.items()}
