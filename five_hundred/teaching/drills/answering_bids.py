"""Answering a bid: raising partner, and outbidding the other side.

Each question offers one bid and a pass, on a hand where one of them is clearly the better.
"""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.ladder import ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import NUMBERS
from five_hundred.players import raising, three_line_rule
from five_hundred.players.principles.calls import (
    bid_your_count,
    leave_partner,
    pass_when_short,
    raise_partner,
)
from five_hundred.players.principles.principle import Principle
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import YOU, call_grid, small_row
from five_hundred.teaching.drills import agreement
from five_hundred.teaching.drills.hand_value import the_count
from five_hundred.teaching.exercises.drill import Drill, Pose
from five_hundred.teaching.exercises.question import Answer, Judgement, paragraph, picked
from five_hundred.teaching.reference import optional_rules


@dataclass(frozen=True)
class AnswerBid(Judgement):
    """Somebody has bid a suit. Choose between one higher bid and a pass."""

    view: SeatView

    @property
    def standing(self) -> Bid:
        """The bid to be answered."""
        assert self.view.auction.standing
        return self.view.auction.standing.bid

    @property
    @abstractmethod
    def bid(self) -> Bid:
        """The bid on offer."""

    @property
    @abstractmethod
    def should_bid(self) -> bool:
        """Whether the lesson's rule says to make that bid."""

    @property
    def is_clear_cut(self) -> bool:
        """Whether the network agrees with the rule, by too much for the other call to be sound."""
        doubts, other = agreement.glance(self.view), PASS if self.should_bid else self.bid
        return agreement.is_clear_cut(doubts, [self.by_rule], [other])

    @property
    def by_rule(self) -> Call:
        """The call that the lesson's rule gives."""
        return self.bid if self.should_bid else PASS

    def rows(self) -> tuple[Row, ...]:
        hand = CardOrder.of(self.bid.trumps, self.rules.two_jokers).sort(self.view.hand)
        return (small_row(hand, "Your hand"), call_grid(self.rules, (self.bid, PASS)))

    def answers(self) -> list[Answer]:
        return picked(self.by_rule)

    def _taught(self, principle: Principle, words: str) -> Note:
        return Note(lines=(words,), link=step_link(principle, self.rules.terms))


@dataclass(frozen=True)
class RaisePartner(AnswerBid):
    """Partner has bid six and the next player has passed. Raise with five trumps and aces."""

    def prompt(self) -> str:
        return f"Partner bid {self.rules.terms.call(self.standing)}. What do you call?"

    @property
    def bid(self) -> Bid:
        return Bid(7, self.standing.trumps)

    @property
    def should_bid(self) -> bool:
        return raising.should_raise(self.view.hand, self.bid)

    def hint(self) -> Note:
        return paragraph(raising.RULE)

    def explain(self, answer: Answer) -> Note:
        advice = "five or more, so raise" if self.should_bid else "fewer than five, so pass"
        words = f"{raising.working(self.view.hand, self.bid)} That is {advice}."
        return self._taught(raise_partner if self.should_bid else leave_partner, words)


@dataclass(frozen=True)
class Compete(AnswerBid):
    """The other side has opened. Bid your count if it beats their bid, and otherwise pass."""

    def prompt(self) -> str:
        return f"The other side bid {self.rules.terms.call(self.standing)}. What do you call?"

    def _count(self, suit: Suit) -> int:
        return three_line_rule.likely_tricks(self.view.hand, suit)

    @cached_property
    def best_suit(self) -> Suit:
        """The suit that counts most. Of two that count the same, it is the higher to bid."""
        return max(reversed(self.rules.suits), key=self._count)

    @property
    def bid(self) -> Bid:
        """The count in the best suit or, if that is too low, the cheapest bid in that suit."""
        rungs = ladder(self.rules).rungs
        higher = rungs[rungs.index(self.standing) + 1 :]
        cheapest = next(bid for bid in higher if bid.trumps is self.best_suit)
        return Bid(max(cheapest.tricks, self._count(self.best_suit)), self.best_suit)

    @property
    def should_bid(self) -> bool:
        return self._count(self.best_suit) >= self.bid.tricks

    @property
    def is_clear_cut(self) -> bool:
        return self.best_suit is not self.standing.trumps and super().is_clear_cut

    def hint(self) -> Note:
        counting = f"Count your hand with {self.best_suit.plural} as trumps."
        return paragraph(f"{counting} Bid only if your count beats their bid.")

    def explain(self, answer: Answer) -> Note:
        counted = the_count(self.view.hand, self.best_suit, self.rules)
        if self.should_bid:
            beats = f"That beats {self.rules.terms.call(self.standing)}, so bid it."
            return self._taught(bid_your_count, f"{counted}. {beats}")
        short = f"You would need {NUMBERS[self.bid.tricks]}, so pass."
        return self._taught(pass_when_short, f"{counted}. {short}")


def _partner_opens(rules: Rules, random: Random) -> AnswerBid:
    deal = Deal.shuffled(rules, random.getrandbits(48), dealer="W")
    six = Bid(6, random.choice(list(Suit)))
    return RaisePartner(rules, deal.apply(six).apply(PASS).seen_by(YOU))


def _opponent_opens(rules: Rules, random: Random) -> AnswerBid:
    deal = Deal.shuffled(rules, random.getrandbits(48), dealer="N")
    opening = Bid(random.choice([ladder(rules).levels[0], 7]), random.choice(list(Suit)))
    return Compete(rules, deal.apply(opening).seen_by(YOU))


def _evenly(deal_one: Callable[[Rules, Random], AnswerBid]) -> Pose:
    """Poses a bid as often as a pass."""
    return lambda rules, random: agreement.clear_cut(partial(deal_one, rules, random), random, 0.5)


DRILLS = (
    Drill(
        "raising-partner",
        "Raising partner",
        (),
        _evenly(_partner_opens),
        needs=optional_rules.SIXES,
    ),
    Drill("competing", "Outbidding the other side", (), _evenly(_opponent_opens), seconds=25),
)
