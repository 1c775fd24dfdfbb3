"""Endings by theme. The solver proves that each has a winning card and a tempting loser."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import capital
from five_hundred.teaching.display.rows import YOU
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.puzzle import Puzzle
from five_hundred.teaching.exercises.question import Exercise
from five_hundred.teaching.reference import optional_rules

PARTNER, WEST, EAST = map(Seat, "NWE")


class Moral(NamedTuple):
    words: str
    against: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Theme:
    """`moral` gives the point of an ending, or nothing if the ending does not make it."""

    skill: str
    title: str
    clue: str
    moral: Callable[[Endgame], Moral | None]
    attacking: bool = True
    misere: bool = False
    following: float = 0
    # Which of the top three trumps must be in South's hand or, for the left bower, in play.
    with_top: int | None = None

    def pose(self, rules: Rules, random: Random, size: int = 3) -> Exercise:
        ending = self._dealt(rules, random, size)
        if ending.play.over or len(ending.moves) < 2:
            return ()
        ending = ending.with_best_goal()
        if self.attacking and not self.misere and ending.goal < size - (size > 3):
            return ()
        if len(ending.winners) == len(ending.moves) or not (moral := self.moral(ending)):
            return ()
        return (Puzzle(rules, ending, self.clue, *moral),)

    def _dealt(self, rules: Rules, random: Random, size: int) -> Endgame:
        trumps = None if self.misere else random.choice(list(Suit))
        order, seats = CardOrder.of(trumps), rules.table.clockwise_from(YOU)
        # A joker with no suit would need the earlier tricks to be shown.
        cards = random.sample(
            [card for card in rules.pack if trumps or card is not JOKER], 4 * size
        )
        if self.with_top is not None and order.top[self.with_top] not in cards:
            cards[0] = order.top[self.with_top]
        piles = [Hand(cards[place::4]) for place in range(4)]
        piles.sort(key=lambda hand: -self._strength(hand, order))
        contractor = YOU if self.attacking else random.choice([WEST, EAST])
        others = [seat for seat in seats if seat != contractor]
        random.shuffle(others)
        hands: dict[str, Hand] = dict(zip([contractor, *others], piles, strict=True))
        leader = random.choice([WEST, EAST]) if random.random() < self.following else YOU
        ending = Endgame.of(rules, hands, trumps, contractor, leader)
        while ending.to_play != YOU:
            ending = ending.after(
                ending.best if ending.play.trick.cards else random.choice(ending.moves)
            )
        return ending

    def _strength(self, hand: Hand, order: CardOrder) -> int:
        height = sum(order.height(card) + 8 * order.is_trump(card) for card in hand)
        return -height if self.misere else height + 99 * (self.with_top == 0 and JOKER in hand)


def _order(ending: Endgame) -> CardOrder:
    return ending.play.trick.order


def _losers(ending: Endgame) -> list[Card]:
    return [card for card in ending.moves if card not in ending.winners]


def _is_best_of_its_suit(ending: Endgame, card: Card) -> bool:
    order, cards = _order(ending), (card for hand in ending.held for card in hand)
    return order.in_suit(cards, order.suit_of(card))[0] is card


def _can_trump(ending: Endgame, seat: Seat, card: Card) -> bool:
    order, hand = _order(ending), ending.hands[seat]
    return not order.in_suit(hand, order.suit_of(card)) and any(map(order.is_trump, hand))


def _drawing(ending: Endgame) -> Moral | None:
    if all(_order(ending).is_trump(card) for card in ending.winners):
        for card in _losers(ending):
            for seat in (WEST, EAST):
                if _is_best_of_its_suit(ending, card) and _can_trump(ending, seat, card):
                    words = f"Draw trumps first, or {seat.name} can trump {card.label}."
                    return Moral(words, tuple(filterfalse(_order(ending).is_trump, ending.moves)))
    return None


def _left_bower(ending: Endgame) -> Moral | None:
    order = _order(ending)
    believed = ending.with_order(replace(order, top=order.top[:2]))
    if order.top[2] in ending.play.trick.cards or believed.moves != ending.moves:
        return None
    tempting = believed.with_best_goal().winners
    if set(tempting) <= set(ending.winners) or len(tempting) == len(ending.moves):
        return None
    return Moral(f"It all turns on one jack. {order.aside(order.top[2])}")


def _ruffing(ending: Endgame) -> Moral | None:
    if all(_can_trump(ending, PARTNER, card) for card in ending.winners) and any(
        _order(ending).is_trump(card) and _is_best_of_its_suit(ending, card)
        for card in _losers(ending)
    ):
        return Moral(
            "Lead a suit that partner can trump, while partner still has a trump to do it with."
        )
    return None


def _timing(ending: Endgame) -> Moral | None:
    if JOKER in _losers(ending):
        words = "The joker will win a trick whenever you play it, so keep it for the right one."
        return Moral(words, (JOKER,))
    held_back = ending.winners == [JOKER] and ending.play.trick.cards
    return Moral("This is the trick to spend the joker on.") if held_back else None


def _beating(ending: Endgame) -> Moral | None:
    trick, order = ending.play.trick, _order(ending)
    if not trick.cards:
        cashed = tuple(card for card in _losers(ending) if _is_best_of_its_suit(ending, card))
        words = "Cashing a winner at once is not always best: the order matters."
        patient = not any(_is_best_of_its_suit(ending, card) for card in ending.winners)
        return Moral(words, cashed) if cashed and patient else None
    cheapest = sorted(ending.moves, key=lambda card: (order.is_trump(card), order.height(card)))
    winning = [card for card in cheapest if trick.add(card).winning_card is card]
    usual = winning[0] if winning and trick.winner != PARTNER else cheapest[0]
    if usual in ending.winners:
        return None
    return Moral(capital(f"{usual.label} is the natural card, but look a trick ahead."), (usual,))


def _losing(ending: Endgame) -> Moral | None:
    lowest = min(ending.moves, key=lambda card: card.rank)
    safe_now = ending.play.trick.add(lowest).winning_card is not lowest
    if lowest in ending.winners or not safe_now:
        return None
    return Moral("Shed your most dangerous card while you can, even when a low one is safe.")


def _trapping(ending: Endgame) -> Moral | None:
    if min(ending.moves, key=lambda card: card.rank) in ending.winners:
        return None
    for card in ending.winners:
        now = ending.after(card)
        while now.play.trick.cards:
            now = now.after(now.best)
        if now.result:
            who = ending.contractor.name
            return Moral(f"{who} cannot get under {card.label}, and partner need not beat them.")
    # The lesson's advice is for the direct kind, so that is all that a beginner meets.
    words = "No lead traps them at once. Take out their low cards, or let partner shed a high one."
    return Moral(words) if ending.size > 3 else None


THEMES = (
    Theme("draw-trumps", "Drawing trumps", "Can a defender trump one of your winners?", _drawing),
    Theme(
        "left-bower",
        "The left bower",
        "Find the left bower before you count the trumps.",
        _left_bower,
        with_top=2,
    ),
    Theme("ruffing", "Trumping in partner’s hand", "Which suit has partner run out of?", _ruffing),
    Theme(
        "joker-timing",
        "Timing the joker",
        "Which trick do you most need the joker for?",
        _timing,
        following=0.6,
        with_top=0,
    ),
    Theme(
        "beat-contract",
        "Beating a contract",
        "Find the tricks that you need, then the order.",
        _beating,
        attacking=False,
        following=0.5,
    ),
    Theme(
        "misere-ending",
        "Losing them all",
        "Which of your cards could be forced to win later?",
        _losing,
        misere=True,
        following=1,
    ),
    Theme(
        "misere-defence",
        "Beating a misère",
        "In which suit is the contractor’s lowest card too high?",
        _trapping,
        attacking=False,
        misere=True,
    ),
)

DRILLS = tuple(
    Drill(
        theme.skill,
        theme.title,
        (),
        theme.pose,
        seconds=40,
        needs=optional_rules.MISERE if theme.misere else None,
        pose_puzzle=theme.pose,
    )
    for theme in THEMES
)
