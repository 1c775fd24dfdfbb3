"""Which cards may be led, and which may follow."""

from collections.abc import Collection
from dataclasses import dataclass

from five_hundred.engine.cards import JOKER, Card, Hand, Suit, jokers_in, labels
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import TableReason
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import Reason, capital, listed


@dataclass(frozen=True)
class NotHeld(Reason):
    """A card was played or discarded that is not in the hand."""

    card: Card

    def _words(self) -> str:
        return f"{self.card.label} is not in your hand."


@dataclass(frozen=True)
class MustFollow(Reason):
    """Another suit was played by a hand that could follow the suit led."""

    led: Suit
    played: Card
    could_play: Hand
    lead: Card
    order: CardOrder

    def _words(self) -> str:
        involved = (self.lead, self.played, *self.could_play)
        asides = [aside for card in involved if (aside := self.order.aside(card))]
        if self.order.suit_of(self.played) is None:
            joker = capital(self.played.label)
            asides.append(f"{joker} may be played only when you have none of the suit led.")
        rule = f"{self.led.plural} were led, so you must play {labels(self.could_play, 'or')}."
        return " ".join([rule, *asides])


@dataclass(frozen=True)
class MustPlayJoker(TableReason):
    """In a misère, a hand that cannot follow suit tried to keep the joker."""

    led: Suit
    jokers: tuple[Card, ...] = (JOKER,)

    def _words(self) -> str:
        joker, misere = labels(self.jokers, "or"), self.terms.misere
        return f"you have no {self.led.plural}, and in a {misere} you must then play {joker}."


@dataclass(frozen=True)
class JokerMustCall(Reason):
    """A joker with no suit was led without calling one."""

    choices: tuple[Suit, ...]

    def _words(self) -> str:
        suits = listed((suit.plural for suit in self.choices), "or")
        return f"to lead the joker, call a suit for the others to follow: {suits}."


@dataclass(frozen=True)
class SuitAlreadyLed(Reason):
    """A led joker called a suit that these rules no longer allow it."""

    called: Suit
    choices: tuple[Suit, ...]

    def _words(self) -> str:
        suits = listed((suit.plural for suit in self.choices), "or")
        return f"{self.called.plural} have been led already. The joker must call {suits}."


@dataclass(frozen=True)
class SuitNotYetLed(Reason):
    """A led joker called a new suit, under rules that have it call an old one."""

    called: Suit
    choices: tuple[Suit, ...]

    def _words(self) -> str:
        suits = listed((suit.plural for suit in self.choices), "or")
        return f"{self.called.plural} have not been led yet. The joker must call {suits}."


@dataclass(frozen=True)
class JokerCannotOpen(Reason):
    """A joker that must call a suit already led was led to the first trick."""

    def _words(self) -> str:
        return "a joker must call a suit that has been led, so it cannot start the first trick."


@dataclass(frozen=True)
class JokerCannotLead(Reason):
    """A joker with no suit was led when it had no suit left to call."""

    def _words(self) -> str:
        return "all four suits have been led, so the joker cannot be led until the last trick."


@dataclass(frozen=True)
class NoCallAllowed(Reason):
    """The joker called a suit at a moment when it calls none."""

    def _words(self) -> str:
        return (
            "the joker calls a suit only when it has none of its own and is led before the last "
            "trick. Play it without a call."
        )


def playable(hand: Collection[Card], trick: Trick, *, joker_forced: bool = False) -> Hand:
    """The cards that may be played to a trick that somebody has led."""
    suit_of, led = trick.order.suit_of, trick.led
    if led and (followers := [card for card in hand if suit_of(card) is led]):
        return Hand(followers)
    if led and joker_forced and suit_of(JOKER) is None and (jokers := jokers_in(hand)):
        return jokers
    return Hand(hand)


def follow_objection(
    card: Card, hand: Collection[Card], trick: Trick, *, misere_rules: Rules | None = None
) -> Reason | None:
    """Why `card` may not be played to a trick that somebody has led, or None if it may.

    A trick in a misère comes with its `misere_rules`, which may force a joker out.
    """
    if card not in hand:
        return NotHeld(card)
    order, led = trick.order, trick.led
    joker_forced = misere_rules is not None and misere_rules.misere_joker == "must play"
    if led is None or card in playable(hand, trick, joker_forced=joker_forced):
        return None
    if followers := order.in_suit(hand, led):
        return MustFollow(led, card, followers, trick.cards[0], order)
    assert misere_rules
    return MustPlayJoker(led, tuple(jokers_in(hand)), terms=misere_rules.terms)


def joker_may_call(
    led: Collection[Suit | None], rules: Rules, *, only_jokers: bool = False
) -> tuple[Suit, ...]:
    """The suits that a joker with no suit may call, when `led` has those of the earlier tricks."""
    if rules.joker_calls == "any suit":
        return tuple(Suit)
    wants_old = rules.joker_calls == "led suit"
    choices = tuple(suit for suit in Suit if (suit in led) == wants_old)
    # A player with nothing but the two jokers left has to lead one.
    return tuple(Suit) if only_jokers and not choices else choices


def joker_lead_objection(
    call: Suit | None, led: Collection[Suit | None], rules: Rules, *, only_jokers: bool = False
) -> Reason | None:
    """Why a joker with no suit may not be led with this `call`, or None if it may.

    `led` has the suits of the earlier tricks. This is not for the last trick, which needs no call.
    """
    choices = joker_may_call(led, rules, only_jokers=only_jokers)
    if not choices:
        return JokerCannotLead() if led else JokerCannotOpen()
    if call is None:
        return JokerMustCall(choices)
    if call in choices:
        return None
    return SuitAlreadyLed(call, choices) if call in led else SuitNotYetLed(call, choices)
