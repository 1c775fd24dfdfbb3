"""The discard: what the rules allow, and what is wise."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.actions import Discard
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import JOKERS, Card, Hand, Rank, Suit, jokers_in, labels, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital
from five_hundred.players.coach.hints import explained, worse
from five_hundred.players.principles import pointers
from five_hundred.players.principles.discards import empty_a_suit
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import card_row, choice_row, small_row
from five_hundred.teaching.drills import agreement, own_hand
from five_hundred.teaching.drills.random_cards import a_joker
from five_hundred.teaching.drills.trumps import WithTrumps
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Judgement,
    Mistakes,
    Question,
    marked,
    paragraph,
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
        return "Mark every discard that the rules allow."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"You bid **{self.rules.terms.misere}**",) if self.misere else ()

    def rows(self) -> tuple[Row, ...]:
        options = {
            str(cards): " ".join(c.label if c.suit else capital(c.name) for c in cards)
            for cards in self.options
        }
        return (
            small_row(self.hand, "Your hand"),
            small_row(self.kitty, f"The {self.rules.terms.kitty}"),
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
        terms = self.rules.terms
        if self._must_go:
            return paragraph(f"In a {terms.misere}, the contractor may not keep a joker.")
        return paragraph(
            f"The {terms.kitty}’s cards are now part of your hand. You must end with ten."
        )

    def explain(self, answer: Answer) -> Note:
        size = len(self.kitty)
        if self._must_go:
            misere = self.rules.terms.misere
            return paragraph(
                f"In a {misere}, your {size} discards must include {labels(self._must_go)}."
            )
        return paragraph(f"You discard exactly {size}. Any of your {10 + size} cards may go.")


@dataclass(frozen=True)
class ChooseDiscard(WithTrumps, Judgement):
    """Choose a discard, from a hand whose side suits with no ace make up exactly one."""

    hand: Hand

    mode = "mark"
    tags = ("Good", "Keep")

    def prompt(self) -> str:
        return f"Mark {self.rules.kitty_size} good cards to discard."

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.order.sort(self.hand), layout="held"),)

    @property
    def _best(self) -> Discard:
        suits = (self.order.in_suit(self.hand, suit) for suit in Suit if suit is not self.trumps)
        return Discard(Hand(c for cards in suits if cards[0].rank < Rank.ACE for c in cards))

    @property
    def view(self) -> SeatView:
        """The position as the coach would be given it, with a bid of seven."""
        return own_hand.discarding(self.rules, self.hand, Bid(7, self.trumps))

    @property
    def is_clear_cut(self) -> bool:
        """Whether the rule's discard is the network's, and no other comes close."""
        (first, _), (_, doubt) = agreement.glance(self.view).items()
        return first == self._best and doubt >= agreement.CLEAR_DISCARD

    def answers(self) -> list[Answer]:
        return marked(self._best.cards)

    def hint(self) -> Note:
        return paragraph("Keep trumps and aces. Can you get rid of a whole suit, or even two?")

    def explain(self, answer: Answer) -> Note:
        thrown = Hand.parse(answer)
        if len(thrown) != self.rules.kitty_size:
            return paragraph(f"Discard exactly {self.rules.kitty_size}, so that you keep ten.")
        view, given = self.view, Discard(thrown)
        found = pointers(view, [self._best, given])
        hint = explained(view, given, found)
        if given != self._best:
            hint = worse(view, given, self._best, found, "")
        note = paragraph(hint.plan, *map(self.order.aside, thrown))
        return Note(
            lines=note.lines, link=step_link(hint.principle or empty_a_suit, self.rules.terms)
        )


def _discarding(rules: Rules, random: Random) -> Exercise:
    """A hand with all four suits. One or two can be thrown away whole, and the rest have aces."""
    size = rules.kitty_size
    trumps, *sides = random.sample(list(Suit), len(Suit))
    order = CardOrder.of(trumps, rules.two_jokers)
    cards = random.sample(order.in_suit(rules.pack, trumps), random.choice([5, 6]))
    # With a king to guard or throw, the choice would be too close to call by rule.
    small = {s: [c for c in order.in_suit(rules.pack, s) if c.rank < Rank.KING] for s in sides}
    with_aces = sides[: random.choice([1, 2, 2]) if size == 3 else 1]
    cards += [Card(Rank.ACE, suit) for suit in with_aces]
    cards += random.sample([c for suit in with_aces for c in small[suit]], TRICKS - len(cards))
    cards += random.sample([c for suit in sides[len(with_aces) :] for c in small[suit]], size)
    random.shuffle(cards)
    kitty, hand = tidy(cards[:size]), tidy(cards[size:])
    options = _discards_to_judge(hand, kitty, random)
    has_every_suit = all(order.in_suit(cards, suit) for suit in sides)
    if len(set(options)) < len(options) or jokers_in(kitty) or not has_every_suit:
        return ()
    random.shuffle(options)
    choosing = ChooseDiscard(rules, trumps, tidy(cards))
    if not choosing.is_clear_cut:
        return ()
    return MayDiscard(rules, hand, kitty, tuple(options)), choosing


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
