"""Writing both sides' scores for a deal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.rules import Rules
from five_hundred.engine.score_lines import PER_TRICK, SLAM
from five_hundred.engine.scoring import Score, score_deal
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import counted
from five_hundred.teaching.display.frame import SIGNED, Note, Row, Tile
from five_hundred.teaching.drills.other_tables import everybodys_score
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import Answer, Exercise, Mistakes, Question


@dataclass(frozen=True)
class WriteScore(Question):
    """Score a deal for four players. `taken` is each seat's tricks, clockwise from North."""

    contract: Contract
    taken: tuple[int, ...]

    mode = "write"

    @property
    def side(self) -> str:
        """The side that bid."""
        return self.rules.table.side_of(self.contract.contractor)

    def prompt(self) -> str:
        return "Write both sides' scores."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        bid = self.contract.bid
        who = self.contract.contractor.name
        return (f"{who} bid **{bid.label}**", f"Worth **{value(bid, self.rules)}**")

    def rows(self) -> tuple[Row, ...]:
        table = self.rules.table
        contract = self.contract
        idle = table.partners(contract.contractor) if contract.bid.misere else ()
        seats = [Seat(letter) for side in table.sides for letter in side]
        tricks = (Tile("sat out" if s in idle else str(self._won(s)), above=s.name) for s in seats)
        boxes = (Tile(SIGNED, side, side_name(side)) for side in table.sides)
        label = "Tricks taken" if sum(self.taken) == TRICKS else "Tricks taken, until play stopped"
        return (Row("calls", tuple(tricks), label), Row("fields", tuple(boxes)))

    def answers(self) -> list[Answer]:
        return [tuple(map(str, self._score(self._won(self.side)).points.values()))]

    def mistakes(self) -> Mistakes:
        bid = self.contract.bid
        tricks = self._won(self.side)
        worth = value(bid, self.rules)
        theirs = PER_TRICK * (sum(self.taken) - tricks)
        if bid.misere:
            return {
                Belief.DEFENDERS_SCORE_IN_MISERE: self._miswritten(defenders=[theirs]),
                Belief.MISERE_MEANS_FEW: self._miswritten([worth]),
                Belief.FAILING_IS_CHEAP: self._miswritten([0, -PER_TRICK] if tricks else []),
            }
        if tricks < bid.tricks:
            return {
                Belief.FAILING_IS_CHEAP: self._miswritten([0, PER_TRICK * (tricks - bid.tricks)]),
                Belief.DEFENDERS_GET_THE_BID: self._miswritten(defenders=[worth, worth + theirs]),
            }
        alone = self._score(self._won(self.contract.contractor)).points[self.side]
        believed = {
            Belief.OWN_TRICKS_ONLY: self._miswritten([alone] if alone < 0 else []),
            Belief.DEFENDERS_MUST_BEAT_YOU: self._miswritten(defenders=[0]),
        }
        if tricks == TRICKS:
            believed[Belief.SLAM_MISSED_OR_ADDED] = self._miswritten([worth, worth + SLAM])
            believed[Belief.SLAM_IS_ALWAYS_250] = self._miswritten([SLAM])
        else:
            as_if_bid = value(replace(bid, tricks=tricks), self.rules)
            by_the_trick = worth + PER_TRICK * (tricks - bid.tricks)
            believed[Belief.EXTRA_TRICKS_SCORE] = self._miswritten([by_the_trick, as_if_bid])
        return believed

    def worked(self) -> Note:
        bid = self.contract.bid
        tricks = self._won(self.side)
        if bid.misere or tricks == TRICKS:
            return self.hint()
        result = "made it, and gain" if bid.made_with(tricks) else "failed, and lose"
        return Note(
            lines=(
                f"**1.** {side_name(self.side)} needed {bid.tricks} tricks and took {tricks}.",
                f"**2.** So they {result} what the bid is worth.",
                f"**3.** The defenders took {counted(TRICKS - tricks, 'trick')}, at 10 each.",
            )
        )

    def hint(self) -> Note:
        if self.contract.bid.misere:
            steps = ["Did the contractor lose every trick?", "Defenders score nothing in a misère."]
        elif self._won(self.side) == TRICKS:
            steps = ["All ten tricks is a slam.", f"Which is more: the bid's value, or {SLAM}?"]
        else:
            steps = [
                "Did the two partners take enough tricks between them?",
                "Do they gain the bid's value, or lose it?",
                "What are the defenders' tricks worth?",
            ]
        return Note(lines=tuple(f"**{n}.** {step}" for n, step in enumerate(steps, start=1)))

    def explain(self, answer: Answer) -> Note:
        lines = sorted(self._score(self._won(self.side)).lines, key=lambda x: x.side != self.side)
        if answer in self.answers():
            return Note(lines=(self._in_brief(lines[0].points),))
        return Note(lines=tuple(map(str, lines)))

    def _in_brief(self, points: int) -> str:
        """Why the side that bid gets these `points`, for a learner who had both scores right."""
        bid = self.contract.bid
        tricks = self._won(self.side)
        if bid.misere:
            why = "won a trick" if tricks else "lost every trick"
        elif tricks == TRICKS and value(bid, self.rules) < SLAM:
            why = "made a slam"
        elif tricks == TRICKS:
            why = f"bid more than a slam’s {SLAM}"
        else:
            why = f"needed {bid.tricks} tricks and took {tricks}"
        result = "score" if points > 0 else "lose"
        return f"{side_name(self.side)} {why}, so they {result} {abs(points)}."

    def _won(self, seats: str) -> int:
        return sum(n for s, n in zip(self.rules.table.seats, self.taken, strict=True) if s in seats)

    def _score(self, tricks: int) -> Score:
        return score_deal(self.rules, self.side, self.contract.bid, tricks)

    def _miswritten(
        self, bidders: Iterable[int] = (), defenders: Iterable[int] = ()
    ) -> list[Answer]:
        """One answer for each number given: the true score, with that side's box changed to it."""
        true = self._score(self._won(self.side)).points
        (other,) = true.keys() - {self.side}
        changes = [{self.side: n} for n in bidders] + [{other: n} for n in defenders]
        return [tuple(map(str, (true | change).values())) for change in changes]


