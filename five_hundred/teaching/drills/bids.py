"""Which bid beats which."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random

from five_hundred.engine.bids import LEVELS, MISERE, OPEN_MISERE, Bid
from five_hundred.engine.cards import Suit
from five_hundred.engine.ladder import Ladder, Outranks, ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import capital
from five_hundred.teaching import rulebook
from five_hundred.teaching.display.frame import Note, Row
from five_hundred.teaching.display.rows import bid_row, choice_row
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    ordered,
    picked_or,
)

TOO_LOW = "none"


@lru_cache(maxsize=8)
def believed_ladders(rules: Rules) -> dict[Belief, Ladder]:
    """The ladder that each mistaken learner believes in."""
    true = ladder(rules)
    suits = rules.suits

    def refilled(bids: list[Bid]) -> Ladder:
        """The ladder with `bids` in this order, and the misères where they were."""
        rest = iter(bids)
        return replace(true, rungs=tuple(bid if bid.misere else next(rest) for bid in true.rungs))

    return {
        Belief.BRIDGE_SUIT_ORDER: ladder(replace(rules, suit_order="CDHS")),
        Belief.SUIT_OUTRANKS_NUMBER: refilled([Bid(n, s) for s in (*suits, None) for n in LEVELS]),
        Belief.NO_TRUMPS_IS_LOWEST: refilled([Bid(n, s) for n in LEVELS for s in (None, *suits)]),
        Belief.BIDS_RANK_BY_POINTS: ladder(replace(rules, misere_rank="by points")),
        Belief.OPEN_MISERE_IS_TOP: ladder(replace(rules, open_misere_rank="top")),
        Belief.MISERE_AT_ANY_TIME: replace(true, misere_needs_seven=False),
    }


def _ladders_for(rules: Rules, *bids: Bid) -> dict[Belief, Ladder]:
    """The mistaken ladders that give a definite answer about these `bids`.

    Somebody who has the suits in the wrong order could put a misère anywhere among them, so such a
    belief is left out wherever a misère's place would be a guess.
    """
    believed = dict(believed_ladders(rules))
    if any(bid.misere for bid in bids):
        del believed[Belief.SUIT_OUTRANKS_NUMBER]
    if OPEN_MISERE in bids or (MISERE in bids and rules.misere_rank == "by points"):
        del believed[Belief.BRIDGE_SUIT_ORDER], believed[Belief.NO_TRUMPS_IS_LOWEST]
    return believed


def _hint(rules: Rules, bids: tuple[Bid, ...]) -> Note:
    words = (
        f"More tricks beat fewer. For the same number, the suit decides. {rulebook.suits(rules)}"
    )
    if any(bid.misere for bid in bids):
        words += f" {rulebook.misere_rungs(rules)}"
    return Note(lines=(words,))


@dataclass(frozen=True)
class OrderBids(Question):
    """Put four bids in order, lowest first."""

    bids: tuple[Bid, ...]

    mode = "order"

    def prompt(self) -> str:
        return "Press these in order, lowest first."

    def rows(self) -> tuple[Row, ...]:
        return (bid_row(self.bids),)

    def answers(self) -> list[Answer]:
        return ordered(sorted(self.bids, key=ladder(self.rules).rungs.index))

    def mistakes(self) -> Mistakes:
        believed = _ladders_for(self.rules, *self.bids).items()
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
        words = str(Outranks(higher, lower))
        if swapped:
            rule = rulebook.misere_rungs if higher.misere or lower.misere else rulebook.suits
            words += f" {rule(self.rules)}"
        return Note(lines=(words,))


@dataclass(frozen=True)
class _Outbid(Question):
    """A question about what may be bid over East's `standing` bid."""

    standing: Bid

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"East has bid **{self.standing.label}**",)

    def answers(self) -> list[Answer]:
        return self._answer(ladder(self.rules))

    def mistakes(self) -> Mistakes:
        believed = _ladders_for(self.rules, self.standing, *self._bids())
        return {belief: self._answer(wrong) for belief, wrong in believed.items()}

    @abstractmethod
    def _bids(self) -> Sequence[Bid]:
        """The bids to choose among."""

    @abstractmethod
    def _answer(self, believed: Ladder) -> list[Answer]:
        """The answer of somebody who believes in this ladder."""

    def _verdict(self, bid: Bid) -> str:
        return str(ladder(self.rules).objection(bid, self.standing) or Outranks(bid, self.standing))


