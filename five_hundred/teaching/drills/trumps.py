"""The order of the trumps, and finding them in a hand."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.cards import COLOURED_JOKER, Card, Hand, Rank, Suit, labels
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import card_row, top_trumps, trumps_fact
from five_hundred.teaching.drills.bowers import believed_orders, left_bower, plain_jacks, the_jokers
from five_hundred.teaching.drills.random_cards import UnusedCards
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    ordered,
    paragraph,
)


def trump_hint(rules: Rules, order: CardOrder) -> Note:
    """The order of the top trumps, in words and as a picture."""
    jokers = "the white joker, then the coloured one" if rules.two_jokers else "the joker"
    words = f"First {jokers}, then the jack of trumps, then the other jack of that colour."
    return Note(lines=(words,), picture=top_trumps(rules, order))


@dataclass(frozen=True)
class WithTrumps(Question):
    """A question about some cards, with this suit as `trumps`."""

    trumps: Suit

    @property
    def order(self) -> CardOrder:
        """The order of the cards with these trumps."""
        return CardOrder.of(self.trumps, self.rules.two_jokers)

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (trumps_fact(self.trumps),)


@dataclass(frozen=True)
class OrderTrumps(WithTrumps):
    """Put five cards in order, from the highest trump down."""

    cards: Hand

    mode = "order"

    def prompt(self) -> str:
        return "Press these in order, highest first."

    def printed_prompt(self) -> str:
        return "Put these in order, highest first."

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.cards),)

    def answers(self) -> list[Answer]:
        return self._ranked(self.order)

    def mistakes(self) -> Mistakes:
        believed = believed_orders(self.order)
        return {belief: self._ranked(order) for belief, order in believed.items()}

    def hint(self) -> Note:
        return trump_hint(self.rules, self.order)

    def explain(self, answer: Answer) -> Note:
        order = self.order
        right, left = order.bowers
        words = "The joker is highest."
        if self.rules.two_jokers:
            words = "The white joker is highest, then the coloured one."
        words += f" Next come the right bower, {right.label}, and the left bower, {left.label}."
        if answer not in self.answers():
            words += f" Then come the {self.trumps.plural}, from the ace down."
        if plain := [card for card in self.cards if not order.is_trump(card)]:
            words += f" {labels(plain)} is not a trump, so it comes last."
        return paragraph(words)

    def _ranked(self, order: CardOrder) -> list[Answer]:
        return ordered(sorted(self.cards, key=lambda c: order.power(c, self.trumps), reverse=True))


@dataclass(frozen=True)
class FindTrumps(WithTrumps):
    """Mark the trumps in a hand that is sorted by printed suit."""

    hand: Hand

    mode = "mark"
    tags = ("Trump", "No")

    def prompt(self) -> str:
        return "Mark every trump you hold."

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.hand, "Your hand"),)

    def rows_after(self) -> tuple[Row, ...]:
        return (card_row(self.order.sort(self.hand), "Your hand, trumps first"),)

    def answers(self) -> list[Answer]:
        return marked(self.order.in_suit(self.hand, self.trumps))

    def mistakes(self) -> Mistakes:
        believed = believed_orders(self.order)
        beliefs = (Belief.NO_LEFT_BOWER, Belief.ANY_JACK_IS_A_BOWER)
        held = {belief: believed[belief].in_suit(self.hand, self.trumps) for belief in beliefs}
        trumps = self.order.in_suit(self.hand, self.trumps)
        held[Belief.ONE_JOKER_IS_A_TRUMP] = trumps.without(COLOURED_JOKER)
        return {belief: marked(cards) for belief, cards in held.items()}

    def hint(self) -> Note:
        jokers, bower = the_jokers(self.order), left_bower(self.order)
        return paragraph(f"Look for every {self.trumps.singular}, {jokers}, and the {bower.name}.")

    def explain(self, answer: Answer) -> Note:
        order = self.order
        held = order.in_suit(self.hand, self.trumps)
        lines = [f"With {self.trumps.plural} as trumps you hold {labels(held)}."]
        lines += [order.aside(card) for card in held if card.suit or str(card) not in answer]
        if wrong := [card for card in Hand.parse(answer) if card not in held and card.suit]:
            assert wrong[0].suit
            lines.append(f"{wrong[0].label} stays a {wrong[0].suit.singular}.")
        return paragraph(*lines)


def _five_cards(rules: Rules, random: Random) -> Exercise:
    unused = UnusedCards.with_trumps(rules, random)
    trumps = unused.order.trumps
    assert trumps
    cards = [unused.take(trumps) for _ in range(4)]
    # At most one card is not a trump, so that there is one right order.
    stray = random.choice(plain_jacks(unused.order))
    cards.append(stray if random.random() < 0.3 else unused.take(trumps))
    random.shuffle(cards)
    question = OrderTrumps(rules, trumps, Hand(cards))
    return () if ordered(cards) == question.answers() else (question,)


def _hand_in_suits(rules: Rules, random: Random, suits: int = 2) -> Exercise:
    """One hand, asked about with each of so many `suits` as trumps."""
    unused = UnusedCards(rules, random, CardOrder())
    jacks = [Card(Rank.JACK, suit) for suit in random.sample(list(Suit), random.randint(1, 2))]
    unused.cards = [card for card in unused.cards if card.rank is not Rank.JACK]
    # One card of each suit, and then any cards, to make ten.
    others = unused.hand([*Suit, *[None] * (6 - len(jacks))])
    hand = CardOrder().sort([*jacks, *others])
    return tuple(FindTrumps(rules, suit, hand) for suit in random.sample(list(Suit), suits))


DRILLS = (
    Drill(
        "trump-order",
        "The order of trumps",
        (
            Belief.ACE_TOPS_TRUMPS,
            Belief.BOWERS_SWAPPED,
            Belief.BOWER_BEATS_JOKER,
            Belief.NO_LEFT_BOWER,
            Belief.ANY_JACK_IS_A_BOWER,
            Belief.JOKERS_SWAPPED,
        ),
        _five_cards,
    ),
    Drill(
        "sorting",
        "Sorting a hand",
        (Belief.NO_LEFT_BOWER, Belief.ANY_JACK_IS_A_BOWER, Belief.ONE_JOKER_IS_A_TRUMP),
        _hand_in_suits,
        seconds=25,
        opening=lambda rules, random: _hand_in_suits(rules, random, len(Suit)),
    ),
)
