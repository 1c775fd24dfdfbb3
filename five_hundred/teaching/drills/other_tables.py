"""Three, five and six players: the pack, calling a partner, and the scores."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, labels, tidy
from five_hundred.engine.ladder import value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.partners import call_objection
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.score_lines import PER_TRICK, DefendersTricks, OtherHalf, TricksDoNotScore
from five_hundred.engine.scoring import Score, score_deal
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import Reason, listed
from five_hundred.screens.frame import SIGNED, Note, Row, Tile
from five_hundred.screens.rows import card_row, small_row, trumps_fact
from five_hundred.teaching import rulebook
from five_hundred.teaching.drills.random_cards import playable_bid
from five_hundred.teaching.exercises.drill import Drill, Pose
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Question,
    marked,
    paragraph,
)

CALLING_RULE = "Any card will do but the joker, a bower, or one held or discarded."


@dataclass(frozen=True)
class _AtAnotherTable(Question):
    """A question for three, five or six players. These set no traps."""

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"**{self.rules.players} players**",)


@dataclass(frozen=True)
class BuildPack(_AtAnotherTable):
    """Mark the cards that are in the pack for this many players."""

    cards: Hand

    mode = "mark"
    tags = ("In", "Out")

    def prompt(self) -> str:
        return "Mark the cards that belong in this pack."

    def rows(self) -> tuple[Row, ...]:
        return (card_row(self.cards),)

    def answers(self) -> list[Answer]:
        return marked(card for card in self.cards if card in self.rules.pack)

    def hint(self) -> Note:
        return paragraph(rulebook.pack(self.rules))

    def explain(self, answer: Answer) -> Note:
        return self.hint()


@dataclass(frozen=True)
class MayCall(_AtAnotherTable):
    """Mark the cards that a contractor may call, to find a partner at a table of five."""

    trumps: Suit
    hand: Hand
    discards: Hand
    options: Hand

    mode = "mark"
    tags = ("Yes", "No")

    def prompt(self) -> str:
        return "Mark every card that you may call for a partner."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (
            trumps_fact(self.trumps),
            "You discarded " + " ".join(c.label for c in self.discards),
        )

    def rows(self) -> tuple[Row, ...]:
        options = tuple(
            Tile(card.label if card.suit else "Joker", str(card)) for card in self.options
        )
        return (small_row(self.hand, "Your hand"), Row("choices", options))

    def _objection(self, card: Card) -> Reason | None:
        return call_objection(
            card, CardOrder.of(self.trumps), self.hand, self.discards, self.rules.pack
        )

    def answers(self) -> list[Answer]:
        return marked(card for card in self.options if not self._objection(card))

    def hint(self) -> Note:
        return paragraph(CALLING_RULE)

    def explain(self, answer: Answer) -> Note:
        given = Hand.parse(answer)
        wrong = [str(why) for card in given if (why := self._objection(card))]
        missed = [card for card in self.options.without(*given) if not self._objection(card)]
        # Two reasons are all that fit on a phone. The rule covers any more.
        lines = wrong if 0 < len(wrong) <= 2 else [CALLING_RULE]
        if missed:
            lines.append(f"You may call {labels(missed, 'or')}.")
        return Note(lines=tuple(lines))


@dataclass(frozen=True)
class WriteScores(_AtAnotherTable):
    """Score a deal for three, five or six players. `taken` is each seat's tricks."""

    bid: Bid
    contractor: Seat
    partner: Seat | None
    taken: tuple[int, ...]

    mode = "write"

    def prompt(self) -> str:
        return "Write everybody’s score."

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        helper = ""
        if self.rules.players == 5:
            helper = f", with {self.partner.name}" if self.partner else ", alone"
        worth = value(self.bid, self.rules)
        bid = self.rules.terms.call(self.bid)
        return (f"{self.contractor.name} bid **{bid}**{helper}", f"Worth **{worth}**")

    def rows(self) -> tuple[Row, ...]:
        table = self.rules.table
        tricks = (Tile(str(n), above=s.name) for s, n in zip(table.seats, self.taken, strict=True))
        boxes = (Tile(SIGNED, side, side_name(side)) for side in table.sides)
        return (Row("auction", tuple(tricks), "Tricks taken"), Row("fields", tuple(boxes)))

    @property
    def _score(self) -> Score:
        table = self.rules.table
        each = {side: sum(self.taken[int(seat) - 1] for seat in side) for side in table.sides}
        side = table.side_of(self.contractor)
        tricks = each[side]
        if self.partner:
            tricks += each[self.partner]
        return score_deal(self.rules, side, self.bid, tricks, None, self.partner, each)

    @property
    def is_made(self) -> bool:
        """Whether the contractors took enough tricks."""
        return self._score.made_by is not None

    def answers(self) -> list[Answer]:
        return [tuple(map(str, self._score.points.values()))]

    def hint(self) -> Note:
        words = rulebook.defenders(self.rules)
        if self.partner:
            words = f"Partners each win or lose half the value. {words}"
        elif self.rules.players == 6:
            words = f"Partners sit alternately: 1, 3 and 5. {words}"
        if self.rules.failed_contract != "subtracted":
            words += " They score the value of a bid that fails, and nothing is subtracted."
        return paragraph(words)

    def explain(self, answer: Answer) -> Note:
        """Every box that is wrong or, when none is, the contractor's."""
        table = self.rules.table
        boxes = zip(table.sides, answer, self.answers()[0], strict=True)
        wrong = [side for side, given, due in boxes if given != due]
        explained = wrong or [table.side_of(self.contractor)]
        lines = [line for line in self._score.lines if line.side in explained]
        defenders = [line for line in lines if isinstance(line, DefendersTricks | TricksDoNotScore)]
        bidders = [line for line in lines if line not in defenders]
        # The contractor's line already says what each partner takes.
        if len(bidders) > 1:
            bidders = [line for line in bidders if not isinstance(line, OtherHalf)]
        if len(defenders) < 2:
            return Note(lines=tuple(map(str, (*bidders, *defenders))))
        # A sentence for each would not fit on a phone.
        if isinstance(defenders[0], TricksDoNotScore):
            return Note(lines=(*map(str, bidders), rulebook.defenders(self.rules)))
        scores = listed(f"{side_name(line.side)} scores {line.points}" for line in defenders)
        return Note(lines=(*map(str, bidders), f"At {PER_TRICK} a trick, {scores}."))