@dataclass(frozen=True)
class CheapestBid(_Outbid):
    """Make the lowest legal bid in one suit, or in no trumps."""

    trumps: Suit | None

    def prompt(self) -> str:
        suit = self.trumps.plural if self.trumps else "no trumps"
        return f"Make the lowest bid you can in {suit}."

    def rows(self) -> tuple[Row, ...]:
        return (bid_row(self._bids()), choice_row({TOO_LOW: "None is high enough"}))

    def hint(self) -> Note:
        return _hint(self.rules, (self.standing,))

    def explain(self, answer: Answer) -> Note:
        right = self.answers()[0][0]
        (given,) = answer
        involved = [Bid.parse(key) for key in dict.fromkeys((given, right)) if key != TOO_LOW]
        allowed = ladder(self.rules).over(self.standing)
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
        return Note(lines=(" ".join(lines),))

    def _bids(self) -> list[Bid]:
        return [Bid(tricks, self.trumps) for tricks in LEVELS]

    def _answer(self, believed: Ladder) -> list[Answer]:
        allowed = [bid for bid in self._bids() if not believed.objection(bid, self.standing)]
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
        return (bid_row(self.bids),)

    def _bids(self) -> Sequence[Bid]:
        return self.bids

    def hint(self) -> Note:
        (words,) = _hint(self.rules, (self.standing, *self.bids)).lines
        timing = f" {rulebook.misere_timing(self.rules)}" if MISERE in self.bids else ""
        return Note(lines=(words + timing,))

    def explain(self, answer: Answer) -> Note:
        (right,) = self.answers()
        if wrong := [bid for bid in self.bids if (str(bid) in answer) != (str(bid) in right)]:
            # Two reasons are all that fit on a phone, so any more get just the ruling.
            rulings = (
                f"{bid.label} is {'allowed' if str(bid) in right else 'not allowed'}."
                for bid in wrong[2:]
            )
            words = " ".join([*map(self._verdict, wrong[:2]), *map(capital, rulings)])
            return Note(lines=(words,))
        rung = ladder(self.rules).rungs.index
        nearest = min(self.bids, key=lambda bid: abs(rung(bid) - rung(self.standing)))
        return Note(lines=(self._verdict(MISERE if MISERE in self.bids else nearest),))

    def _answer(self, believed: Ladder) -> list[Answer]:
        return marked(bid for bid in self.bids if not believed.objection(bid, self.standing))


def _neighbours(rules: Rules, random: Random, count: int) -> list[Bid]:
    """Bids from one stretch of the ladder, often with a misère among them."""
    rungs = ladder(rules).rungs
    start = random.choice([0, 0, 3, 6, random.randrange(len(rungs) - 8), len(rungs) - 8])
    bids = random.sample(rungs[start : start + 8], count)
    if MISERE in rungs and MISERE not in bids and start < 10 and random.random() < 0.3:
        bids[-1] = MISERE
    return bids


def _four_bids(rules: Rules, random: Random) -> Exercise:
    question = OrderBids(rules, tuple(_neighbours(rules, random, 4)))
    return () if ordered(question.bids) == question.answers() else (question,)


def _over_a_bid(rules: Rules, random: Random) -> Exercise:
    standing, *bids = _neighbours(rules, random, 5)
    miseres = [bid for bid in bids if bid.misere]
    if miseres and random.random() < 0.4:
        # Make the misère the bid to beat.
        bids[bids.index(miseres[0])] = standing
        standing = miseres[0]
    if random.random() < 0.5:
        return (CheapestBid(rules, standing, random.choice([*Suit, None])),)
    question = MarkBids(rules, standing, tuple(bids))
    return (question,) if question.answers() != marked([]) else ()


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
        (_ORDER_BELIEFS[0], Belief.MISERE_AT_ANY_TIME, *reversed(_ORDER_BELIEFS[1:])),
        _over_a_bid,
    ),
)