def deal_to_score(rules: Rules, random: Random, bid: Bid, tricks: int) -> Exercise:
    """A deal in which a random contractor's side took so many `tricks` in `bid`."""
    contractor = random.choice(rules.table.seats)
    theirs = random.randint(1, 7) if bid.misere and tricks else TRICKS - tricks
    partner = 0 if bid.misere else random.randint(0, tricks // 2)
    left = random.randint(0, theirs)
    from_contractor = (tricks - partner, left, partner, theirs - left)
    taken = dict(zip(rules.table.clockwise_from(contractor), from_contractor, strict=True))
    by_seat = tuple(taken[seat] for seat in rules.table.seats)
    return (WriteScore(rules, Contract(bid, contractor), by_seat),)


def usual_bid(rules: Rules, random: Random) -> Bid:
    """A random bid of six to nine, with sevens the most common."""
    return Bid(random.choice([6, 6, 7, 7, 7, 8, 8, 9]), random.choice([*rules.suits, None]))


def _ordinary(rules: Rules, random: Random) -> Exercise:
    bid = usual_bid(rules, random)
    return deal_to_score(rules, random, bid, min(bid.tricks + random.randint(-2, 2), TRICKS - 1))


def _special(rules: Rules, random: Random) -> Exercise:
    miseres = [bid for bid in ladder(rules).rungs if bid.misere]
    if miseres and random.random() < 0.4:
        return deal_to_score(rules, random, random.choice(miseres), random.choice([0, 0, 1]))
    return deal_to_score(rules, random, usual_bid(rules, random), random.choice([10, 10, 10, 9]))


DRILLS = (
    Drill(
        "scoring",
        "Scoring a deal",
        (
            Belief.EXTRA_TRICKS_SCORE,
            Belief.FAILING_IS_CHEAP,
            Belief.DEFENDERS_MUST_BEAT_YOU,
            Belief.DEFENDERS_GET_THE_BID,
            Belief.OWN_TRICKS_ONLY,
        ),
        _ordinary,
        guided_exercises=2,
        pose_for_other_tables=everybodys_score,
        seconds=25,
    ),
    Drill(
        "special-scores",
        "Special scores",
        (Belief.SLAM_MISSED_OR_ADDED, Belief.SLAM_IS_ALWAYS_250, Belief.DEFENDERS_SCORE_IN_MISERE),
        _special,
        seconds=25,
    ),
)
