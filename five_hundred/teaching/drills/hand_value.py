"""What a hand is worth: counting it, bidding it, and hearing partner's six."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.cards import Hand, Suit, labels
from five_hundred.engine.deal import Deal
from five_hundred.engine.ladder import is_inkle, ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, listed
from five_hundred.players import raising, three_line_rule
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.principles import followed, pointers
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import (
    YOU,
    call_tile,
    calls_row,
    choice_row,
    small_row,
)
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills import agreement
from five_hundred.teaching.drills.trumps import WithTrumps
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import Answer, Exercise, Judgement, paragraph, picked
from five_hundred.teaching.reference import optional_rules

SUIT_SIGNALS = {
    "suit": "Four or more trumps in that suit",
    "six": "Exactly six cards of that suit",
}


def the_count(hand: Hand, trumps: Suit, rules: Rules) -> str:
    """The three-line rule's sum for a hand. The caller ends the last sentence."""
    top, own = three_line_rule.top_cards(hand, trumps), three_line_rule.own_tricks(hand, trumps)
    total = three_line_rule.likely_tricks(hand, trumps)
    parts = (
        (len(top), labels(top) if top else ""),
        (own - len(top), "trumps after your third"),
        (total - own, f"partner and the {rules.terms.kitty}"),
    )
    sums = ", plus ".join(f"{tricks} for {what}" for tricks, what in parts if tricks)
    return f"With {trumps.plural} as trumps, count {sums}. That makes {total} tricks"


@dataclass(frozen=True)
class CountTricks(WithTrumps):
    """Count a hand by the three-line rule, with trumps already chosen."""

    hand: Hand

    mode = "write"

    def prompt(self) -> str:
        return "By the three-line rule, how many tricks should your side take?"

    def rows(self) -> tuple[Row, ...]:
        return (
            small_row(self.hand, "Your hand"),
            Row("fields", (Tile("", "tricks", above="Tricks in all"),)),
        )

    def answers(self) -> list[Answer]:
        return picked(three_line_rule.likely_tricks(self.hand, self.trumps))

    def hint(self) -> Note:
        return Note(lines=three_line_rule.rule_for(self.rules))

    def explain(self, answer: Answer) -> Note:
        return Note(lines=three_line_rule.working(self.hand, self.trumps, self.rules.terms))


@dataclass(frozen=True)
class ChooseBid(Judgement):
    """Choose a call, as first to speak or after partner's six of a suit.

    If the three-line rule says 7♥, then 7♥ is right. So is 8♥, if it is worth nearly as much. The
    rule's call is always accepted, and so is any that the network thinks about as good.
    """

    view: SeatView

    def prompt(self) -> str:
        if self._partners_suit:
            return "Partner has bid six. What do you call?"
        return "You call first. What do you say?"

    @property
    def _partners_suit(self) -> Suit | None:
        standing = self.view.auction.standing
        return standing.bid.trumps if standing else None

    @property
    def offered(self) -> list[Call]:
        """The calls to choose from: suit bids up to nine, and a pass."""
        lowest = 7 if self._partners_suit else ladder(self.rules).levels[0]
        bids = (Bid(tricks, suit) for tricks in range(lowest, 10) for suit in self.rules.suits)
        return [*bids, PASS]

    def rows(self) -> tuple[Row, ...]:
        calls = [calls_row(self.view.auction)] if self._partners_suit else []
        # The rule counts tricks, so the bids' values would only be in the way.
        grid = Row("grid", tuple(call_tile(self.rules, call, below="") for call in self.offered))
        return (*calls, small_row(self.view.hand, "Your hand"), grid)

    @property
    def _counts(self) -> dict[Suit, int]:
        """The count in each suit that is long enough to bid, apart from partner's."""
        return {
            suit: min(9, three_line_rule.likely_tricks(self.view.hand, suit))
            for suit in self.rules.suits
            if suit is not self._partners_suit and not broken_promise(self.view, Bid(7, suit))
        }

    @property
    def by_rule(self) -> list[Call]:
        """What the lessons say to call. Suits that count the same are all given."""
        one_more = Bid(7, self._partners_suit)
        if self._partners_suit and raising.should_raise(self.view.hand, one_more):
            return [one_more]
        counts = self._counts
        most = max(counts.values(), default=0)
        best = [call for call in self.offered if isinstance(call, Bid) and call.tricks == most]
        bids: list[Call] = [bid for bid in best if bid.trumps and counts.get(bid.trumps) == most]
        return bids or [PASS]

    @property
    def should_bid(self) -> bool:
        return self.by_rule != [PASS]

    @cached_property
    def _doubts(self) -> Mapping[Action, float]:
        return agreement.glance(self.view)

    @property
    def accepted(self) -> list[Call]:
        """Every call that is marked right, with the rule's own first."""
        near = (call for call in self.offered if agreement.is_near(self._doubts, call))
        return list(dict.fromkeys([*self.by_rule, *near]))

    @property
    def is_clear_cut(self) -> bool:
        """Whether the rule's call is the network's, and any not accepted is clearly worse."""
        accepted, (first, *others) = self.accepted, self._doubts
        wrong = [call for call in others if call not in accepted]
        return first in self.by_rule and agreement.is_clear_cut(self._doubts, accepted, wrong)

    def answers(self) -> list[Answer]:
        return picked(*self.accepted)

    def hint(self) -> Note:
        if self._partners_suit:
            return paragraph(f"{raising.RULE} A suit of your own needs five trumps.")
        long = [suit.plural for suit in self._counts]
        return paragraph(rulebook.opening_bid(self.rules), f"Try {listed(long)}." if long else "")

    def explain(self, answer: Answer) -> Note:
        call, *others = self.accepted
        advice = "pass" if call == PASS else f"bid {call.label}"
        if call == PASS and self._partners_suit and self.rules.lowest_bid == "six":
            advice = "leave partner in six"
        elif isinstance(call, Bid) and is_inkle(call, self.rules):
            advice = f"inkle {call.label}"
        words = f"{self._working()}, so {advice}."
        if others and answer not in self.answers():
            words += f" About as good: {listed((other.label for other in others), 'or')}."
        for given in self.offered:
            if answer == (str(given),) and (broken := broken_promise(self.view, given)):
                # A phone has no room for the count as well.
                words = f"{broken} It is better to {advice}."
        principle = followed(pointers(self.view), call)
        return Note(lines=(words,), link=step_link(principle, self.rules.terms))

    def _working(self) -> str:
        counts = self._counts
        if not self._partners_suit:
            if not counts:
                return "No suit gives you four trumps"
            return the_count(self.view.hand, max(counts, key=counts.__getitem__), self.rules)
        one_more = Bid(7, self._partners_suit)
        held = raising.working(self.view.hand, one_more)
        if raising.should_raise(self.view.hand, one_more):
            return f"{held} That is five or more"
        if counts:
            return f"{held} That is under five. Your own suit counts {max(self._counts.values())}"
        return f"{held} That is fewer than five"


