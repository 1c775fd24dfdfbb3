"""Habits of good play. Each position is built so that the habit clearly applies."""

from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, labels
from five_hundred.engine.deal import Deal
from five_hundred.engine.following import follow_objection, playable
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital
from five_hundred.teaching.display.frame import Note, Row, Tile
from five_hundred.teaching.display.rows import YOU, card_row, small_row, trick_row, trumps_fact
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Judgement,
    Mistakes,
    Question,
    picked,
)
from five_hundred.teaching.reference import optional_rules


@dataclass(frozen=True)
class TrumpsStillOut(Question):
    hand: Hand
    tricks: tuple[Trick, ...]

    mode = "write"

    @property
    def order(self) -> CardOrder:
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
        played = [card for trick in self.tricks for card in trick.cards]
        whole, gone, held = (
            len(order.in_suit(c, order.trumps)) for c in (self.rules.pack, played, self.hand)
        )
        return whole, gone, held

    def _out(self, order: CardOrder) -> int:
        whole, gone, held = self._counts(order)
        return whole - gone - held

    def answers(self) -> list[Answer]:
        return picked(self._out(self.order))

    def mistakes(self) -> Mistakes:
        return {
            Belief.ALWAYS_13_TRUMPS: picked(13 - sum(self._counts(self.order)[1:])),
            Belief.NO_LEFT_BOWER: picked(self._out(replace(self.order, top=self.order.top[:2]))),
        }

    def hint(self) -> Note:
        whole = self._counts(self.order)[0]
        return Note(
            lines=(f"There are {whole} in all. Take away those played and those you hold.",)
        )

    def explain(self, answer: Answer) -> Note:
        whole, gone, held = self._counts(self.order)
        out = whole - gone - held
        sums = f"{whole} trumps, less {gone} played and {held} in your hand, leaves {out}."
        return Note(lines=(f"{sums} That counts the joker and {self.order.top[2].label}.",))


@dataclass(frozen=True)
class BestCard(Judgement):
    """Only the `offered` cards can be pressed, so a close second choice is never marked down."""

    asks: str
    known: tuple[str, ...]
    hand: Hand
    offered: Hand
    good: Hand
    clue: str
    why: str
    trick: Trick | None = None

    def prompt(self) -> str:
        return self.asks

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return self.known

    def rows(self) -> tuple[Row, ...]:
        if self.offered != self.hand:
            return (
                small_row(self.hand, "Your hand"),
                card_row(self.offered, "Choose from"),
            )
        hand = card_row(self.hand, "Your hand")
        return (trick_row(self.trick, yours=True), hand) if self.trick else (hand,)

    def answers(self) -> list[Answer]:
        return picked(*self.good)

    def hint(self) -> Note:
        return Note(lines=(self.clue,))

    def explain(self, answer: Answer) -> Note:
        illegal = self.trick and follow_objection(Card.parse(answer[0]), self.hand, self.trick)
        if illegal:
            return Note("That card is not allowed.", (str(illegal), self.why))
        return Note(lines=(self.why,))


@dataclass(frozen=True)
class DangerCard(BestCard):
    tags = ("Danger", "Yours")
    verdicts = ("Well spotted.", "Another card is more dangerous.")


def _counting(rules: Rules, random: Random) -> Exercise:
    order = CardOrder.of(random.choice(list(Suit)))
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
    return CardOrder.of(suits[0]), [random.sample(cards, len(cards)) for cards in small]


