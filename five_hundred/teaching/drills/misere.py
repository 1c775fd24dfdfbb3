"""The rules of misère and open misère."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import MISERE, OPEN_MISERE
from five_hundred.engine.ladder import ladder
from five_hundred.engine.play import misere_seats
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import listed
from five_hundred.teaching.display.frame import Note, Row
from five_hundred.teaching.display.rows import choice_row, seats_row
from five_hundred.teaching.drills.bids import MarkBids, OrderBids
from five_hundred.teaching.drills.no_trumps import holding_the_joker
from five_hundred.teaching.drills.scores import deal_to_score
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    ordered,
    picked,
)
from five_hundred.teaching.reference import optional_rules

SHOWN = {"before": "Before the first lead", "after": "After the first trick", "never": "Never"}


@dataclass(frozen=True)
class _InMisere(Question):
    """A question about how a misère or an open misère is played."""

    contract: Contract

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"{self.contract.contractor.name} bid **{self.contract.bid.label}**",)


@dataclass(frozen=True)
class WhoPlays(_InMisere):
    """Mark the players who take part in a misère."""

    mode = "mark"
    tags = ("Plays", "Sits out")

    def prompt(self) -> str:
        return "Mark everybody who plays to a trick."

    def rows(self) -> tuple[Row, ...]:
        return (seats_row(self.rules, {self.contract.contractor: "contractor"}),)

    def answers(self) -> list[Answer]:
        return marked(misere_seats(self.rules, self.contract.contractor))

    def mistakes(self) -> Mistakes:
        return {Belief.PARTNER_PLAYS_MISERE: marked(self.rules.table.seats)}

    def hint(self) -> Note:
        return Note(lines=("A misère is played without a partner's help.",))

    def explain(self, answer: Answer) -> Note:
        seat = self.contract.contractor
        partners = listed(partner.name for partner in self.rules.table.partners(seat))
        cards = len(misere_seats(self.rules, seat))
        return Note(
            lines=(
                f"{partners} is {seat.name}'s partner and sits out, so a trick has {cards} cards.",
            )
        )


@dataclass(frozen=True)
class WhenShown(_InMisere):
    """Say when the contractor's cards go face up, if they ever do."""

    def prompt(self) -> str:
        return f"When do {self.contract.contractor.name}'s cards go face up?"

    def rows(self) -> tuple[Row, ...]:
        return (choice_row(SHOWN),)

    def answers(self) -> list[Answer]:
        return picked("after" if self.contract.bid.open else "never")

    def mistakes(self) -> Mistakes:
        return {Belief.OPEN_FROM_THE_START: picked("before")} if self.contract.bid.open else {}

    def hint(self) -> Note:
        return Note(lines=("Only an open misère is shown, and not straight away.",))

    def explain(self, answer: Answer) -> Note:
        if self.contract.bid.open:
            return Note(
                lines=("In open misère the cards go face up once the first trick is over.",)
            )
        return Note(lines=("In a plain misère the contractor's cards stay hidden, as usual.",))


def _in_play(rules: Rules, random: Random) -> Exercise:
    bid = random.choice([MISERE, OPEN_MISERE])
    contract = Contract(bid, random.choice(rules.table.seats))
    topic = random.choice(["joker", "score", "table"])
    if topic == "joker":
        return holding_the_joker(rules, random, misere=True)
    if topic == "score":
        return deal_to_score(rules, random, bid, random.choice([0, 1]))
    return (WhoPlays(rules, contract), WhenShown(rules, contract))


def _on_the_ladder(rules: Rules, random: Random) -> Exercise:
    rungs = ladder(rules).rungs
    misere = random.choice([MISERE, MISERE, OPEN_MISERE])
    rung = rungs.index(misere)
    near = [bid for bid in rungs[rung - 8 : rung + 3] if bid != misere]
    bids = [*random.sample(near, 3), misere]
    random.shuffle(bids)
    if random.random() < 0.5:
        question = OrderBids(rules, tuple(bids))
        return () if ordered(bids) == question.answers() else (question,)
    marking = MarkBids(rules, bids[0], tuple(bids[1:]))
    return (marking,) if marking.answers() != marked([]) else ()


DRILLS = (
    Drill(
        "misere-play",
        "Playing a misère",
        (
            # An exercise on the first of these traps the last as well.
            Belief.OPEN_FROM_THE_START,
            Belief.JOKER_KEPT_IN_MISERE,
            Belief.MISERE_MEANS_FEW,
            Belief.PARTNER_PLAYS_MISERE,
        ),
        _in_play,
        needs=optional_rules.MISERE,
    ),
    Drill(
        "misere-bids",
        "Bidding misère",
        (Belief.BIDS_RANK_BY_POINTS, Belief.MISERE_AT_ANY_TIME, Belief.OPEN_MISERE_IS_TOP),
        _on_the_ladder,
        needs=optional_rules.MISERE,
    ),
)
