"""Writing both sides' scores for a deal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.ladder import ladder, value
from five_hundred.engine.rules import Rules
from five_hundred.engine.score_lines import PER_TRICK, SLAM, SLAM_BONUS, DefendersTricks
from five_hundred.engine.scoring import Score, score_deal
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import counted
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import SIGNED, Note, Row, Tile
from five_hundred.teaching.drills.other_tables import everybodys_score
from five_hundred.teaching.drills.random_cards import playable_bid
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    ordered,
    paragraph,
)

_WHO_SCORES = "If so, they score the bid's value. If not, the other side does."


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

    @property
    def bid(self) -> Bid:
        """What they bid."""
        return self.contract.bid

    @property
    def worth(self) -> int:
        """The bid's value."""
        return value(self.bid, self.rules)

    @cached_property
    def tricks(self) -> int:
        """How many they took."""
        return self._won(self.side)

    def prompt(self) -> str:
        return "Write both sides' scores."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        who = self.contract.contractor.name
        return (
            f"{who} bid **{self.rules.terms.call(self.bid)}**",
            f"Worth **{self.worth}**",
        )

    def rows(self) -> tuple[Row, ...]:
        table = self.rules.table
        idle = table.partners(self.contract.contractor) if _is_played_alone(self.bid) else ()
        seats = [Seat(letter) for side in table.sides for letter in side]
        tricks = (Tile("sat out" if s in idle else str(self._won(s)), above=s.name) for s in seats)
        boxes = (Tile(SIGNED, side, side_name(side)) for side in table.sides)
        label = "Tricks taken" if sum(self.taken) == TRICKS else "Tricks taken, until play stopped"
        return (Row("calls", tuple(tricks), label), Row("fields", tuple(boxes)))

    def answers(self) -> list[Answer]:
        return [tuple(map(str, self._score(self.tricks).points.values()))]

    def mistakes(self) -> Mistakes:
        believed = {} if self.bid.made_with(self.tricks) else self._about_failing()
        if self.bid.misere:
            believed |= self._about_misere()
        elif self.bid.made_with(self.tricks):
            believed |= self._about_making()
        alone = self._won(self.contract.contractor)
        if self.bid.made_with(alone) != self.bid.made_with(self.tricks):
            believed[Belief.OWN_TRICKS_ONLY] = self._miswritten([self._points(alone)[0]])
        return believed

    def _about_failing(self) -> dict[Belief, list[Answer]]:
        if self.rules.failed_contract != "subtracted":
            _, for_tricks = self._points(
                self.tricks, replace(self.rules, failed_contract="subtracted")
            )
            return {
                Belief.FAILING_IS_SUBTRACTED: self._miswritten([-self.worth]),
                Belief.FAILED_BID_GOES_TO_NOBODY: self._miswritten(defenders=[for_tricks]),
            }
        if self.bid.misere:
            return {Belief.FAILING_IS_CHEAP: self._miswritten([0, -PER_TRICK * self.tricks])}
        with_tricks = self.worth + self._ten_a_trick
        return {
            Belief.FAILING_IS_CHEAP: self._miswritten(
                [0, PER_TRICK * (self.tricks - self.bid.tricks)]
            ),
            Belief.DEFENDERS_GET_THE_BID: self._miswritten(defenders=[self.worth, with_tricks]),
        }

    def _about_misere(self) -> dict[Belief, list[Answer]]:
        believed = {
            Belief.DEFENDERS_SCORE_IN_MISERE: self._miswritten(defenders=[self._ten_a_trick]),
            Belief.MISERE_MEANS_FEW: self._miswritten([self.worth]),
        }
        if self.tricks:
            _, without = self._points(self.tricks, replace(self.rules, misere_defence="nothing"))
            believed[Belief.MISERE_TRICKS_DO_NOT_SCORE] = self._miswritten(defenders=[without])
        return believed

    def _about_making(self) -> dict[Belief, list[Answer]]:
        if self.tricks < TRICKS:
            as_if_bid = value(replace(self.bid, tricks=self.tricks), self.rules)
            by_the_trick = self.worth + PER_TRICK * (self.tricks - self.bid.tricks)
            return {
                Belief.DEFENDERS_MUST_BEAT_YOU: self._miswritten(defenders=[0]),
                Belief.DEFENDERS_ALWAYS_SCORE: self._miswritten(defenders=[self._ten_a_trick]),
                Belief.TRICKS_SCORE: self._miswritten(defenders=[self._ten_a_trick]),
                Belief.EXTRA_TRICKS_SCORE: self._miswritten([by_the_trick, as_if_bid]),
            }
        if self.rules.slam == "at least 250":
            return {
                Belief.SLAM_MISSED_OR_ADDED: self._miswritten([self.worth, self.worth + SLAM]),
                Belief.SLAM_IS_ALWAYS_250: self._miswritten([SLAM]),
            }
        return {
            Belief.SLAM_LIFTS_TO_250: self._miswritten([SLAM]),
            Belief.SLAM_BONUS_MISSED: self._miswritten([self.worth]),
        }

    def worked(self) -> Note:
        if self.bid.misere or self.tricks == TRICKS:
            return self.hint()
        result = "So they failed, and lose what the bid is worth."
        if self.bid.made_with(self.tricks):
            result = "So they made it, and gain what the bid is worth."
        elif self.rules.failed_contract != "subtracted":
            result = "So they failed and score 0. The defenders gain what the bid is worth."
        defence = f"The defenders took {counted(TRICKS - self.tricks, 'trick')}, at 10 each."
        if not any(isinstance(line, DefendersTricks) for line in self._score(self.tricks).lines):
            defence = "The defenders’ tricks score nothing."
        needed = f"{side_name(self.side)} needed {self.bid.tricks} tricks and took {self.tricks}."
        return _in_steps(needed, result, defence)

    def hint(self) -> Note:
        if self.bid.misere:
            return _in_steps(*self._misere_steps())
        if self.tricks == TRICKS:
            return _slam_steps(self.rules)
        subtracted = self.rules.failed_contract == "subtracted"
        tricks_are_worth = {
            "never": "The defenders' tricks score nothing.",
            "only if it fails": "The defenders' tricks score only if the bid fails.",
        }
        return _in_steps(
            "Did the two partners take enough tricks between them?",
            "Do they gain the bid's value, or lose it?" if subtracted else _WHO_SCORES,
            tricks_are_worth.get(
                self.rules.defenders_points, "What are the defenders' tricks worth?"
            ),
        )

    def _misere_steps(self) -> list[str]:
        who = "both partners" if self.bid.grand else "the contractor"
        steps = [f"Did {who} lose every trick?"]
        if self.rules.failed_contract != "subtracted":
            steps.append(_WHO_SCORES)
        if self.rules.misere_defence == "10 a trick":
            return [*steps, "Defenders score 10 for each trick that the other side takes."]
        if self.rules.failed_contract != "subtracted":
            return [*steps, f"Tricks score nothing in a {self.rules.terms.misere}."]
        return [*steps, f"Defenders score nothing in a {self.rules.terms.misere}."]

    def explain(self, answer: Answer) -> Note:
        lines = sorted(self._score(self.tricks).lines, key=lambda x: x.side != self.side)
        if answer in self.answers():
            return paragraph(self._in_brief(lines[0].points))
        boxes = zip(self.rules.table.sides, answer, self.answers()[0], strict=False)
        wrong = [side for side, given, due in boxes if given != due]
        return Note(lines=tuple(map(str, [x for x in lines if x.side in wrong] or lines)))

    def _in_brief(self, points: int) -> str:
        """Why the side that bid gets these `points`, for a learner who had both scores right."""
        if self.bid.misere:
            won = "a trick" if self.tricks == 1 else f"{self.tricks} tricks"
            why = f"won {won}" if self.tricks else "lost every trick"
        elif points > self.worth:
            why = "made a slam"
        elif self.tricks == TRICKS and self.rules.slam == "at least 250":
            why = f"bid more than a slam’s {SLAM}"
        else:
            why = f"needed {self.bid.tricks} tricks and took {self.tricks}"
        if points == 0:
            return f"{side_name(self.side)} {why}, so the bid’s value goes to the other side."
        result = "score" if points > 0 else "lose"
        return f"{side_name(self.side)} {why}, so they {result} {abs(points)}."

    def _won(self, seats: str) -> int:
        return sum(n for s, n in zip(self.rules.table.seats, self.taken, strict=True) if s in seats)

    @property
    def _ten_a_trick(self) -> int:
        """What the defenders' own tricks would come to, whether or not they score."""
        return PER_TRICK * (sum(self.taken) - self.tricks)

    def _score(self, tricks: int) -> Score:
        return score_deal(self.rules, self.side, self.bid, tricks)

    def _points(self, tricks: int, believed: Rules | None = None) -> tuple[int, int]:
        """The bidders' points and the defenders', under these rules or `believed` ones."""
        points = score_deal(believed or self.rules, self.side, self.bid, tricks).points
        bidders = points.pop(self.side)
        return bidders, sum(points.values())

    def _miswritten(
        self, bidders: Iterable[int] = (), defenders: Iterable[int] = ()
    ) -> list[Answer]:
        """One answer for each number given: the true score, with that side's box changed to it."""
        true = self._score(self.tricks).points
        (other,) = true.keys() - {self.side}
        changes = [{self.side: n} for n in bidders] + [{other: n} for n in defenders]
        return [tuple(map(str, (true | change).values())) for change in changes]


