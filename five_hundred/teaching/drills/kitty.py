"""The discard: what the rules allow, and what is wise."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKERS, Hand, Rank, Suit, jokers_in, labels, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import capital, listed
from five_hundred.teaching.display.frame import Note, Row
from five_hundred.teaching.display.rows import card_row, choice_row, small_row, trumps_fact
from five_hundred.teaching.drills.random_cards import a_joker
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Judgement,
    Mistakes,
    Question,
    marked,
)


@dataclass(frozen=True)
class MayDiscard(Question):
    """Mark which of three discards the rules allow, wise or not. The bid may be a `misere`."""

    hand: Hand
    kitty: Hand
    options: tuple[Hand, ...]
    misere: bool = False

    mode = "mark"
    tags = ("Allowed", "Not allowed")

    def prompt(self) -> str:
        return "Good or bad, which may you discard? Mark them."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return ("You bid **misère**",) if self.misere else ()

    def rows(self) -> tuple[Row, ...]:
        options = {
            str(cards): " ".join(c.label if c.suit else capital(c.name) for c in cards)
            for cards in self.options
        }
        return (
            small_row(self.hand, "Your hand"),
            small_row(self.kitty, "The kitty"),
            choice_row(options),
        )

    def answers(self) -> list[Answer]:
        return marked(self._allowed)

    @property
    def _allowed(self) -> list[Hand]:
        return [cards for cards in self._right_size if not self._must_go.without(*cards)]

    @property
    def _right_size(self) -> list[Hand]:
        return [cards for cards in self.options if len(cards) == len(self.kitty)]

    @property
    def _must_go(self) -> Hand:
        forced = self.misere and self.rules.misere_discard == "the joker"
        return jokers_in((*self.hand, *self.kitty) if forced else ())

    def mistakes(self) -> Mistakes:
        if self._must_go:
            return {Belief.JOKER_NEED_NOT_GO: marked(self._right_size)}
        own = (cards for cards in self._allowed if not set(cards) & set(self.kitty))
        return {Belief.KITTY_CARDS_ARE_KEPT: marked(own)}

    def hint(self) -> Note:
        if self._must_go:
            return Note(lines=("In a misère, the contractor may not keep a joker.",))
        return Note(lines=("The kitty’s cards are now part of your hand. You must end with ten.",))

    def explain(self, answer: Answer) -> Note:
        size = len(self.kitty)
        if self._must_go:
            words = f"In a misère, your {size} discards must include {labels(self._must_go)}."
            return Note(lines=(words,))
        return Note(lines=(f"You discard exactly {size}. Any of your {10 + size} cards may go.",))


@dataclass(frozen=True)
class ChooseDiscard(Judgement):
    """Choose a discard. Any is right that keeps the trumps and aces and empties a suit.

    Throwing a queen while keeping a small card of its suit is the one exception.
    """

    hand: Hand
    trumps: Suit

    mode = "mark"
    tags = ("Good", "Keep")

    def prompt(self) -> str:
        return f"Mark {self.rules.kitty_size} good cards to discard."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (trumps_fact(self.trumps),)

    def rows(self) -> tuple[Row, ...]:
        return (
            card_row(
                CardOrder.of(self.trumps, self.rules.two_jokers).sort(self.hand), layout="held"
            ),
        )

    def _fault(self, thrown: Hand) -> str:
        """What is unwise about this discard, or '' if nothing is."""
        # Imported here so that a page with no discard on it never loads the players.
        from five_hundred.players.faults import discard_fault

        fault = discard_fault(self.hand, Bid(7, self.trumps), thrown)
        if fault:
            return fault.value
        order = CardOrder.of(self.trumps, self.rules.two_jokers)
        kept = self.hand.without(*thrown)
        for card in thrown:
            keeps_a_small_one = any(c.rank < Rank.TEN for c in order.in_suit(kept, card.suit))
            if card.rank is Rank.QUEEN and keeps_a_small_one:
                return f"{card.label} may yet win a trick. Throw a small card of its suit first."
        return ""

    @cached_property
    def _sound(self) -> list[Hand]:
        order = CardOrder.of(self.trumps, self.rules.two_jokers)
        spare = [card for card in self.hand if not order.is_trump(card) and card.rank < Rank.ACE]
        options = map(Hand, combinations(spare, self.rules.kitty_size))
        return [thrown for thrown in options if not self._fault(thrown)]

    def answers(self) -> list[Answer]:
        return [answer for thrown in self._sound for answer in marked(thrown)]

    def hint(self) -> Note:
        return Note(lines=("Keep trumps and aces. Can you get rid of a whole suit?",))

    def explain(self, answer: Answer) -> Note:
        thrown = Hand.parse(answer)
        order = CardOrder.of(self.trumps, self.rules.two_jokers)
        if len(thrown) != self.rules.kitty_size:
            return Note(lines=(f"Discard exactly {self.rules.kitty_size}, so that you keep ten.",))
        if fault := self._fault(thrown):
            asides = (order.aside(card) for card in thrown)
            return Note(lines=(" ".join([fault, *filter(None, asides)]),))
        kept = self.hand.without(*thrown)
        voids = listed((s.plural for s in Suit if not order.in_suit(kept, s)), "or")
        return Note(lines=(f"Now you have no {voids}, so you can trump them.",))


def _discarding(rules: Rules, random: Random) -> Exercise:
    """A hand with all four suits, of which one is short enough to throw away whole."""
    size = rules.kitty_size
    trumps = random.choice(list(Suit))
    order = CardOrder.of(trumps, rules.two_jokers)
    # With a king to guard or throw, the choice would be too close to call by rule.
    side = [c for c in rules.pack if not order.is_trump(c) and c.rank is not Rank.KING]
    length = random.choice([5, 6])
    cards = random.sample(order.in_suit(rules.pack, trumps), length)
    cards += random.sample(side, 10 + size - length)
    random.shuffle(cards)
    suits = [order.in_suit(cards, suit) for suit in Suit if suit is not trumps]
    spare = [card for card in cards if card in side and card.rank < Rank.ACE]
    short = [held for held in suits if held and len(held) <= size and held[0].rank < Rank.ACE]
    if not (all(suits) and short) or len(spare) < size + 2:
        return ()
    kitty, hand = tidy(cards[:size]), tidy(cards[size:])
    options = _discards_to_judge(hand, kitty, random)
    if len(set(options)) < len(options) or jokers_in(kitty):
        return ()
    random.shuffle(options)
    return MayDiscard(rules, hand, kitty, tuple(options)), ChooseDiscard(rules, tidy(cards), trumps)


def _discards_to_judge(hand: Hand, kitty: Hand, random: Random) -> list[Hand]:
    """One from the hand alone, one with cards of the kitty, and one that may be the wrong size."""
    size = len(kitty)
    own = hand.without(*JOKERS)
    from_hand = random.sample(own, size)
    own_share = random.randrange(size)
    with_kitty = [*random.sample(own, own_share), *kitty[own_share:]]
    any_size = random.sample(own, size + random.choice([-1, 0, 1]))
    return [tidy(from_hand), tidy(with_kitty), tidy(any_size)]


def joker_to_discard(rules: Rules, random: Random) -> Exercise:
    """Poses `MayDiscard` for a misère: low cards, and a joker that came in the kitty."""
    size = rules.kitty_size
    joker = a_joker(rules, random)
    cards = random.sample([card for card in rules.pack if card.rank <= Rank.JACK], 9 + size)
    kitty, hand = tidy([joker, *cards[10:]]), tidy(cards[:10])
    keeps_it = (True, False, random.choice([True, False]))
    options = [
        tidy(random.sample(cards, size) if keeps else [joker, *random.sample(cards, size - 1)])
        for keeps in keeps_it
    ]
    random.shuffle(options)
    question = MayDiscard(rules, hand, kitty, tuple(options), misere=True)
    return (question,) if len(set(options)) == len(options) else ()


DRILLS = (
    Drill("discarding", "Discarding", (Belief.KITTY_CARDS_ARE_KEPT,), _discarding, seconds=30),
)
