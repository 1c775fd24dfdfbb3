"""Endgame puzzles by theme.

For "Drawing trumps", random endgames are dealt until the solver finds one in which only a trump
lead works, because a defender could trump South's winner. Every theme goes like that: it has a
function that finds its moral in an endgame, and endgames without the moral are thrown away.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import capital
from five_hundred.teaching.display.rows import YOU
from five_hundred.teaching.drills.bowers import believed_orders, left_bower
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.puzzle import Puzzle
from five_hundred.teaching.exercises.question import Exercise
from five_hundred.teaching.reference import optional_rules

PARTNER, WEST, EAST = map(Seat, "NWE")


class Moral(NamedTuple):
    """The point of a puzzle, and the wrong cards that it warns `against`, if only some."""

    words: str
    against: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Theme:
    """One kind of puzzle. `moral` finds the point of an endgame, or None if it has none."""

    skill: str
    title: str
    clue: str
    moral: Callable[[Endgame], Moral | None]
    attacking: bool = True
    misere: bool = False
    # The share of puzzles in which an opponent has led already.
    opponent_leads: float = 0
    # A card that the theme is about. The joker goes to the contractor, the left bower to anybody.
    needs_card: Literal["joker", "left bower"] | None = None

    def pose(self, rules: Rules, random: Random, size: int = 3) -> Exercise:
        """A puzzle of `size` tricks, or () if the cards dealt do not make the theme's point."""
        endgame = self._dealt(rules, random, size)
        if endgame.play.over or len(endgame.moves) < 2:
            return ()
        endgame = endgame.with_best_goal()
        # A contractor must take all three tricks, or all but one of a longer puzzle.
        least = size if size <= 3 else size - 1
        if self.attacking and not self.misere and endgame.goal < least:
            return ()
        if not _losers(endgame):
            return ()
        moral = self.moral(endgame)
        if moral is None:
            return ()
        return (Puzzle(rules, endgame, self.clue, moral.words, moral.against),)

    def _dealt(self, rules: Rules, random: Random, size: int) -> Endgame:
        """A random endgame, played up to South's turn."""
        trumps = None if self.misere else random.choice(list(Suit))
        order = CardOrder.of(trumps)
        # A joker with no suit would need the earlier tricks to be shown.
        cards = random.sample(
            [card for card in rules.pack if trumps or card is not JOKER], 4 * size
        )
        if self.needs_card:
            needed = JOKER if self.needs_card == "joker" else left_bower(order)
            if needed not in cards:
                cards[0] = needed
        piles = [Hand(cards[place::4]) for place in range(4)]
        piles.sort(key=lambda hand: -self._strength(hand, order))
        contractor = YOU if self.attacking else random.choice([WEST, EAST])
        others = [seat for seat in rules.table.clockwise_from(YOU) if seat != contractor]
        random.shuffle(others)
        hands: dict[str, Hand] = dict(zip([contractor, *others], piles, strict=True))
        leader = random.choice([WEST, EAST]) if random.random() < self.opponent_leads else YOU
        endgame = Endgame.of(rules, hands, trumps, contractor, leader)
        while endgame.to_play != YOU:
            # The lead is random, for variety, and any card after it is the best one.
            card = endgame.best if endgame.play.trick.cards else random.choice(endgame.moves)
            endgame = endgame.after(card)
        return endgame

    def _strength(self, hand: Hand, order: CardOrder) -> int:
        """How well a hand suits the contractor, who is given the one that suits best."""
        height = sum(map(order.height, hand))
        if self.misere:
            return -height
        strength = height + 8 * len(order.in_suit(hand, order.trumps))
        if self.needs_card == "joker" and JOKER in hand:
            strength += 99
        return strength


def _order(endgame: Endgame) -> CardOrder:
    return endgame.play.trick.order


def _losers(endgame: Endgame) -> list[Card]:
    """The legal cards that let the goal slip."""
    return [card for card in endgame.moves if card not in endgame.winners]


def _is_best_of_its_suit(endgame: Endgame, card: Card) -> bool:
    order = _order(endgame)
    cards = (card for hand in endgame.held for card in hand)
    return order.in_suit(cards, order.suit_of(card))[0] is card


def _can_trump(endgame: Endgame, seat: Seat, card: Card) -> bool:
    order = _order(endgame)
    hand = endgame.hands[seat]
    return not order.in_suit(hand, order.suit_of(card)) and any(map(order.is_trump, hand))


def _draw_trumps_moral(endgame: Endgame) -> Moral | None:
    """Only a trump lead works, because a defender could trump one of South's winners."""
    order = _order(endgame)
    if not all(map(order.is_trump, endgame.winners)):
        return None
    side_cards = tuple(card for card in endgame.moves if not order.is_trump(card))
    for card in _losers(endgame):
        for seat in (WEST, EAST):
            if _is_best_of_its_suit(endgame, card) and _can_trump(endgame, seat, card):
                words = f"Draw trumps first, or {seat.name} can trump {card.label}."
                return Moral(words, side_cards)
    return None


