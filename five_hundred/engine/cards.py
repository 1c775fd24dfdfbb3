"""Suits, cards and hands. Cards have no `<`: which is higher depends on trumps (see order.py)."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum

from five_hundred.engine.drawn import Drawn
from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import listed

SUIT_PATTERN = r"(?:spades?|clubs?|diamonds?|hearts?|[scdh])"
JOKER_PATTERN = r"(?P<coloured>jk2|(?:colou?red|second) joker)|(?:white )?joker|bird|jk"
_CARD = re.compile(
    rf"(?:the )?(?:(?P<joker>{JOKER_PATTERN})|"
    rf"(?P<rank>ace|king|queen|jack|1[0-3]|[2-9akqjt]) ?(?:of )?(?P<suit>{SUIT_PATTERN}))(?: |$)"
)


class Suit(Enum):
    """One of the four suits. Its `str()` is its letter."""

    SPADES = "S"
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"

    # Enum's own hash is written in Python, and suits are looked up constantly.
    __hash__ = object.__hash__

    @classmethod
    def parse(cls, text: Suit | str) -> Suit:
        """Reads a suit from its letter, symbol or name.

        >>> Suit.parse("♥") is Suit.parse("hearts") is Suit.HEARTS
        True

        Raises `NotationError` if `text` is not a suit.
        """
        if isinstance(text, Suit):
            return text
        word = plain(text)
        if not re.fullmatch(SUIT_PATTERN, word):
            raise NotationError(f"{text!r} is not a suit. Write S, C, D or H, or the suit's name.")
        return cls(word[0].upper())

    @property
    def symbol(self) -> str:
        """The suit's sign: '♥'."""
        return {"S": "♠", "C": "♣", "D": "♦", "H": "♥"}[self.value]

    @property
    def plural(self) -> str:
        """The suit's name: 'hearts'."""
        return self.name.lower()

    @property
    def label(self) -> str:
        """The sign and the name together, for a button: '♥ hearts'."""
        return f"{self.symbol} {self.plural}"

    @property
    def singular(self) -> str:
        """The word for one card of the suit: 'heart'."""
        return self.plural[:-1]

    @property
    def red(self) -> bool:
        """Whether this is diamonds or hearts."""
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def same_colour(self) -> Suit:
        """The other suit of this colour, whose jack is the left bower when this suit is trumps."""
        return Suit({"S": "C", "C": "S", "D": "H", "H": "D"}[self.value])

    def __str__(self) -> str:
        return self.value


class Rank(IntEnum):
    """A card's rank as printed. 11, 12 and 13 are in the six-player pack only."""

    TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN = range(2, 11)
    ELEVEN, TWELVE, THIRTEEN, JACK, QUEEN, KING, ACE, JOKER = range(11, 19)

    @property
    def index(self) -> str:
        """What the corner of the card says."""
        return self.name[0] if self >= Rank.JACK else str(self.value)


_RANKS = {rank.index.lower(): rank for rank in Rank if rank is not Rank.JOKER} | {"t": Rank.TEN}


# There is one object for each card, so comparing them costs next to nothing.
_MADE: dict[tuple[int, Suit | None, bool], Card] = {}


