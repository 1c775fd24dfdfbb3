"""Dealing by hand, and whose turn it is to deal, bid and lead."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal, get_args

from five_hundred.engine.dealing import Packet, packets
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import counted
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import KITTY, choice_row, piles_row, seats_row
from five_hundred.teaching import rulebook
from five_hundred.teaching.exercises.drill import Drill
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    paragraph,
    picked,
)

Turn = Literal["gets the first cards", "bids first", "leads to the first trick", "deals next"]
LEADS: Turn = "leads to the first trick"


def why_there(rules: Rules, dealer: Seat, dealt: int) -> str:
    """Why the next packet goes where it does, when `dealt` packets have gone already."""
    order = packets(rules, dealer)
    seat, kitty = order[dealt].to, rules.terms.kitty
    if seat is None:
        return f"Everybody has had this round, so it is the {kitty}'s turn."
    if seat != rules.table.left_of(dealer):
        return f"The deal goes clockwise, so {seat.name} is next."
    if dealt == 0:
        return f"{seat.name} is on the dealer's left: the next seat clockwise."
    words = f"A new round starts on the dealer's left, with {seat.name}."
    if order[dealt - 1].to is None:
        return words
    has_more_to_come = any(packet.to is None for packet in order[dealt:])
    return f"The {kitty} {'gets none this time' if has_more_to_come else 'is full'}. {words}"


def _wrong_starts(rules: Rules, dealer: Seat) -> Mistakes:
    return {Belief.DEAL_STARTS_ELSEWHERE: picked(dealer, rules.table.clockwise_from(dealer)[-1])}


@dataclass(frozen=True)
class _NextPacket(Question):
    """A question about the next packet, when `dealt` packets have gone already."""

    dealer: Seat
    dealt: int

    def flows(self) -> bool:
        """Until the last cards land: the finished deal is worth a look."""
        piles = (tile.shows for tile in self.rows_after()[0].tiles)
        return sum(pile for pile in piles if isinstance(pile, int)) < len(self.rules.pack)

    @property
    def packet(self) -> Packet:
        """The packet that is due."""
        return packets(self.rules, self.dealer)[self.dealt]

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return (f"**{self.dealer.name}** deals",)

    def hint(self) -> Note:
        start = "Start on the dealer's left and go clockwise."
        return paragraph(f"{start} {rulebook.dealing(self.rules)}")


@dataclass(frozen=True)
class WhereNext(_NextPacket):
    """Press the seat, or the kitty, that gets the next packet."""

    def prompt(self) -> str:
        return f"Press where the {'next' if self.dealt else 'first'} packet goes."

    def printed_prompt(self) -> str:
        return f"Where does the {'next' if self.dealt else 'first'} packet go?"

    def rows(self) -> tuple[Row, ...]:
        return (piles_row(self.rules, self.dealer, self.dealt, pressable=True),)

    def rows_after(self) -> tuple[Row, ...]:
        # The cards do not land yet if their number is still to be asked.
        size_is_asked = _size_changes(self.rules, self.dealer, self.dealt)
        dealt = self.dealt if size_is_asked else self.dealt + 1
        return (piles_row(self.rules, self.dealer, dealt, pressable=True),)

    def answers(self) -> list[Answer]:
        return picked(self.packet.to or KITTY)

    def mistakes(self) -> Mistakes:
        return {} if self.dealt else _wrong_starts(self.rules, self.dealer)

    def explain(self, answer: Answer) -> Note:
        return paragraph(why_there(self.rules, self.dealer, self.dealt))


@dataclass(frozen=True)
class HowMany(_NextPacket):
    """Say how many cards are in the next packet."""

    def prompt(self) -> str:
        who = self.packet.to.name if self.packet.to else f"the {self.rules.terms.kitty}"
        return f"How many cards does {who} get now?"

    def rows(self) -> tuple[Row, ...]:
        return self._table(self.dealt)

    def rows_after(self) -> tuple[Row, ...]:
        return self._table(self.dealt + 1)

    def answers(self) -> list[Answer]:
        return picked(self.packet.size)

    def mistakes(self) -> Mistakes:
        believed = packets(replace(self.rules, kitty_dealt="one packet"), self.dealer)
        first_share = self.packet.to is None and self.dealt == len(self.rules.table.seats)
        if not first_share:
            return {}
        return {Belief.KITTY_IN_ONE_PACKET: picked(believed[self.dealt].size)}

    def explain(self, answer: Answer) -> Note:
        who = "Each player" if self.packet.to else f"The {self.rules.terms.kitty}"
        words = f"{who} gets {counted(self.packet.size, 'card')} this time."
        # The kitty's question names a trap, which leaves a phone no room for the whole rule.
        if answer not in self.answers() and self.packet.to:
            words += f" {rulebook.dealing(self.rules)}"
        return paragraph(words)

    def _table(self, dealt: int) -> tuple[Row, ...]:
        sizes = range(1, max(4, self.rules.kitty_size) + 1)
        choices = choice_row({str(size): str(size) for size in sizes})
        return (piles_row(self.rules, self.dealer, dealt), choices)


@dataclass(frozen=True)
class WhoseTurn(Question):
    """Press the player who gets the first cards, bids first, leads first or deals next."""

    turn: Turn
    dealer: Seat
    contractor: Seat

    def prompt(self) -> str:
        return f"Who {self.turn}?"

    def rows(self) -> tuple[Row, ...]:
        notes = {self.dealer: "dealer"}
        if self.turn in (LEADS, "deals next"):
            both = self.contractor == self.dealer
            notes[self.contractor] = "dealer and contractor" if both else "contractor"
        return (seats_row(self.rules, notes),)

    def answers(self) -> list[Answer]:
        leading = self.turn == LEADS and self._contractor_leads
        return picked(self.contractor if leading else self.rules.table.left_of(self.dealer))

    def mistakes(self) -> Mistakes:
        if self.turn == LEADS and not self._contractor_leads:
            return {Belief.CONTRACTOR_LEADS: picked(self.contractor)}
        if self.turn == LEADS:
            in_euchre_and_bridge = map(self.rules.table.left_of, (self.dealer, self.contractor))
            return {Belief.SOMEBODY_ELSE_LEADS: picked(*in_euchre_and_bridge)}
        return _wrong_starts(self.rules, self.dealer) if self.turn == "gets the first cards" else {}

    def hint(self) -> Note:
        words = "The player on the dealer's left (the next one clockwise) gets the first cards"
        if self._contractor_leads:
            return paragraph(f"{words}, bids first and deals next. The contractor leads.")
        return paragraph(f"{words}, bids first, leads first and deals next.")

    def explain(self, answer: Answer) -> Note:
        if self.turn == LEADS and self._contractor_leads:
            words = f"{self.contractor.name} won the bidding, so {self.contractor.name} leads."
        else:
            left = self.rules.table.left_of(self.dealer).name
            words = f"{left} is on the dealer's left, the next seat clockwise, and so {self.turn}."
        return paragraph(words)

    @property
    def _contractor_leads(self) -> bool:
        return self.rules.first_lead == "contractor"


def _size_changes(rules: Rules, dealer: Seat, dealt: int) -> bool:
    """The size is asked for the kitty and at the start of a round; in between it stays the same."""
    return packets(rules, dealer)[dealt].to in (None, rules.table.left_of(dealer))


def _deal(rules: Rules, random: Random, dealer: Seat, span: range) -> Exercise:
    """Some packets and, if they finish the deal, the start of the play."""
    steps: list[Question] = []
    for dealt in span:
        steps.append(WhereNext(rules, dealer, dealt))
        if _size_changes(rules, dealer, dealt):
            steps.append(HowMany(rules, dealer, dealt))
    if span.stop == len(packets(rules, dealer)):
        steps.append(
            WhoseTurn(rules, LEADS, dealer, random.choice(rules.table.clockwise_from(dealer)[2:]))
        )
    return tuple(steps)


def _whole_deal(rules: Rules, random: Random) -> Exercise:
    dealer = Seat("S")
    return _deal(rules, random, dealer, range(len(packets(rules, dealer))))


def _part_of_a_deal(rules: Rules, random: Random) -> Exercise:
    dealer = random.choice(rules.table.seats)
    length = len(rules.table.seats) + 1
    last = len(packets(rules, dealer)) - length
    start = random.choice([0, last, random.randint(1, last)])
    return _deal(rules, random, dealer, range(start, start + length))


def _a_turn(rules: Rules, random: Random) -> Exercise:
    dealer, contractor = random.choices(rules.table.seats, k=2)
    return (WhoseTurn(rules, random.choice(get_args(Turn)), dealer, contractor),)


DRILLS = (
    Drill(
        "dealing",
        "Dealing",
        (
            Belief.DEAL_STARTS_ELSEWHERE,
            Belief.SOMEBODY_ELSE_LEADS,
            Belief.CONTRACTOR_LEADS,
            Belief.KITTY_IN_ONE_PACKET,
        ),
        _part_of_a_deal,
        opening=_whole_deal,
        seconds=25,
        pose_for_other_tables=_part_of_a_deal,
    ),
    Drill(
        "whose-turn",
        "Whose turn it is",
        (Belief.SOMEBODY_ELSE_LEADS, Belief.CONTRACTOR_LEADS, Belief.DEAL_STARTS_ELSEWHERE),
        _a_turn,
        pose_for_other_tables=_a_turn,
    ),
)