def _third_hand(rules: Rules, random: Random) -> Exercise:
    order, (trumps, led, other, _) = _suits(rules, random)
    ace, king = (Card(rank, led[0].suit) for rank in (Rank.ACE, Rank.KING))
    first, second, *mine = sorted(led[:4], key=lambda card: card.rank)
    kind = random.choice(["high", "high", "low", "no trump"])
    if kind == "high":
        top = random.choice([ace, king])
        played, hand, good = [first, second], [top, *mine, trumps[0], other[0]], [top]
        why = f"Third to play, play high: {top.label} wins the trick or makes West pay for it."
    elif kind == "low":
        played, hand, good = [ace, second], [king, *mine, trumps[0], other[0]], mine
        why = (
            f"Partner’s ace is the best card of the suit, so keep {king.label} for the next round."
        )
    else:
        played, hand, good = [ace, second], [*trumps[:2], *other[:3]], other[:3]
        why = f"Partner’s ace is winning. Don’t trump it: throw {labels(order.sort(good), 'or')}."
    assert order.trumps
    trick = Trick(order, rules.table.clockwise_from(rules.table.partners(YOU)[0]), Hand(played))
    cards, known = order.sort(hand), (trumps_fact(order.trumps), "Partner led")
    clue = "Is partner’s card likely to win without your help?"
    return (
        BestCard(
            rules,
            "You play third. Which card is best?",
            known,
            cards,
            cards,
            Hand(good),
            clue,
            why,
            trick,
        ),
    )


def _leading(rules: Rules, random: Random) -> Exercise:
    order, (trumps, one, other, third) = _suits(rules, random)
    assert order.trumps
    assert third[0].suit
    ace, king = Card(Rank.ACE, one[0].suit), Card(Rank.KING, other[0].suit)
    known = [
        trumps_fact(order.trumps),
        f"{random.choice(['West', 'East'])} bid **8{order.trumps.symbol}**",
    ]
    if random.random() < 0.5:
        hand, good = [trumps[0], ace, *one[:2], king, other[0], third[0]], ace
        offered = [ace, one[0], king]
        why = f"Cash {ace.label}. If you lead a low one first, the ace may be trumped later."
    else:
        hand, good = [trumps[0], *one[:2], king, other[0], *third[:2]], third[0]
        offered = [king, one[0], good, trumps[0]]
        known.append(f"Earlier, partner trumped a **{third[0].suit.singular}**")
        why = f"Partner has no {third[0].suit.plural}, so lead another for them to trump."
    clue = "Can partner trump anything? If not, have you a sure trick?"
    asks = "You are defending, and have just won a trick. What do you lead?"
    return (
        BestCard(
            rules,
            asks,
            tuple(known),
            order.sort(hand),
            order.sort(offered),
            Hand([good]),
            clue,
            why,
        ),
    )


def _danger(rules: Rules, random: Random) -> Exercise:
    order = CardOrder()
    lone, guarded, *safe = (
        order.in_suit(rules.pack, s)[::-1] for s in random.sample(list(Suit), 4)
    )
    danger, high = lone[random.randrange(4, 7)], guarded[-random.choice([1, 2, 2])]
    hand = [danger, *guarded[:2], guarded[random.choice([2, 3])], high]
    for cards, length in zip(safe, (3, 2), strict=True):
        hand += [cards[0], *random.sample(cards[1:4], 2)[: length - 1]]
    if len(hand) != 10 or JOKER in hand or any(s[1] not in hand and s[2] not in hand for s in safe):
        return ()
    why = capital(
        f"{danger.label} is alone, so any lower lead of its suit forces it out. "
        f"{high.label} has three low cards to hide behind."
    )
    clue = "A high card is safe while you have lower ones of its suit to play first."
    cards, asks = order.sort(hand), "Which card is most likely to sink this misère?"
    return (DangerCard(rules, asks, ("**Your misère**",), cards, cards, Hand([danger]), clue, why),)


DRILLS = (
    Drill(
        "counting-trumps",
        "Counting trumps",
        (Belief.NO_LEFT_BOWER, Belief.ALWAYS_13_TRUMPS),
        _counting,
        seconds=25,
    ),
    Drill("leading", "Leading in defence", (), _leading),
    Drill("third-hand", "Third to play", (), _third_hand),
    Drill("danger-card", "The danger card", (), _danger, needs=optional_rules.MISERE),
)