@dataclass(frozen=True)
class ReadSignal(Judgement):
    """Say what partner's opening six shows, by convention."""

    bid: Bid

    verdicts = ("Right.", "Not quite.")

    @property
    def _joker(self) -> str:
        return "a joker" if self.rules.two_jokers else "the joker"

    def prompt(self) -> str:
        return f"Partner opens {self.bid.label}. By the usual convention, what does that show?"

    def rows(self) -> tuple[Row, ...]:
        return (choice_row({"joker": capital(self._joker)} | SUIT_SIGNALS),)

    def answers(self) -> list[Answer]:
        return picked("suit" if self.bid.trumps else "joker")

    def hint(self) -> Note:
        return paragraph("A bid in a suit shows several of it. One top card has no suit.")

    def explain(self, answer: Answer) -> Note:
        shows = f"four or more {self.bid.trumps.plural}" if self.bid.trumps else self._joker
        return paragraph(f"{self.bid.label} is usually meant to show {shows}. No rule says so.")


def _counting(rules: Rules, random: Random) -> Exercise:
    hand = Deal.shuffled(rules, random.getrandbits(48)).hands[YOU]
    trumps = random.choice(list(Suit))
    if three_line_rule.own_tricks(hand, trumps) < 3:
        return ()
    return (CountTricks(rules, trumps, hand),)


def _choosing(rules: Rules, random: Random, *calls: Call) -> Exercise:
    """South is to call, after some `calls`."""

    def deal_one() -> ChooseBid:
        deal = Deal.shuffled(rules, random.getrandbits(48), dealer="W" if calls else "E")
        return ChooseBid(rules, reduce(Deal.apply, calls, deal).seen_by(YOU))

    return agreement.clear_cut(deal_one, random, 0.7)


def _answering(rules: Rules, random: Random) -> Exercise:
    bid = Bid(6, random.choice([*Suit, None]))
    if not bid.trumps:
        return (ReadSignal(rules, bid),)
    choice = _choosing(rules, random, bid, PASS)
    return (ReadSignal(rules, bid), *choice) if choice and random.random() < 0.3 else choice


DRILLS = (
    Drill("counting-tricks", "Counting tricks", (), _counting, seconds=25),
    Drill("choosing-a-bid", "Choosing a bid", (), _choosing, seconds=35),
    Drill("six-signal", "Partner’s six", (), _answering, seconds=35, needs=optional_rules.SIXES),
)
