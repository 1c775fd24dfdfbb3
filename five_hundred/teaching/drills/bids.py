"""Which bid beats which."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from random import Random

from five_hundred.engine.auction import Auction, GrandNulloNeedsPartner, TooLateToInkle
from five_hundred.engine.bids import GRAND_NULLO, MISERE, OPEN_MISERE, PASS, Bid, Call
from five_hundred.engine.cards import Suit
from five_hundred.engine.ladder import BidLadder, LevelWith, Outranks, is_inkle, ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import Reason, capital
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import bid_row, choice_row
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.false_ladders import believed_ladders, ladders_for
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    ordered,
    paragraph,
    picked_or,
)

TOO_LOW = "none"
NORTH, EAST = map(Seat, "NE")
# The objections that turn on the earlier calls, each with the belief that overlooks it.
_OVERLOOKED: dict[type[Reason], Belief] = {
    TooLateToInkle: Belief.ANYBODY_MAY_INKLE,
    GrandNulloNeedsPartner: Belief.ANYBODY_MAY_BID_GRAND,
}


def _hint(rules: Rules, bids: tuple[Bid, ...]) -> Note:
    words = (
        f"More tricks beat fewer. For the same number, the suit decides. {rulebook.suits(rules)}"
    )
    return paragraph(words, *_misere_places(rules, bids))


def _misere_places(rules: Rules, bids: Sequence[Bid]) -> list[str]:
    """Sentences on where any misères among `bids` sit."""
    places = [rulebook.misere_rungs(rules)] if MISERE in bids or OPEN_MISERE in bids else []
    return [*places, "Grand nullo sits just below 10NT."] if GRAND_NULLO in bids else places


@dataclass(frozen=True)
class OrderBids(Question):
    """Put four bids in order, lowest first. No two of them may be level."""

    bids: tuple[Bid, ...]

    mode = "order"

    def prompt(self) -> str:
        return "Press these in order, lowest first."

    def printed_prompt(self) -> str:
        return "Put these in order, lowest first."

    def rows(self) -> tuple[Row, ...]:
        return (bid_row(self.rules, self.bids),)

    def answers(self) -> list[Answer]:
        return ordered(sorted(self.bids, key=ladder(self.rules).rungs.index))

    def mistakes(self) -> Mistakes:
        believed = ladders_for(self.rules, *self.bids).items()
        return {b: ordered(sorted(self.bids, key=wrong.rungs.index)) for b, wrong in believed}

    def hint(self) -> Note:
        return _hint(self.rules, self.bids)

    def explain(self, answer: Answer) -> Note:
        given = [Bid.parse(key) for key in answer]
        rung = ladder(self.rules).rungs.index
        swapped = [(a, b) for a, b in combinations(given, 2) if rung(a) > rung(b)]
        # The closest pair is the one worth a sentence.
        pairs = swapped or [(b, a) for a, b in pairwise(given)]
        higher, lower = min(pairs, key=lambda pair: rung(pair[0]) - rung(pair[1]))
        words = str(Outranks(higher, lower, terms=self.rules.terms))
        if not swapped:
            return paragraph(words)
        rule = _misere_places(self.rules, (higher, lower)) or [rulebook.suits(self.rules)]
        return paragraph(words, *rule)


@dataclass(frozen=True)
class _Outbid(Question):
    """A question about what may be bid over East's `standing` bid.

    `partner` is what North called just before. It is given only where it can matter, which is for
    an inkle or a grand nullo.
    """

    standing: Bid
    partner: Call | None = field(default=None, kw_only=True)

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        call = self.rules.terms.call
        bid = f"**{call(self.standing)}**"
        if self.partner:
            did = "passed" if self.partner == PASS else f"bid **{call(self.partner)}**"
            return (f"Partner {did}", f"Then East bid {bid}")
        if is_inkle(self.standing, self.rules):
            return (f"East called first, and bid {bid}",)
        return (f"East has bid {bid}",)

    def answers(self) -> list[Answer]:
        return self._answer(self._allowed(ladder(self.rules)))

    def mistakes(self) -> Mistakes:
        true = ladder(self.rules)
        ladders = ladders_for(self.rules, self.standing, *self._bids())
        believed = {belief: self._allowed(wrong) for belief, wrong in ladders.items()}
        for reason, belief in _OVERLOOKED.items():
            believed[belief] = self._allowed(true, overlooking=reason)
        believed[Belief.LEVEL_BID_GOES_OVER] = [
            bid for bid in self._bids() if isinstance(self._objection(bid), LevelWith | None)
        ]
        return {belief: self._answer(allowed) for belief, allowed in believed.items()}

    @abstractmethod
    def _bids(self) -> Sequence[Bid]:
        """The bids to choose among."""

    @abstractmethod
    def _answer(self, allowed: Sequence[Bid]) -> list[Answer]:
        """The answer of somebody who thinks that these of the bids are allowed."""

    def _objection(self, bid: Bid) -> Reason | None:
        before = ((NORTH, self.partner),) if self.partner else ()
        # Once there are calls, it does not matter who dealt.
        return Auction(self.rules, NORTH, (*before, (EAST, self.standing))).objection(bid)

    def _allowed(self, believed: BidLadder, overlooking: type[Reason] | None = None) -> list[Bid]:
        """The bids that seem legal on this ladder, to somebody who may overlook one objection."""
        heeded = tuple(reason for reason in _OVERLOOKED if reason is not overlooking)
        return [
            bid
            for bid in self._bids()
            if not believed.objection(bid, self.standing)
            and not isinstance(self._objection(bid), heeded)
        ]

    def _verdict(self, bid: Bid) -> str:
        return str(self._objection(bid) or Outranks(bid, self.standing, terms=self.rules.terms))

    def _hint_on(self, bids: tuple[Bid, ...]) -> Note:
        """The order of the bids, and when any odd ones among `bids` may be made."""
        lines = [*_hint(self.rules, (self.standing, *bids)).lines]
        if is_inkle(self.standing, self.rules):
            lines.append("Only the first two players may bid six.")
        if MISERE in bids:
            lines.append(rulebook.misere_timing(self.rules))
        if GRAND_NULLO in bids:
            misere = self.rules.terms.misere
            lines.append(f"You may bid grand nullo only if your partner has bid {misere}.")
        return paragraph(*lines)


@dataclass(frozen=True)
class CheapestBid(_Outbid):
    """Make the lowest legal bid in one suit, or in no trumps."""

    trumps: Suit | None

    def prompt(self) -> str:
        suit = self.trumps.plural if self.trumps else "no trumps"
        return f"Make the lowest bid you can in {suit}."

    def rows(self) -> tuple[Row, ...]:
        return (bid_row(self.rules, self._bids()), choice_row({TOO_LOW: "None is high enough"}))

    def hint(self) -> Note:
        return self._hint_on(())

    def explain(self, answer: Answer) -> Note:
        right = self.answers()[0][0]
        (given,) = answer
        involved = [Bid.parse(key) for key in dict.fromkeys((given, right)) if key != TOO_LOW]
        allowed = self._allowed(ladder(self.rules))
        lines = [
            f"{bid.label} is legal, but more than you need."
            if bid in allowed and str(bid) != right
            else self._verdict(bid)
            for bid in involved or self._bids()[-1:]
        ]
        if given != right and right != TOO_LOW:
            lines.append(f"So the lowest is {Bid.parse(right).label}.")
        elif given != right:
            lines.append("Nothing in that suit is high enough.")
        return paragraph(*lines)

    def _bids(self) -> list[Bid]:
        return [Bid(tricks, self.trumps) for tricks in ladder(self.rules).levels]

    def _answer(self, allowed: Sequence[Bid]) -> list[Answer]:
        return picked_or(allowed[:1], TOO_LOW)


@dataclass(frozen=True)
class MarkBids(_Outbid):
    """Mark which of a few bids are legal."""

    bids: tuple[Bid, ...]

    mode = "mark"
    tags = ("Legal", "Illegal")

    def prompt(self) -> str:
        return "Mark every bid you may make."

    def rows(self) -> tuple[Row, ...]:
        return (bid_row(self.rules, self.bids),)

    def _bids(self) -> Sequence[Bid]:
        return self.bids

    def hint(self) -> Note:
        return self._hint_on(self.bids)

    def explain(self, answer: Answer) -> Note:
        (right,) = self.answers()
        if wrong := [bid for bid in self.bids if (str(bid) in answer) != (str(bid) in right)]:
            # A grand nullo's reason is the one that the ladder cannot give.
            wrong.sort(key=lambda bid: not bid.grand)
            call = self.rules.terms.call
            # Two reasons are all that fit on a phone, so any more get just the ruling.
            rulings = (
                f"{call(bid)} is {'allowed' if str(bid) in right else 'not allowed'}."
                for bid in wrong[2:]
            )
            reasons = dict.fromkeys(map(self._verdict, wrong[:2]))
            return paragraph(*reasons, *map(capital, rulings))
        rung = ladder(self.rules).rungs.index
        nearest = min(self.bids, key=lambda bid: abs(rung(bid) - rung(self.standing)))
        telling = next((bid for bid in (GRAND_NULLO, MISERE) if bid in self.bids), nearest)
        return paragraph(self._verdict(telling))

    def _answer(self, allowed: Sequence[Bid]) -> list[Answer]:
        return marked(allowed)


@dataclass(frozen=True)
class MarkOverbids(Question):
    """Mark which of a few `pairs` are legal. Each is a bid, and the bid that it would go over."""

    pairs: tuple[tuple[Bid, Bid], ...]

    mode = "mark"
    tags = ("Legal", "Illegal")

    def prompt(self) -> str:
        return "Mark every bid that is allowed."

    def rows(self) -> tuple[Row, ...]:
        call = self.rules.terms.call
        words = {_key(a, b): capital(f"{call(a)} over {call(b)}") for a, b in self.pairs}
        return (choice_row(words),)

    def answers(self) -> list[Answer]:
        return marked(_key(*pair) for pair in self.pairs if not ladder(self.rules).objection(*pair))

    def mistakes(self) -> Mistakes:
        return {belief: self._answer(belief) for belief in believed_ladders(self.rules)}

    def hint(self) -> Note:
        return paragraph(rulebook.misere_timing(self.rules), rulebook.misere_rungs(self.rules))

    def explain(self, answer: Answer) -> Note:
        wrong = set(answer) ^ set(self.answers()[0])
        reasons = [
            ladder(self.rules).objection(*pair) or Outranks(*pair, terms=self.rules.terms)
            for pair in self.pairs
            if _key(*pair) in wrong
        ]
        # Two reasons are all that fit on a phone.
        return paragraph(*map(str, reasons[:2])) if wrong else self.hint()

    def _answer(self, belief: Belief) -> list[Answer]:
        return marked(
            _key(*pair)
            for pair in self.pairs
            if not ladders_for(self.rules, *pair).get(belief, ladder(self.rules)).objection(*pair)
        )


def _key(bid: Bid, standing: Bid) -> str:
    return f"{bid} over {standing}"


def bids_to_order(rules: Rules, bids: Sequence[Bid]) -> Exercise:
    """Poses `OrderBids`, unless `bids` are in order already or two of them are level."""
    question = OrderBids(rules, tuple(bids))
    heights = {ladder(rules).heights[bid] for bid in bids}
    return () if len(heights) < len(bids) or ordered(bids) == question.answers() else (question,)


def bids_to_mark(rules: Rules, random: Random, standing: Bid, bids: Sequence[Bid]) -> Exercise:
    """Poses `MarkBids`, unless none of `bids` is legal."""
    partner = _partners_call(rules, random, standing, bids)
    question = MarkBids(rules, standing, tuple(bids), partner=partner)
    return (question,) if question.answers() != marked([]) else ()


def _partners_call(rules: Rules, random: Random, standing: Bid, bids: Sequence[Bid]) -> Call | None:
    """A call for North before East's `standing` bid, where that decides which bids are legal."""
    if GRAND_NULLO in bids:
        over_misere = not ladder(rules).objection(standing, MISERE)
        return MISERE if over_misere and random.random() < 0.5 else PASS
    return PASS if is_inkle(standing, rules) and random.random() < 0.5 else None


