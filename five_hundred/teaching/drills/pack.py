"""Which cards are in the pack, and how many of them are trumps."""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.teaching import rulebook
from five_hundred.teaching.display.frame import Note, Row, Tile
from five_hundred.teaching.display.rows import card_row, trumps_fact
from five_hundred.teaching.drills.bowers import left_bower
from five_hundred.teaching.drills.other_tables import which_are_in
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    picked,
)

FULL_PACK = 53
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
        return ("Sixes and above stay", f"**{FULL_PACK - len(chosen)}** cards left")

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.cards),)

    def answers(self) -> list[Answer]:
        return marked(self.cards.without(*self.rules.pack))

    def mistakes(self) -> Mistakes:
        all_stay = self.cards.without(*replace(self.rules, pack_size=45).pack)
        all_go = [*all_stay, *(card for card in self.cards if card.rank is Rank.FOUR)]
        return {Belief.FOURS_ALL_ALIKE: marked(all_stay) + marked(all_go)}

    def hint(self) -> Note:
        return Note(lines=(rulebook.pack(self.rules),))

    def explain(self, answer: Answer) -> Note:
        if answer in self.answers():
            return Note(lines=(f"The finished pack has {len(self.rules.pack)} cards.",))
        return self.hint()


@dataclass(frozen=True)
class CountTrumps(Question):
    """Count the trumps that are not in your hand."""

    trumps: Suit
    hand: Hand

    mode = "write"

    def prompt(self) -> str:
        return "How many trumps are not in your hand?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (trumps_fact(self.trumps),)

    def rows(self) -> tuple[Row, ...]:
        hand = tuple(Tile(card) for card in CardOrder.of(self.trumps).sort(self.hand))
        return (Row("hand", hand, "Your hand"), Row("fields", (Tile("", "count", "Other trumps"),)))

    def answers(self) -> list[Answer]:
        return picked(self._trumps_in(self.rules.pack) - self._trumps_in(self.hand))

    def mistakes(self) -> Mistakes:
        with_every_four = self._trumps_in(replace(self.rules, pack_size=45).pack)
        return {Belief.ALWAYS_13_TRUMPS: picked(with_every_four - self._trumps_in(self.hand))}

    def hint(self) -> Note:
        return Note(lines=(f"{rulebook.trump_count(self.rules)} Take away your own.",))

    def explain(self, answer: Answer) -> Note:
        order = CardOrder.of(self.trumps)
        total = self._trumps_in(self.rules.pack)
        held = self._trumps_in(self.hand)
        return Note(
            lines=(
                f"The {total - 2} {self.trumps.plural}, the joker and {left_bower(order).label} "
                f"make {total} trumps. You hold {held}, which leaves {total - held}.",
            )
        )

    def _trumps_in(self, cards: Hand) -> int:
        return len(CardOrder.of(self.trumps).in_suit(cards, self.trumps))


def _some_cards(rules: Rules, random: Random) -> Exercise:
    if random.random() < 0.5:
        hand = Hand(random.sample(rules.pack, 10))
        return (CountTrumps(rules, random.choice(list(Suit)), hand),)
    high = random.choice([JOKER, random.choice(rules.pack.without(*LOW_CARDS))])
    cards = Hand([*random.sample(LOW_CARDS, 7), high])
    return (StripPack(rules, cards),) if cards.without(*rules.pack) else ()


DRILLS = (
    Drill(
        "pack",
        "The pack",
        (Belief.FOURS_ALL_ALIKE, Belief.ALWAYS_13_TRUMPS),
        _some_cards,
        opening=lambda rules, _: (StripPack(rules, Hand([*LOW_CARDS, JOKER])),),
        pose_for_other_tables=which_are_in,
    ),
)