def which_are_in(rules: Rules, random: Random) -> Exercise:
    """Poses `BuildPack`, with the joker and cards that only some packs have."""
    ranks = random.sample([2, 4, 5, 6, 7, 8, 11, 12, 13], 6)
    cards = {Card(Rank(rank), random.choice(list(Suit))) for rank in (*ranks, 13)}
    return (BuildPack(rules, tidy([*cards, JOKER])),)


def _calling(rules: Rules, random: Random) -> Exercise:
    rules = settled(rules, {"players": 5})
    trumps = random.choice(list(Suit))
    order = CardOrder.of(trumps)
    hand = {*random.sample(order.in_suit(rules.pack, trumps), 4), *random.sample(rules.pack, 6)}
    rest = rules.pack.without(*hand)
    low = [card for card in rest if card.rank <= Rank.TEN and not order.is_trump(card)]
    discards = tidy(random.sample(low, 3))
    high = [card for card in rules.pack if card.rank >= Rank.JACK]
    options = tidy({*random.sample(high, 3), *random.sample(order.top, 2), random.choice(discards)})
    question = MayCall(rules, trumps, order.sort(hand), discards, options)
    return (question,) if len(hand) == TRICKS and question.answers() != marked([]) else ()


def everybodys_score(rules: Rules, random: Random) -> Exercise:
    """Poses `WriteScores`, for a bid that may fail, be made or end in a slam."""
    table = rules.table
    bid = playable_bid(rules, random.choice([6, 7, 7, 8]), random.choice([*Suit, None]))
    contractor, other = random.sample(table.seats, 2)
    partner = other if rules.players == 5 and random.random() < 0.75 else None
    ours = table.side_of(contractor) + (partner or "")
    tricks = min(TRICKS, bid.tricks + random.choice([-2, -1, 0, 0, 1, 4]))
    # The contractor is listed twice, and so takes more of the side's tricks.
    takers = random.choices(ours + contractor, k=tricks)
    takers += random.choices([seat for seat in table.seats if seat not in ours], k=TRICKS - tricks)
    return (WriteScores(rules, bid, contractor, partner, tuple(map(takers.count, table.seats))),)


def _at_any_other_table(pose: Pose) -> Pose:
    """Any of the learner's rules that makes no sense at the other table gives way."""
    return lambda rules, random: pose(settled(rules, {"players": random.choice([3, 5, 6])}), random)


def _scores_at_another_table(rules: Rules, random: Random) -> Exercise:
    """Poses no failed bid at a table that cannot score one as the learner's own table does."""
    (question,) = _at_any_other_table(everybodys_score)(rules, random)
    assert isinstance(question, WriteScores)
    scores_alike = question.rules.failed_contract == rules.failed_contract
    return (question,) if scores_alike or question.is_made else ()


DRILLS = (
    Drill("other-packs", "Other packs", (), _at_any_other_table(which_are_in)),
    Drill("calling-a-partner", "Calling a partner", (), _calling, seconds=20),
    Drill(
        "table-scores",
        "Scoring other tables",
        (),
        _scores_at_another_table,
        seconds=35,
    ),
)
