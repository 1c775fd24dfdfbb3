"""Facts of a position that tell one card from another. `card_contrast.py` picks among them.

A card is "out" if the viewer has not seen it, so it may be face down and in nobody's hand.
"""

from dataclasses import dataclass, field

from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import NUMBERS, Reason


def still_out(number: int, noun: str) -> str:
    """How many cards are out, in words: 'two higher trumps are still out'."""
    count = "no" if number == 0 else NUMBERS[number] if number < len(NUMBERS) else number
    return f"{count} {noun}{' is' if number == 1 else 's are'} still out"


@dataclass(frozen=True)
class OnlyCard(Reason):
    """No other card is legal."""

    card: Card

    def _words(self) -> str:
        return "it is your only legal card."


@dataclass(frozen=True)
class EqualCards(Reason):
    """These are all the legal cards, and no card that matters lies between them."""

    cards: tuple[Card, ...]

    def _words(self) -> str:
        return "it makes no difference: the cards that you may play are equally strong."


@dataclass(frozen=True)
class CardFact(Reason):
    """What sets `card` apart from `other`. By itself it says only that they differ."""

    card: Card
    other: Card

    def _words(self) -> str:
        return f"play {self.card.label}, and keep {self.other.label}."


@dataclass(frozen=True)
class Beats(CardFact):
    """Only `card` beats the `best` card so far, and it takes the trick if it is played `last`."""

    best: Card
    last: bool

    def _words(self) -> str:
        does = "takes the trick" if self.last else f"beats {self.best.label}"
        return f"{self.card.label} {does}, and {self.other.label} would not."


@dataclass(frozen=True)
class LeavesToFriend(CardFact):
    """Only `other` would go over the card of a `friend` who is winning."""

    friend: Seat

    def _words(self) -> str:
        return f"{self.friend.name} is winning for your side, so save {self.other.label}."


@dataclass(frozen=True)
class HoldsBack(CardFact):
    """Only `other` would beat the best card so far. A `friend` may be still to play."""

    friend: Seat | None

    def _words(self) -> str:
        if self.friend:
            return f"leave this trick to {self.friend.name}, and save {self.other.label}."
        return f"let this trick go, and save {self.other.label}."


@dataclass(frozen=True)
class BeatsCheaply(CardFact):
    """Both beat the `best` card so far, and `card` is the lower."""

    best: Card

    def _words(self) -> str:
        return f"{self.card.label} is enough to beat {self.best.label}, so save {self.other.label}."


@dataclass(frozen=True)
class HarderToBeat(CardFact):
    """Fewer cards that are out rank above `card` in its suit than above `other` in its own."""

    def _words(self) -> str:
        return f"{self.card.label} is harder to beat in its suit than {self.other.label}."


@dataclass(frozen=True)
class CannotWin(CardFact):
    """Neither beats the best card so far, and `card` is the lower. A `friend` may be winning."""

    friend: Seat | None

    def _words(self) -> str:
        if self.friend:
            return f"{self.friend.name} is winning for your side, so save {self.other.label}."
        return f"{self.other.label} would not win either, so play low."


@dataclass(frozen=True)
class KeepsTrump(CardFact):
    """Only `other` is a trump. If `drawn`, the other side is known to have none."""

    drawn: bool

    def _words(self) -> str:
        if self.drawn:
            return f"they have no trumps left, so keep {self.other.label} for later."
        return f"play {self.card.label}, and keep your trump, {self.other.label}."


@dataclass(frozen=True)
class KeepsBetter(CardFact):
    """Fewer cards that are out rank above `other` in its suit, and none if it is `top`."""

    top: bool

    def _words(self) -> str:
        why = "nothing left in its suit beats it" if self.top else "fewer cards left can beat it"
        return f"keep {self.other.label} for later: {why}."


@dataclass(frozen=True)
class EmptiesSuit(CardFact):
    """Only `card` is the last of its side `suit`, in a hand with a trump."""

    suit: Suit

    def _words(self) -> str:
        return (
            f"unlike {self.other.label}, it empties a suit: you can then trump {self.suit.plural}."
        )


@dataclass(frozen=True)
class DrawsTrumps(CardFact):
    """Only `card` is a trump. Of the trumps that are `out`, so many are `higher`."""

    out: int
    higher: int

    def _words(self) -> str:
        count = (
            still_out(self.higher, "higher trump") if self.higher else still_out(self.out, "trump")
        )
        return f"lead a {'' if self.higher else 'top '}trump before {self.other.label}: {count}."


@dataclass(frozen=True)
class TopCard(CardFact):
    """Only `card` has nothing out above it in its suit."""

    def _words(self) -> str:
        return f"unlike {self.other.label}, {self.card.label} is the best left in its suit."


@dataclass(frozen=True)
class AvoidsVoid(CardFact):
    """An opponent, `seat`, has shown that it lacks the `suit` of `other`."""

    seat: Seat
    suit: Suit

    def _words(self) -> str:
        return f"{self.seat.name} has no {self.suit.plural}, so don't lead {self.other.label}."


@dataclass(frozen=True)
class LeadsToVoid(CardFact):
    """`seat`, a `friend` or not, has shown that it lacks the `suit` of `card`, and may trump."""

    seat: Seat
    suit: Suit
    friend: bool

    def _words(self) -> str:
        may = "may trump it for you" if self.friend else "must trump it to win"
        return f"keep {self.other.label}: {self.seat.name} has no {self.suit.plural}, and {may}."


@dataclass(frozen=True)
class FriendsSuit(CardFact):
    """A `friend` bid the `suit` of `card`, and not that of `other`."""

    friend: Seat
    suit: Suit

    def _words(self) -> str:
        return f"{self.friend.name} bid {self.suit.plural}, so lead one before {self.other.label}."


@dataclass(frozen=True)
class SuitLengths(CardFact):
    """The hand has `held` cards of the suit of `card`, and `other_held` of that of `other`."""

    held: int
    other_held: int

    def _words(self) -> str:
        length = "longer" if self.held > self.other_held else "shorter"
        return f"{self.card.label} is from a {length} suit of yours than {self.other.label}."


@dataclass(frozen=True)
class JokerCalls(CardFact):
    """A joker is led calling `suit`, of which so many cards are `out`.

    It is `beatable` if it is the coloured one, and the white one is out.
    """

    suit: Suit
    out: int
    beatable: bool = field(default=False, kw_only=True, repr=False)

    def _words(self) -> str:
        draws = f"draws {self.suit.plural}: {still_out(self.out, 'card')}."
        return f"{self.card.label} {draws if self.beatable else f'wins, and {draws}'}"


@dataclass(frozen=True)
class GetsUnder(CardFact):
    """In a misère, only `card` stays under the `best` card so far."""

    best: Card

    def _words(self) -> str:
        return f"{self.card.label} loses to {self.best.label}, and {self.other.label} would not."


@dataclass(frozen=True)
class StaysLow(CardFact):
    """In a misère, fewer cards that are out rank below `card` in its suit than below `other`."""

    def _words(self) -> str:
        return f"{self.card.label} is harder to get under than {self.other.label}."


@dataclass(frozen=True)
class ShedsHigh(CardFact):
    """In a misère, more cards that are out rank below `card` in its suit than below `other`."""

    def _words(self) -> str:
        return f"shed {self.card.label}: it has more cards below it than {self.other.label}."