@dataclass(frozen=True)
class ScoreSlams(Question):
    """Score all ten tricks on each of some `bids`. No one bid shows both halves of the rule."""

    bids: tuple[Bid, ...]

    mode = "write"

    def prompt(self) -> str:
        return "Score a slam on each bid."

    def rows(self) -> tuple[Row, ...]:
        boxes = (Tile("", str(b), f"{b.label}, worth {value(b, self.rules)}") for b in self.bids)
        return (Row("fields", tuple(boxes)),)

    def answers(self) -> list[Answer]:
        return self._under(self.rules)

    def mistakes(self) -> Mistakes:
        missed = self._under(replace(self.rules, slam="nothing extra"))
        added = ordered(value(bid, self.rules) + SLAM for bid in self.bids)
        return {
            Belief.SLAM_MISSED_OR_ADDED: missed + added,
            Belief.SLAM_IS_ALWAYS_250: ordered(SLAM for _ in self.bids),
            Belief.SLAM_LIFTS_TO_250: self._under(replace(self.rules, slam="at least 250")),
            Belief.SLAM_BONUS_MISSED: missed,
        }

    def hint(self) -> Note:
        return _slam_steps(self.rules)

    def explain(self, answer: Answer) -> Note:
        return Note(
            lines=tuple(
                f"{bid.label} is worth {value(bid, self.rules)}, so its slam scores {points}."
                for bid, points in zip(self.bids, self.answers()[0], strict=True)
            )
        )

    def _under(self, rules: Rules) -> list[Answer]:
        return ordered(score_deal(rules, "NS", bid, TRICKS).points["NS"] for bid in self.bids)


