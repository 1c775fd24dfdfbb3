"""Which cards are in the pack, and how many of them are trumps."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.cards import COLOURED_JOKER, Card, Hand, Rank, Suit, jokers_in
from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import card_row
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.bowers import left_bower, the_jokers
from five_hundred.teaching.drills.other_tables import which_are_in
from five_hundred.teaching.drills.random_cards import a_joker
from five_hundred.teaching.drills.trumps import WithTrumps
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    paragraph,
    picked,
)

WITHOUT_JOKERS = 52
LOW_CARDS = Hand(Card(Rank(rank), suit) for rank in range(2, 6) for suit in Suit)


@dataclass(frozen=True)
class StripPack(Question):
    """Mark the cards that come out of an ordinary pack to make one for 500."""

    cards: Hand

    mode = "mark"
    tags = ("Out", "Stays")

    def prompt(self) -> str:
        return "Mark the cards that come out of the pack."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        if len(self.cards) < len(LOW_CARDS):
            return ()
        whole = WITHOUT_JOKERS + len(jokers_in(self.rules.pack))
        return ("Sixes and above stay", f"**{whole - len(chosen)}** cards left")

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.cards),)

    def answers(self) -> list[Answer]:
        return marked(self.cards.without(*self.rules.pack))

    def mistakes(self) -> Mistakes:
        all_stay = [card for card in self.cards if card.rank < Rank.FOUR]
        all_go = [*all_stay, *(card for card in self.cards if card.rank is Rank.FOUR)]
        return {Belief.FOURS_ALL_ALIKE: marked(all_stay) + marked(all_go)}

    def hint(self) -> Note:
        return paragraph(rulebook.pack(self.rules))

    def explain(self, answer: Answer) -> Note:
        if answer in self.answers():
            return paragraph(f"The finished pack has {len(self.rules.pack)} cards.")
        return self.hint()


@dataclass(frozen=True)
class CountTrumps(WithTrumps):
    """Count the trumps that are not in your hand."""

    hand: Hand

    mode = "write"

    def prompt(self) -> str:
        return "How many trumps are not in your hand?"

    def rows(self) -> tuple[Row, ...]:
        hand = tuple(Tile(card) for card in self.order.sort(self.hand))
        return (Row("hand", hand, "Your hand"), Row("fields", (Tile("", "count", "Other trumps"),)))

    def answers(self) -> list[Answer]:
        return picked(self._trumps_in(self.rules.pack) - self._trumps_in(self.hand))

    def mistakes(self) -> Mistakes:
        if self.rules.two_jokers:
            others = self.rules.pack.without(COLOURED_JOKER, *self.hand)
            return {Belief.ONE_JOKER_IS_A_TRUMP: picked(self._trumps_in(others))}
        return {Belief.ALWAYS_13_TRUMPS: picked(13 - self._trumps_in(self.hand))}

    def hint(self) -> Note:
        return paragraph(f"{rulebook.trump_count(self.rules)} Take away your own.")

    def explain(self, answer: Answer) -> Note:
        order = self.order
        total = self._trumps_in(self.rules.pack)
        printed = sum(card.suit is self.trumps for card in self.rules.pack)
        held = self._trumps_in(self.hand)
        return paragraph(
            f"The {printed} {self.trumps.plural}, {the_jokers(order)} and "
            f"{left_bower(order).label} make {total} trumps. "
            f"You hold {held}, which leaves {total - held}."
        )

    def _trumps_in(self, cards: Hand) -> int:
        return len(self.order.in_suit(cards, self.trumps))


def _some_cards(rules: Rules, random: Random) -> Exercise:
    if random.random() < 0.5:
        hand = Hand(random.sample(rules.pack, 10))
        return (CountTrumps(rules, random.choice(list(Suit)), hand),)
    high = random.choice([a_joker(rules, random), random.choice(rules.pack.without(*LOW_CARDS))])
    cards = Hand([*random.sample(LOW_CARDS, 7), high])
    return (StripPack(rules, cards),) if cards.without(*rules.pack) else ()


DRILLS = (
    Drill(
        "pack",
        "The pack",
        (Belief.FOURS_ALL_ALIKE, Belief.ALWAYS_13_TRUMPS, Belief.ONE_JOKER_IS_A_TRUMP),
        _some_cards,
        opening=lambda rules, _: (StripPack(rules, Hand([*LOW_CARDS, *jokers_in(rules.pack)])),),
        pose_for_other_tables=which_are_in,
    ),
)
