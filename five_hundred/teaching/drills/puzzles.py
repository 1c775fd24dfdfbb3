"""Endgame puzzles by theme.

For "Drawing trumps", random endgames are dealt until the solver finds one in which only a trump
lead works, because a defender could trump South's winner. Every theme goes like that: it has a
function that finds the tempting wrong card in an endgame, and endgames with none are thrown away.
The words that explain a card come from the endgame itself, in exercises/explaining.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal

from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.rows import YOU
from five_hundred.teaching.drills.bowers import believed_orders, left_bower
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.endgame import PARTNER, Endgame
from five_hundred.teaching.exercises.puzzle import Puzzle
from five_hundred.teaching.exercises.question import Exercise
from five_hundred.teaching.reference import optional_rules

WEST, EAST = map(Seat, "WE")


@dataclass(frozen=True)
class Theme:
    """One kind of puzzle. `tempting` finds the wrong card that it is about, if there is one."""

    skill: str
    title_template: str
    clue: str
    tempting: Callable[[Endgame], Card | None]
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
        if not endgame.losers:
            return ()
        tempting = self.tempting(endgame)
        if tempting is None:
            return ()
        return (Puzzle(rules, endgame, self.clue, tempting),)

    def _dealt(self, rules: Rules, random: Random, size: int) -> Endgame:
        """A random endgame, played up to South's turn."""
        trumps = None if self.misere else random.choice(list(Suit))
        order = CardOrder.of(trumps, rules.two_jokers)
        # A joker with no suit would need the earlier tricks to be shown.
        cards = random.sample([card for card in rules.pack if trumps or card.suit], 4 * size)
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


def _is_best_of_its_suit(endgame: Endgame, card: Card) -> bool:
    order = _order(endgame)
    cards = (card for hand in endgame.held for card in hand)
    return order.in_suit(cards, order.suit_of(card))[0] is card


def _can_trump(endgame: Endgame, seat: Seat, card: Card) -> bool:
    order = _order(endgame)
    hand = endgame.hands[seat]
    return not order.in_suit(hand, order.suit_of(card)) and any(map(order.is_trump, hand))


def _winner_before_trumps(endgame: Endgame) -> Card | None:
    """Only a trump lead works, because a defender could trump one of South's winners."""
    if not all(map(_order(endgame).is_trump, endgame.winners)):
        return None
    for card in endgame.losers:
        can_be_trumped = any(_can_trump(endgame, seat, card) for seat in (WEST, EAST))
        if can_be_trumped and _is_best_of_its_suit(endgame, card):
            return card
    return None


def _overlooking_the_left_bower(endgame: Endgame) -> Card | None:
    """Somebody who overlooks the left bower would choose a card that fails."""
    order = _order(endgame)
    believed = endgame.with_order(believed_orders(order)[Belief.NO_LEFT_BOWER])
    if left_bower(order) in endgame.play.trick.cards or believed.moves != endgame.moves:
        return None
    seem_to_work = believed.with_best_goal().winners
    if len(seem_to_work) == len(endgame.moves):
        return None
    return next((card for card in seem_to_work if card in endgame.losers), None)


def _trump_before_the_ruff(endgame: Endgame) -> Card | None:
    """Only a suit that partner can trump works, and leading the top trump fails."""
    if not all(_can_trump(endgame, PARTNER, card) for card in endgame.winners):
        return None
    trumps = filter(_order(endgame).is_trump, endgame.losers)
    return next((card for card in trumps if _is_best_of_its_suit(endgame, card)), None)


def _mistimed_joker(endgame: Endgame) -> Card | None:
    """The joker fails if it is played now, or is the only card that can follow and work."""
    if JOKER in endgame.losers:
        return JOKER
    if endgame.winners == [JOKER] and endgame.play.trick.cards:
        return endgame.losers[0]
    return None


def _usual_defence(endgame: Endgame) -> Card | None:
    """The defender's usual card fails: cashing a winner, or playing as cheaply as will do."""
    trick = endgame.play.trick
    order = trick.order
    if not trick.cards:
        if any(_is_best_of_its_suit(endgame, card) for card in endgame.winners):
            return None
        return next((c for c in endgame.losers if _is_best_of_its_suit(endgame, c)), None)
    cheapest = sorted(endgame.moves, key=lambda card: (order.is_trump(card), order.height(card)))
    winning = [card for card in cheapest if trick.add(card).winning_card is card]
    usual = winning[0] if winning and trick.winner != PARTNER else cheapest[0]
    return None if usual in endgame.winners else usual


def _safe_for_now(endgame: Endgame) -> Card | None:
    """South's lowest card loses this trick safely, but leaves a high one to win later."""
    lowest = min(endgame.moves, key=lambda card: card.rank)
    safe_now = endgame.play.trick.add(lowest).winning_card is not lowest
    return lowest if safe_now and lowest in endgame.losers else None


def _lowest_lead(endgame: Endgame) -> Card | None:
    """Leading the lowest card lets the misère's contractor off."""
    lowest = min(endgame.moves, key=lambda card: card.rank)
    if lowest in endgame.winners:
        return None
    # The lesson's advice is for a lead that traps at once, so that is all that a beginner meets.
    if endgame.size > 3 or any(_traps_at_once(endgame, card) for card in endgame.winners):
        return lowest
    return None


def _traps_at_once(endgame: Endgame, lead: Card) -> bool:
    now = endgame.after(lead)
    while now.play.trick.cards:
        now = now.after(now.best)
    return bool(now.result)


THEMES = (
    Theme(
        "draw-trumps",
        "Drawing trumps",
        "Can a defender trump one of your winners?",
        _winner_before_trumps,
    ),
    Theme(
        "left-bower",
        "The left bower",
        "Find the left bower before you count the trumps.",
        _overlooking_the_left_bower,
        needs_card="left bower",
    ),
    Theme(
        "ruffing",
        "Trumping in partner’s hand",
        "Which suit has partner run out of?",
        _trump_before_the_ruff,
    ),
    Theme(
        "joker-timing",
        "Timing the joker",
        "Which trick do you most need the joker for?",
        _mistimed_joker,
        opponent_leads=0.6,
        needs_card="joker",
    ),
    Theme(
        "beat-contract",
        "Beating a contract",
        "Find the tricks that you need, then the order.",
        _usual_defence,
        attacking=False,
        opponent_leads=0.5,
    ),
    Theme(
        "misere-ending",
        "Losing them all",
        "Which of your cards could be forced to win later?",
        _safe_for_now,
        misere=True,
        opponent_leads=1,
    ),
    Theme(
        "misere-defence",
        "Beating a {misere}",
        "In which suit is the contractor’s lowest card too high?",
        _lowest_lead,
        attacking=False,
        misere=True,
    ),
)

DRILLS = tuple(
    Drill(
        theme.skill,
        theme.title_template,
        (),
        theme.pose,
        seconds=40,
        needs=optional_rules.MISERE if theme.misere else None,
        pose_puzzle=theme.pose,
    )
    for theme in THEMES
)