@dataclass(frozen=True, slots=True, init=False, eq=False, repr=False)
class Card(Drawn):
    """A playing card, with its `rank` and `suit` as printed. The joker's suit is None.

    >>> card = Card.parse("jack of diamonds")
    >>> str(card), card.label, card.name
    ('JD', 'J♦', 'jack of diamonds')

    Cards have no `<`, because which is higher depends on trumps: ask a `Trick`. The 46-card pack
    has a second, lower joker, 'JK2', which is `coloured`.
    """

    rank: Rank
    suit: Suit | None
    coloured: bool

    def __new__(cls, rank: Rank, suit: Suit | None, coloured: bool = False) -> Card:
        if (rank, suit, coloured) not in _MADE:
            card = object.__new__(cls)
            object.__setattr__(card, "rank", Rank(rank))
            object.__setattr__(card, "suit", suit)
            object.__setattr__(card, "coloured", coloured)
            _MADE[rank, suit, coloured] = card
        return _MADE[rank, suit, coloured]

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit | None, bool]]:
        return Card, (self.rank, self.suit, self.coloured)

    @classmethod
    def parse(cls, text: Card | str) -> Card:
        """Reads one card, such as '10H', 'TH', '10♥', 'ten of hearts' or 'joker'.

        Raises `NotationError` unless `text` is exactly one card.
        """
        if isinstance(text, Card):
            return text
        cards = Hand.parse(text)
        if len(cards) != 1:
            raise NotationError(f"Expected one card, such as 'AS', but {text!r} has {len(cards)}.")
        return cards[0]

    @property
    def label(self) -> str:
        """The card as it is written in a sentence: 'J♦' or 'the joker'."""
        return self.rank.index + self.suit.symbol if self.suit else f"the {self.name}"

    @property
    def name(self) -> str:
        """The card as it is spoken: 'jack of diamonds' or 'joker'."""
        if self.suit:
            return f"{self.rank.name.lower()} of {self.suit.plural}"
        return "coloured joker" if self.coloured else "joker"

    def __str__(self) -> str:
        if self.suit:
            return self.rank.index + self.suit.value
        return "JK2" if self.coloured else "JK"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


JOKER = Card(Rank.JOKER, None)
COLOURED_JOKER = Card(Rank.JOKER, None, coloured=True)
JOKERS = (JOKER, COLOURED_JOKER)


class Hand(tuple[Card, ...], Drawn):
    """A tuple of cards, in the order given. Its `str()` is their notation."""

    __slots__ = ()

    @classmethod
    def parse(cls, cards: str | Iterable[Card | str]) -> Hand:
        """Reads some cards from one text, or from a list of cards or texts.

        >>> Hand.parse("bird, jack of hearts 10♦")
        Hand.parse('JK JH 10D')

        Raises `NotationError` if something is not a card, or a card is given twice.
        """
        if isinstance(cards, Iterable) and not isinstance(cards, str):
            hand = cls(Card.parse(card) for card in cards)
        else:
            hand = cls(_read_cards(cards))
        for card in hand:
            if hand.count(card) > 1:
                raise NotationError(f"{card} is written twice. A pack has one of each: change one.")
        return hand

    def without(self, *cards: Card) -> Hand:
        """This hand less `cards`. Any that it does not hold are ignored."""
        return Hand(card for card in self if card not in cards)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"


def tidy(cards: Iterable[Card]) -> Hand:
    """Sorts cards into one fixed order, so that the same cards always make equal hands."""
    suits = (None, Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    return Hand(sorted(cards, key=lambda card: (suits.index(card.suit), -card.rank, card.coloured)))


def jokers_in(cards: Container[Card]) -> Hand:
    """The jokers among some cards, the higher first."""
    return Hand(joker for joker in JOKERS if joker in cards)


def labels(cards: Iterable[Card], joiner: str = "and") -> str:
    """Some cards as they are written in a sentence: 'A♠, K♠ and the joker'."""
    return listed((card.label for card in cards), joiner)


def _read_cards(text: str) -> Iterable[Card]:
    rest = plain(text)
    while rest:
        found = _CARD.match(rest)
        if not found:
            raise NotationError(
                f"{rest.split()[0].upper()!r} is not a card. Write the rank and then the suit, "
                "as in AS, 10H or 'jack of hearts', or JK for the joker."
            )
        if found["joker"]:
            yield COLOURED_JOKER if found["coloured"] else JOKER
        else:
            rank = found["rank"] if found["rank"].isdigit() else found["rank"][0]
            yield Card(_RANKS[rank], Suit.parse(found["suit"]))
        rest = rest[found.end() :]
