"""Habits of good play. Each position is built so that the habit clearly applies."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import COLOURED_JOKER, Card, Hand, Rank, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.following import follow_objection, playable
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import YOU, card_row, small_row, trick_row, trumps_fact
from five_hundred.teaching.drills.bowers import believed_orders, left_bower, the_jokers
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Judgement,
    Mistakes,
    Question,
    paragraph,
    picked,
)
from five_hundred.teaching.reference import optional_rules


@dataclass(frozen=True)
class TrumpsStillOut(Question):
    """Count the trumps that the others still hold, after a trick or two of trumps."""

    hand: Hand
    tricks: tuple[Trick, ...]

    mode = "write"

    @property
    def order(self) -> CardOrder:
        """The order of the cards in this deal."""
        return self.tricks[0].order

    def prompt(self) -> str:
        return "How many trumps do the other three players still hold?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        assert self.order.trumps
        return (trumps_fact(self.order.trumps), "No trump was discarded")

    def rows(self) -> tuple[Row, ...]:
        piles = {f"Trick {n}": trick.cards for n, trick in enumerate(self.tricks, start=1)}
        rows = (small_row(cards, name) for name, cards in {**piles, "You": self.hand}.items())
        return (*rows, Row("fields", (Tile("", "out", above="Trumps still out"),)))

    def _counts(self, order: CardOrder) -> tuple[int, int, int]:
        """How many trumps are in the pack, in the tricks so far, and in the hand."""

        def trumps_in(cards: Iterable[Card]) -> int:
            return len(order.in_suit(cards, order.trumps))

        played = (card for trick in self.tricks for card in trick.cards)
        return trumps_in(self.rules.pack), trumps_in(played), trumps_in(self.hand)

    def _out(self, order: CardOrder) -> int:
        whole, gone, held = self._counts(order)
        return whole - gone - held

    def answers(self) -> list[Answer]:
        return picked(self._out(self.order))

    def mistakes(self) -> Mistakes:
        _, gone, held = self._counts(self.order)
        no_left_bower = believed_orders(self.order)[Belief.NO_LEFT_BOWER]
        believed = {Belief.NO_LEFT_BOWER: picked(self._out(no_left_bower))}
        if not self.rules.two_jokers:
            return {Belief.ALWAYS_13_TRUMPS: picked(13 - gone - held)} | believed
        seen = (self.hand, *(trick.cards for trick in self.tricks))
        if not any(COLOURED_JOKER in cards for cards in seen):
            believed[Belief.ONE_JOKER_IS_A_TRUMP] = picked(self._out(self.order) - 1)
        return believed

    def hint(self) -> Note:
        whole, _, _ = self._counts(self.order)
        return paragraph(f"There are {whole} in all. Take away those played and those you hold.")

    def explain(self, answer: Answer) -> Note:
        whole, gone, held = self._counts(self.order)
        out = whole - gone - held
        sums = f"{whole} trumps, less {gone} played and {held} in your hand, leaves {out}."
        in_disguise = f"{the_jokers(self.order)} and {left_bower(self.order).label}"
        return paragraph(f"{sums} That counts {in_disguise}.")


@dataclass(frozen=True)
class _BestCard(Judgement):
    """Press the best card of `hand`. The position was built around the `good` ones."""

    hand: Hand
    good: Hand

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.hand, "Your hand"),)

    def answers(self) -> list[Answer]:
        return picked(*self.good)

    def _by_principle(
        self, answer: Answer, trick: Trick, bidder: Seat, partner_lacks: Suit | None = None
    ) -> Note:
        # Imported here so that the earlier lessons do not load the catalogue.
        from five_hundred.teaching.exercises.by_principle import explanation, situation

        play = Play(self.rules, Contract(Bid(8, trick.order.trumps), bidder), trick)
        at = situation(play, self.hand)
        if partner_lacks:
            at.known.hidden.lacks[Seat("N")].add(partner_lacks)
        return explanation(at, self.good, Card.parse(answer[0]))


@dataclass(frozen=True)
class PlayThird(_BestCard):
    """Choose a card when partner has led and East has followed."""

    trick: Trick

    def prompt(self) -> str:
        return "You play third. Which card is best?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        assert self.trick.order.trumps
        return (trumps_fact(self.trick.order.trumps), "Partner led")

    def rows(self) -> tuple[Row, ...]:
        return (trick_row(self.trick, yours=True), *super().rows())

    def hint(self) -> Note:
        return paragraph("Is partner’s card likely to win without your help?")

    def explain(self, answer: Answer) -> Note:
        if illegal := follow_objection(Card.parse(answer[0]), self.hand, self.trick):
            return Note("That card is not allowed.", (str(illegal),))
        return self._by_principle(answer, self.trick, Seat("W"))


@dataclass(frozen=True)
class LeadInDefence(_BestCard):
    """Choose a lead. Only `offered` can be pressed, so a close second is never marked down."""

    offered: Hand
    trumps: Suit
    bidder: Seat
    partner_trumped: Suit | None

    def prompt(self) -> str:
        return "You are defending, and have just won a trick. What do you lead?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        facts = (trumps_fact(self.trumps), f"{self.bidder.name} bid **8{self.trumps.symbol}**")
        if self.partner_trumped:
            return (*facts, f"Earlier, partner trumped a **{self.partner_trumped.singular}**")
        return facts

    def rows(self) -> tuple[Row, ...]:
        return (small_row(self.hand, "Your hand"), card_row(self.offered, "Choose from"))

    def hint(self) -> Note:
        return paragraph("Can partner trump anything? If not, have you a sure trick?")

    def explain(self, answer: Answer) -> Note:
        order = CardOrder.of(self.trumps, self.rules.two_jokers)
        trick = Trick(order, self.rules.table.clockwise_from(YOU))
        return self._by_principle(answer, trick, self.bidder, self.partner_trumped)


@dataclass(frozen=True)
class DangerCard(_BestCard):
    """Find the card of a misère hand that is most likely to win a trick."""

    why: str

    tags = ("Danger", "")
    verdicts = ("Well spotted.", "Another card is more dangerous.")

    def prompt(self) -> str:
        return f"Which card is most likely to sink this {self.rules.terms.misere}?"

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"**Your {self.rules.terms.misere}**",)

    def hint(self) -> Note:
        return paragraph("A high card is safe while you have lower ones of its suit to play first.")

    def explain(self, answer: Answer) -> Note:
        from five_hundred.players.principles import PRINCIPLES

        link = step_link(PRINCIPLES["throw-danger"], self.rules.terms)
        return Note(lines=(self.why,), link=link)


def _counting(rules: Rules, random: Random) -> Exercise:
    """South has the longest trumps, and wins a trick or two by leading them from the top."""
    order = CardOrder.of(random.choice(list(Suit)), rules.two_jokers)
    hands = Deal.shuffled(rules, random.getrandbits(48)).hands
    longest = max(hands, key=lambda seat: len(order.in_suit(hands[seat], order.trumps)))
    hands[YOU], hands[longest] = hands[longest], hands[YOU]
    kitty = rules.pack.without(*(card for hand in hands.values() for card in hand))
    tricks = []
    for _ in range(random.choice([1, 2, 2])):
        trick = Trick(order, rules.table.clockwise_from(YOU))
        for seat in trick.seats:
            legal = sorted(playable(hands[seat], trick), key=order.height)
            trick = trick.add(order.in_suit(legal, order.trumps)[0] if seat == YOU else legal[0])
            hands[seat] = hands[seat].without(*trick.cards)
        tricks.append(trick)
        if trick.winner != YOU or any(map(order.is_trump, kitty)):
            return ()
    return (TrumpsStillOut(rules, CardOrder().sort(hands[YOU]), tuple(tricks)),)


def _suits(rules: Rules, random: Random) -> tuple[CardOrder, list[list[Card]]]:
    """Trumps, and each suit's cards below the jack in a random order, trumps first."""
    suits = random.sample(list(Suit), len(Suit))
    small = [[c for c in rules.pack if c.suit is suit and c.rank <= Rank.TEN] for suit in suits]
    order = CardOrder.of(suits[0], rules.two_jokers)
    return order, [random.sample(cards, len(cards)) for cards in small]


