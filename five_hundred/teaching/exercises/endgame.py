"""The last few tricks of a deal, with every hand open and a goal for South's side."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import MISERE, TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play, misere_seats
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import counted
from five_hundred.teaching.display.frame import Row
from five_hundred.teaching.display.rows import YOU, card_row, small_row, trick_row, trumps_fact


@dataclass(frozen=True)
class Endgame:
    """`goal` is the contractors' tricks, of these `size`, that South's side must get or allow."""

    play: Play
    held: tuple[Hand, ...]
    size: int
    goal: int = 0

    @classmethod
    def of(
        cls,
        rules: Rules,
        hands: Mapping[str, Hand],
        trumps: Suit | None,
        contractor: Seat,
        leader: Seat,
    ) -> Endgame:
        """With no trumps it is a misère. The goal is the best that can be done."""
        table, order, size = rules.table, CardOrder.of(trumps), len(hands[YOU])
        playing = table.seats if trumps else misere_seats(rules, contractor)
        seats = tuple(seat for seat in table.clockwise_from(leader) if seat in playing)
        # The earlier tricks are never shown. They all stand as the defenders'.
        earlier = (Trick(order, (table.left_of(contractor),), Hand([rules.pack[1]])),)
        contract = Contract(Bid(TRICKS, trumps) if trumps else MISERE, contractor)
        play = Play(rules, contract, Trick(order, seats), earlier * (TRICKS - size))
        held = tuple(order.sort(hands[seat] if seat in playing else ()) for seat in table.seats)
        return cls(play, held, size)

    def with_best_goal(self) -> Endgame:
        ending = replace(self, goal=(max if self.wants_more else min)(self.values.values()))
        ending.__dict__["values"] = self.values
        return ending

    @property
    def hands(self) -> dict[Seat, Hand]:
        return dict(zip(self.play.rules.table.seats, self.held, strict=True))

    @property
    def contractor(self) -> Seat:
        assert self.play.contract
        return self.play.contract.contractor

    @property
    def attacking(self) -> bool:
        return self.contractor in self.play.rules.table.side_of(YOU)

    @property
    def wants_more(self) -> bool:
        """Whether South's side is glad when the contractors take a trick."""
        return self.attacking != self.play.misere

    @property
    def to_play(self) -> Seat:
        assert self.play.trick.to_play
        return self.play.trick.to_play

    @property
    def done(self) -> tuple[Trick, ...]:
        return self.play.tricks[TRICKS - self.size :]

    @property
    def taken(self) -> int:
        """By the contractors."""
        return self.play.won_by(self.play.rules.table.side_of(self.contractor))

    @cached_property
    def moves(self) -> list[Card]:
        hand = self.hands[self.to_play]
        return [card for card in hand if not self.play.objection(card, hand)]

    @cached_property
    def values(self) -> dict[Card, int]:
        """The contractors' tricks after each legal card, with best play."""
        # Imported here so that a page with no ending on it never loads the solver.
        from five_hundred.solver.position import Position

        tricks = Position(self.play, self.contractor).tricks_after(self.hands, self.moves)
        return dict(zip(self.moves, tricks, strict=True))

    def reaches(self, tricks: int) -> bool:
        return tricks >= self.goal if self.wants_more else tricks <= self.goal

    @property
    def winners(self) -> list[Card]:
        return [card for card, tricks in self.values.items() if self.reaches(tricks)]

    @property
    def result(self) -> bool | None:
        """Whether the goal has been reached, once that is beyond doubt."""
        left = 0 if self.play.over else self.size - len(self.done)
        least, most = self.reaches(self.taken), self.reaches(self.taken + left)
        return least if least == most else None

    @property
    def best(self) -> Card:
        """For whoever is to play: the lowest of the cards that do best."""
        order, ours = self.play.trick.order, self.to_play in self.play.rules.table.side_of(YOU)
        sign = -1 if ours == self.wants_more else 1
        return min(
            self.moves, key=lambda c: (sign * self.values[c], order.is_trump(c), order.height(c))
        )

    def after(self, card: Card) -> Endgame:
        held = tuple(hand.without(card) for hand in self.held)
        return Endgame(self.play.after(card), held, self.size, self.goal)

    def with_order(self, order: CardOrder) -> Endgame:
        return replace(self, play=replace(self.play, trick=replace(self.play.trick, order=order)))

    def task(self) -> str:
        if self.play.misere:
            return (
                "Lose them all."
                if self.attacking
                else f"Beat this misère: make {self.contractor.name} win a trick."
            )
        if not self.attacking:
            return f"Beat this contract: take {counted(self.size - self.goal, 'trick')}."
        if self.goal == self.size:
            return f"Make the rest: take all {self.size} tricks."
        return f"Make your contract: take {self.goal} of the last {self.size}."

    def facts(self) -> tuple[str, ...]:
        if not (trumps := self.play.trick.order.trumps):
            (out,) = self.play.rules.table.partners(self.contractor)
            return ("**Misère**", f"{out.name} sits out")
        ours = self.taken if self.attacking else len(self.done) - self.taken
        return (trumps_fact(trumps), f"Tricks **{ours} – {len(self.done) - ours}**")

    def rows(self) -> tuple[Row, ...]:
        seats, trick = self.play.rules.table.clockwise_from(YOU)[1:], self.play.trick
        roles = {"N": "\npartner", self.contractor: "\nbidder"}
        others = (
            small_row(self.hands[seat], seat.name + roles.get(seat, ""))
            for seat in seats
            if seat in trick.seats
        )
        shown = trick if trick.cards or not self.done else self.done[-1]
        table = trick_row(shown, show_winner=not shown.to_play, yours=True)
        return (*others, table, card_row(self.hands[YOU]))

    def news(self) -> str:
        """The card just played, and who took the trick."""
        trick = self.play.trick if self.play.trick.cards or not self.done else self.done[-1]
        if not trick.cards:
            return "It is your lead." if self.to_play == YOU else f"{self.to_play.name} is to lead."
        seat, card = trick.plays[-1]
        played = f"{'You play' if seat == YOU else seat.name + ' plays'} {card.label}."
        if trick.to_play:
            return f"{played} {trick.order.aside(card) if card is not JOKER else ''}".strip()
        wins = "You win" if trick.winner == YOU else f"{trick.winner.name} wins"
        best, order = trick.winning_card, trick.order
        ruffed = order.is_trump(best) and trick.led is not order.trumps
        return f"{played} {wins} the trick{f', having trumped with {best.label}' * ruffed}."