def _left_bower_moral(endgame: Endgame) -> Moral | None:
    """Somebody who overlooks the left bower would choose a card that fails."""
    order = _order(endgame)
    believed = endgame.with_order(believed_orders(order)[Belief.NO_LEFT_BOWER])
    if left_bower(order) in endgame.play.trick.cards or believed.moves != endgame.moves:
        return None
    tempting = believed.with_best_goal().winners
    if set(tempting) <= set(endgame.winners) or len(tempting) == len(endgame.moves):
        return None
    return Moral(f"It all turns on one jack. {order.aside(left_bower(order))}")


def _ruffing_moral(endgame: Endgame) -> Moral | None:
    """Only a suit that partner can trump works, and leading the top trump fails."""
    if all(_can_trump(endgame, PARTNER, card) for card in endgame.winners) and any(
        _order(endgame).is_trump(card) and _is_best_of_its_suit(endgame, card)
        for card in _losers(endgame)
    ):
        return Moral(
            "Lead a suit that partner can trump, while partner still has a trump to do it with."
        )
    return None


def _joker_timing_moral(endgame: Endgame) -> Moral | None:
    """The joker fails if it is played now, or is the only card that can follow and work."""
    if JOKER in _losers(endgame):
        words = "The joker will win a trick whenever you play it, so keep it for the right one."
        return Moral(words, (JOKER,))
    if endgame.winners == [JOKER] and endgame.play.trick.cards:
        return Moral("This is the trick to spend the joker on.")
    return None


def _beat_contract_moral(endgame: Endgame) -> Moral | None:
    """The defender's natural card fails."""
    trick = endgame.play.trick
    order = trick.order
    if not trick.cards:
        cashed = tuple(card for card in _losers(endgame) if _is_best_of_its_suit(endgame, card))
        words = "Cashing a winner at once is not always best: the order matters."
        patient = not any(_is_best_of_its_suit(endgame, card) for card in endgame.winners)
        return Moral(words, cashed) if cashed and patient else None
    cheapest = sorted(endgame.moves, key=lambda card: (order.is_trump(card), order.height(card)))
    winning = [card for card in cheapest if trick.add(card).winning_card is card]
    usual = winning[0] if winning and trick.winner != PARTNER else cheapest[0]
    if usual in endgame.winners:
        return None
    return Moral(capital(f"{usual.label} is the natural card, but look a trick ahead."), (usual,))


def _misere_moral(endgame: Endgame) -> Moral | None:
    """South's lowest card loses this trick safely, but leaves a high one to win later."""
    lowest = min(endgame.moves, key=lambda card: card.rank)
    safe_now = endgame.play.trick.add(lowest).winning_card is not lowest
    if lowest in endgame.winners or not safe_now:
        return None
    return Moral("Shed your most dangerous card while you can, even when a low one is safe.")


def _misere_defence_moral(endgame: Endgame) -> Moral | None:
    """Leading the lowest card lets the contractor off."""
    if min(endgame.moves, key=lambda card: card.rank) in endgame.winners:
        return None
    for card in endgame.winners:
        now = endgame.after(card)
        while now.play.trick.cards:
            now = now.after(now.best)
        if now.result:
            who = endgame.contractor.name
            return Moral(f"{who} cannot get under {card.label}, and partner need not beat them.")
    # The lesson's advice is for the direct kind, so that is all that a beginner meets.
    words = "No lead traps them at once. Take out their low cards, or let partner shed a high one."
    return Moral(words) if endgame.size > 3 else None


THEMES = (
    Theme(
        "draw-trumps",
        "Drawing trumps",
        "Can a defender trump one of your winners?",
        _draw_trumps_moral,
    ),
    Theme(
        "left-bower",
        "The left bower",
        "Find the left bower before you count the trumps.",
        _left_bower_moral,
        needs_card="left bower",
    ),
    Theme(
        "ruffing",
        "Trumping in partner’s hand",
        "Which suit has partner run out of?",
        _ruffing_moral,
    ),
    Theme(
        "joker-timing",
        "Timing the joker",
        "Which trick do you most need the joker for?",
        _joker_timing_moral,
        opponent_leads=0.6,
        needs_card="joker",
    ),
    Theme(
        "beat-contract",
        "Beating a contract",
        "Find the tricks that you need, then the order.",
        _beat_contract_moral,
        attacking=False,
        opponent_leads=0.5,
    ),
    Theme(
        "misere-ending",
        "Losing them all",
        "Which of your cards could be forced to win later?",
        _misere_moral,
        misere=True,
        opponent_leads=1,
    ),
    Theme(
        "misere-defence",
        "Beating a misère",
        "In which suit is the contractor’s lowest card too high?",
        _misere_defence_moral,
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