def _neighbours(rules: Rules, random: Random, count: int) -> list[Bid]:
    """Bids from one stretch of the ladder, often with a misère among them."""
    rungs = ladder(rules).rungs
    start = random.choice([0, 0, 3, 6, random.randrange(len(rungs) - 8), len(rungs) - 8])
    bids = random.sample(rungs[start : start + 8], count)
    if MISERE in rungs and MISERE not in bids and start < 10 and random.random() < 0.3:
        bids[-1] = MISERE
    return bids


def _four_bids(rules: Rules, random: Random) -> Exercise:
    return bids_to_order(rules, _neighbours(rules, random, 4))


def _over_a_bid(rules: Rules, random: Random) -> Exercise:
    standing, *bids = _neighbours(rules, random, 5)
    miseres = [bid for bid in bids if bid.misere]
    if miseres and random.random() < 0.4:
        # Make the misère the bid to beat.
        bids[bids.index(miseres[0])] = standing
        standing = miseres[0]
    if random.random() < 0.5:
        partner = _partners_call(rules, random, standing, ())
        return (CheapestBid(rules, standing, random.choice([*Suit, None]), partner=partner),)
    # Who may bid grand nullo is left to the lesson on misère.
    return bids_to_mark(rules, random, standing, [bid for bid in bids if not bid.grand])


_ORDER_BELIEFS = (
    Belief.BRIDGE_SUIT_ORDER,
    Belief.SUIT_OUTRANKS_NUMBER,
    Belief.NO_TRUMPS_IS_LOWEST,
    Belief.BIDS_RANK_BY_POINTS,
    Belief.OPEN_MISERE_IS_TOP,
)
# The second drill takes them from the other end, so five questions of each meet them all.
DRILLS = (
    Drill("bid-order", "The order of bids", _ORDER_BELIEFS, _four_bids),
    Drill(
        "outbidding",
        "Outbidding",
        (
            _ORDER_BELIEFS[0],
            Belief.MISERE_AT_ANY_TIME,
            *reversed(_ORDER_BELIEFS[1:]),
            Belief.ANYBODY_MAY_INKLE,
            Belief.LEVEL_BID_GOES_OVER,
        ),
        _over_a_bid,
    ),
)