def _slam_steps(rules: Rules) -> Note:
    then = {
        "at least 250": f"Which is more: the bid's value, or {SLAM}?",
        "nothing extra": "Under these rules it adds nothing to the bid's value.",
        "100 more": f"It adds {SLAM_BONUS} to any bid under ten.",
    }
    return _in_steps("All ten tricks is a slam.", then[rules.slam])


def _in_steps(*steps: str) -> Note:
    return Note(lines=tuple(f"**{n}.** {step}" for n, step in enumerate(steps, start=1)))


def _is_played_alone(bid: Bid) -> bool:
    return bid.misere and not bid.grand


def deal_to_score(rules: Rules, random: Random, bid: Bid, tricks: int) -> Exercise:
    """A deal in which a random contractor's side took so many `tricks` in `bid`."""
    contractor = random.choice(rules.table.seats)
    stopped = bid.misere and tricks and rules.misere_play == "stops"
    theirs = random.randint(1, 7) if stopped else TRICKS - tricks
    partners_most = tricks if bid.grand else tricks // 2
    partner = 0 if _is_played_alone(bid) else random.randint(0, partners_most)
    left = random.randint(0, theirs)
    from_contractor = (tricks - partner, left, partner, theirs - left)
    taken = dict(zip(rules.table.clockwise_from(contractor), from_contractor, strict=True))
    by_seat = tuple(taken[seat] for seat in rules.table.seats)
    return (WriteScore(rules, Contract(bid, contractor), by_seat),)


def misere_to_score(rules: Rules, random: Random, bid: Bid, failed: bool) -> Exercise:
    """A misère that is made, or else lost by one trick or, if it is played out, by up to three."""
    tricks = random.randint(1, 3) if failed and rules.misere_play == "played out" else int(failed)
    return deal_to_score(rules, random, bid, tricks)


def usual_bid(rules: Rules, random: Random) -> Bid:
    """A random contract of up to nine, with sevens the most common."""
    tricks = random.choice([6, 6, 7, 7, 7, 8, 8, 9])
    return playable_bid(rules, tricks, random.choice([*rules.suits, None]))


def _ordinary(rules: Rules, random: Random) -> Exercise:
    bid = usual_bid(rules, random)
    return deal_to_score(rules, random, bid, min(bid.tricks + random.randint(-2, 2), TRICKS - 1))


def _special(rules: Rules, random: Random) -> Exercise:
    miseres = [bid for bid in ladder(rules).rungs if bid.misere]
    if miseres and random.random() < 0.4:
        bid = random.choice(miseres)
        return misere_to_score(rules, random, bid, random.choice([False, False, True]))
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
            Belief.FAILING_IS_SUBTRACTED,
            Belief.DEFENDERS_ALWAYS_SCORE,
            Belief.TRICKS_SCORE,
            Belief.FAILED_BID_GOES_TO_NOBODY,
        ),
        _ordinary,
        guided_exercises=2,
        pose_for_other_tables=everybodys_score,
        seconds=25,
    ),
    Drill(
        "special-scores",
        "Special scores",
        (
            Belief.SLAM_MISSED_OR_ADDED,
            Belief.SLAM_IS_ALWAYS_250,
            Belief.DEFENDERS_SCORE_IN_MISERE,
            Belief.SLAM_LIFTS_TO_250,
            Belief.SLAM_BONUS_MISSED,
            Belief.MISERE_TRICKS_DO_NOT_SCORE,
        ),
        _special,
        seconds=25,
    ),
)