def _third_hand(rules: Rules, random: Random) -> Exercise:
    order, (trumps, led, other, _) = _suits(rules, random)
    ace, king = (Card(rank, led[0].suit) for rank in (Rank.ACE, Rank.KING))
    first, second, *mine = sorted(led[:4], key=lambda card: card.rank)
    habit = random.choice(["play high", "play high", "play low", "do not trump"])
    if habit == "play high":
        top = random.choice([ace, king])
        played = [first, second]
        hand = [top, *mine, trumps[0], other[0]]
        good = [top]
    elif habit == "play low":
        played = [ace, second]
        hand = [king, *mine, trumps[0], other[0]]
        good = mine
    else:
        played = [ace, second]
        hand = [*trumps[:2], *other[:3]]
        good = other[:3]
    trick = Trick(order, rules.table.clockwise_from(Seat("N")), Hand(played))
    return (PlayThird(rules, order.sort(hand), Hand(good), trick),)


def _leading(rules: Rules, random: Random) -> Exercise:
    order, (trumps, one, other, third) = _suits(rules, random)
    assert order.trumps
    ace, king = Card(Rank.ACE, one[0].suit), Card(Rank.KING, other[0].suit)
    bidder = Seat(random.choice("WE"))
    if random.random() < 0.5:
        partner_trumped = None
        good = ace
        hand = [trumps[0], ace, *one[:2], king, other[0], third[0]]
        offered = [ace, one[0], king]
    else:
        partner_trumped = third[0].suit
        assert partner_trumped
        good = third[0]
        hand = [trumps[0], *one[:2], king, other[0], *third[:2]]
        offered = [king, one[0], good, trumps[0]]
    question = LeadInDefence(
        rules,
        order.sort(hand),
        Hand([good]),
        order.sort(offered),
        order.trumps,
        bidder,
        partner_trumped,
    )
    return (question,)


