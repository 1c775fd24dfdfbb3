"""The rules of misère, open misère and grand nullo."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import GRAND_NULLO, MISERE, OPEN_MISERE, Bid
from five_hundred.engine.ladder import ladder
from five_hundred.engine.play import misere_seats
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import listed
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import choice_row, seats_row
from five_hundred.teaching.drills.bids import bids_to_mark, bids_to_order
from five_hundred.teaching.drills.kitty import joker_to_discard
from five_hundred.teaching.drills.no_trumps import holding_the_joker
from five_hundred.teaching.drills.scores import misere_to_score
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    marked,
    paragraph,
    picked,
)
from five_hundred.teaching.reference import optional_rules

SHOWN = {"before": "Before the first lead", "after": "After the first trick", "never": "Never"}


@dataclass(frozen=True)
class _InMisere(Question):
    """A question about how a misère of some kind is played."""

    contract: Contract

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        bid = self.rules.terms.call(self.contract.bid)
        return (f"{self.contract.contractor.name} bid **{bid}**",)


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
        if self.contract.bid.grand:
            return marked(self.rules.table.seats)
        return marked(misere_seats(self.rules, self.contract.contractor))

    def mistakes(self) -> Mistakes:
        if self.contract.bid.grand:
            alone = misere_seats(self.rules, self.contract.contractor)
            return {Belief.PARTNER_SITS_OUT_GRAND: marked(alone)}
        return {Belief.PARTNER_PLAYS_MISERE: marked(self.rules.table.seats)}

    def hint(self) -> Note:
        if self.contract.bid.grand:
            return paragraph("In a grand nullo, both partners try to lose every trick.")
        return paragraph(f"A {self.rules.terms.misere} is played without a partner's help.")

    def explain(self, answer: Answer) -> Note:
        seat = self.contract.contractor
        partners = listed(partner.name for partner in self.rules.table.partners(seat))
        if self.contract.bid.grand:
            return paragraph(
                f"In a grand nullo {partners} plays too. Neither partner may take a trick."
            )
        cards = len(misere_seats(self.rules, seat))
        return paragraph(
            f"{partners} is {seat.name}'s partner and sits out, so a trick has {cards} cards."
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
        misere = self.rules.terms.misere
        return paragraph(f"Only an open {misere} is shown, and not straight away.")

    def explain(self, answer: Answer) -> Note:
        misere = self.rules.terms.misere
        if self.contract.bid.open:
            return paragraph(f"In open {misere} the cards go face up once the first trick is over.")
        return paragraph(f"In a plain {misere} the contractor's cards stay hidden, as usual.")


def _one_of(rules: Rules, random: Random, *bids: Bid) -> Bid:
    """A random one of those `bids` that the rules have."""
    return random.choice([bid for bid in bids if bid in ladder(rules).rungs])


def _in_play(rules: Rules, random: Random) -> Exercise:
    bid = _one_of(rules, random, MISERE, OPEN_MISERE, GRAND_NULLO)
    contract = Contract(bid, random.choice(rules.table.seats))
    topics = ["joker", "score", "table"]
    if rules.misere_discard == "the joker":
        topics.append("discard")
    topic = random.choice(topics)
    if topic == "joker":
        return holding_the_joker(rules, random, misere=True)
    if topic == "discard":
        return joker_to_discard(rules, random)
    if topic == "score":
        return misere_to_score(rules, random, bid, random.choice([False, True]))
    if bid.grand or rules.open_misere == "never":
        return (WhoPlays(rules, contract),)
    return (WhoPlays(rules, contract), WhenShown(rules, contract))


def _on_the_ladder(rules: Rules, random: Random) -> Exercise:
    rungs = ladder(rules).rungs
    misere = _one_of(rules, random, MISERE, MISERE, OPEN_MISERE, GRAND_NULLO)
    rung = rungs.index(misere)
    near = [bid for bid in rungs[max(0, rung - 8) : rung + 3] if bid != misere]
    if len(near) < 3:
        # The misère is the very lowest bid.
        near = list(rungs[1:5])
    bids = [*random.sample(near, 3), misere]
    random.shuffle(bids)
    if random.random() < 0.5:
        return bids_to_order(rules, bids)
    return bids_to_mark(rules, random, bids[0], bids[1:])


DRILLS = (
    Drill(
        "misere-play",
        "Playing a {misere}",
        (
            # An exercise on the first of these traps the last as well.
            Belief.OPEN_FROM_THE_START,
            Belief.JOKER_KEPT_IN_MISERE,
            Belief.MISERE_MEANS_FEW,
            Belief.PARTNER_PLAYS_MISERE,
            Belief.JOKER_NEED_NOT_GO,
            Belief.PARTNER_SITS_OUT_GRAND,
            Belief.MISERE_TRICKS_DO_NOT_SCORE,
        ),
        _in_play,
        needs=optional_rules.MISERE,
    ),
    Drill(
        "misere-bids",
        "Bidding {misere}",
        (
            Belief.BIDS_RANK_BY_POINTS,
            Belief.MISERE_AT_ANY_TIME,
            Belief.OPEN_MISERE_IS_TOP,
            Belief.ANYBODY_MAY_BID_GRAND,
        ),
        _on_the_ladder,
        needs=optional_rules.MISERE,
    ),
)