def _danger(rules: Rules, random: Random) -> Exercise:
    """A lone middling card, a higher one with three low cards under it, and two safe suits."""
    order = CardOrder()
    # Each is a whole suit, lowest card first.
    lone, guarded, *safe = (
        order.in_suit(rules.pack, suit)[::-1] for suit in random.sample(list(Suit), 4)
    )
    danger = lone[random.randrange(4, 7)]
    high = guarded[-random.choice([1, 2, 2])]
    hand = [danger, *guarded[:2], guarded[random.choice([2, 3])], high]
    for cards, length in zip(safe, (3, 2), strict=True):
        hand += [cards[0], *random.sample(cards[1:4], 2)[: length - 1]]
    if any(cards[1] not in hand and cards[2] not in hand for cards in safe):
        return ()
    why = capital(
        f"{danger.label} is alone, so any lower lead of its suit forces it out. "
        f"{high.label} has three low cards to hide behind."
    )
    return (DangerCard(rules, order.sort(hand), Hand([danger]), why),)


DRILLS = (
    Drill(
        "counting-trumps",
        "Counting trumps",
        (Belief.NO_LEFT_BOWER, Belief.ALWAYS_13_TRUMPS, Belief.ONE_JOKER_IS_A_TRUMP),
        _counting,
        seconds=25,
    ),
    Drill("leading", "Leading in defence", (), _leading),
    Drill("third-hand", "Third to play", (), _third_hand),
    Drill("danger-card", "The danger card", (), _danger, needs=optional_rules.MISERE),
)
