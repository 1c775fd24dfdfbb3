"""The last few tricks of a deal, with every hand open and a goal for South's side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import MISERE, TRICKS, Bid
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.errors import SetupError
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play, misere_seats
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital, counted
from five_hundred.screens.felt import Felt
from five_hundred.screens.narration import narrate_briefly
from five_hundred.screens.rows import YOU, trumps_fact
from five_hundred.screens.seating import CardTile, open_felt, plain_tile

PARTNER = Seat("N")


@dataclass(frozen=True)
class Endgame:
    """A position in the last `size` tricks of a deal, which the solver can judge.

    Say that three tricks are left and `goal` is 2. As contractor, South must take at least two of
    them. As a defender, South must hold the contractors to two. So `goal` always counts the
    contractors' tricks. `held` has each seat's cards, clockwise from North.
    """

    play: Play
    held: tuple[Hand, ...]
    size: int
    goal: int = 0
    # The solver's `outcomes`, when they are known already. Solving is the slow part of a puzzle.
    solved: Mapping[Card, int] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(
        cls,
        rules: Rules,
        hands: Mapping[str, Hand],
        trumps: Suit | None,
        contractor: Seat,
        leader: Seat,
    ) -> Endgame:
        """These hands, with `leader` to lead and no goal yet. With no trumps it is a misère."""
        table = rules.table
        order = CardOrder.of(trumps, rules.two_jokers)
        if not trumps:
            # The puzzle is whether the misère is made, so its first trick won settles it.
            rules = settled(rules, {"misere_play": "stops"})
        size = len(hands[YOU])
        playing = table.seats if trumps else misere_seats(rules, contractor)
        seats = tuple(seat for seat in table.clockwise_from(leader) if seat in playing)
        # The earlier tricks are never shown. They all stand as the defenders'.
        earlier = (Trick(order, (table.left_of(contractor),), Hand.parse("AS")),)
        contract = Contract(Bid(TRICKS, trumps) if trumps else MISERE, contractor)
        play = Play(rules, contract, Trick(order, seats), earlier * (TRICKS - size))
        held = tuple(order.sort(hands[seat] if seat in playing else ()) for seat in table.seats)
        return cls(play, held, size)

    def with_best_goal(self) -> Endgame:
        """The same position, with the goal set to the best that South can do from it."""
        goal = max(self.outcomes.values()) if self.wants_more else min(self.outcomes.values())
        return replace(self, goal=goal, solved=self.outcomes)

    @property
    def hands(self) -> dict[Seat, Hand]:
        """The cards that each seat still holds."""
        return dict(zip(self.play.rules.table.seats, self.held, strict=True))

    @property
    def contractor(self) -> Seat:
        """Who won the bidding."""
        assert self.play.contract
        return self.play.contract.contractor

    @property
    def attacking(self) -> bool:
        """Whether South's side has the contract."""
        return self.contractor in self.play.rules.table.side_of(YOU)

    @property
    def wants_more(self) -> bool:
        """Whether South's side is glad when the contractors take a trick."""
        return self.attacking != self.play.misere

    @property
    def to_play(self) -> Seat:
        """Whose turn it is."""
        assert self.play.trick.to_play
        return self.play.trick.to_play

    @property
    def done(self) -> tuple[Trick, ...]:
        """The tricks finished since the endgame began."""
        return self.play.tricks[TRICKS - self.size :]

    @property
    def taken(self) -> int:
        """How many of those tricks the contractors took."""
        return self.play.won_by(self.play.rules.table.side_of(self.contractor))

    @cached_property
    def moves(self) -> list[Card]:
        """The legal cards of whoever is to play."""
        hand = self.hands[self.to_play]
        return [card for card in hand if not self.play.objection(card, hand)]

    @cached_property
    def outcomes(self) -> Mapping[Card, int]:
        """The contractors' tricks after each legal card, with best play."""
        if self.solved is not None:
            return self.solved
        return dict(zip(self.moves, self.tricks_after(self.moves), strict=True))

    def tricks_after(self, cards: Iterable[Card]) -> Iterator[int]:
        """The `outcomes` of some legal cards, each solved only when it is asked for."""
        # Imported here so that a page with no endgame on it never loads the solver.
        from five_hundred.solver.position import Position

        position = Position(self.play, self.contractor)
        for card in cards:
            yield from position.tricks_after(self.hands, [card])

    def reaches(self, tricks: int) -> bool:
        """Whether South's side reaches its goal if the contractors end with so many `tricks`."""
        return tricks >= self.goal if self.wants_more else tricks <= self.goal

    @property
    def winners(self) -> list[Card]:
        """The legal cards that keep South's goal in reach."""
        return [card for card, tricks in self.outcomes.items() if self.reaches(tricks)]

    @property
    def losers(self) -> list[Card]:
        """The legal cards that let South's goal slip."""
        return [card for card, tricks in self.outcomes.items() if not self.reaches(tricks)]

    @property
    def result(self) -> bool | None:
        """Whether South's side reaches its goal, or None while it could go either way."""
        left = 0 if self.play.over else self.size - len(self.done)
        if self.reaches(self.taken) != self.reaches(self.taken + left):
            return None
        return self.reaches(self.taken)

    @property
    def best_cards(self) -> list[Card]:
        """For whoever is to play: every card that does best."""
        if len(self.moves) == 1:
            return self.moves
        side = self.play.rules.table.side_of(self.to_play)
        if (YOU in side) == self.wants_more:
            wanted = max(self.outcomes.values())
        else:
            wanted = min(self.outcomes.values())
        return [card for card in self.moves if self.outcomes[card] == wanted]

    @property
    def best(self) -> Card:
        """The lowest of the `best_cards`.

        The other seats play this, and saved work holds only South's cards, so it must not change.
        """
        order = self.play.trick.order
        return min(self.best_cards, key=lambda card: (order.is_trump(card), order.height(card)))

    def after(self, card: Card) -> Endgame:
        """The position once `card` is played, with the same goal."""
        held = tuple(hand.without(card) for hand in self.held)
        return Endgame(self.play.after(card), held, self.size, self.goal)

    def after_all(self, cards: Iterable[Card]) -> Endgame:
        """The position once each of `cards` is played in turn."""
        return reduce(Endgame.after, cards, self)

    def with_order(self, order: CardOrder) -> Endgame:
        """The position as it looks to somebody who ranks the cards by another `order`."""
        play = replace(self.play, trick=replace(self.play.trick, order=order))
        return replace(self, play=play, solved=None)

    def task(self) -> str:
        """What the learner is asked to do: 'Beat this contract: take 2 tricks.'"""
        if self.play.misere and self.attacking:
            return "Lose them all."
        if self.play.misere:
            misere = self.play.rules.terms.misere
            return f"Beat this {misere}: make {self.contractor.name} win a trick."
        if not self.attacking:
            return f"Beat this contract: {self.target()}."
        if self.goal == self.size:
            return f"Make the rest: {self.target()}."
        return f"Make your contract: {self.target()}."

    def target(self) -> str:
        """The tricks that South's side needs when there are trumps: 'take 2 of the last 3'."""
        if not self.attacking:
            return f"take {counted(self.size - self.goal, 'trick')}"
        if self.goal == self.size:
            return f"take all {self.size} tricks"
        return f"take {self.goal} of the last {self.size}"

    def felt(self, tile: CardTile = plain_tile) -> Felt:
        """The table, with every hand face up in its seat. `tile` draws a card in a hand."""
        rules, trumps = self.play.rules, self.play.trick.order.trumps
        won = {seat: sum(t.winner == seat for t in self.done) for seat in rules.table.seats}
        trick = self.trick_on_table
        to_act = None if self.result is not None else self.to_play
        # The bid is not shown, because the earlier tricks that it needs are not.
        contract = trumps_fact(trumps) if trumps else f"**{capital(rules.terms.misere)}**"
        return open_felt(
            rules,
            YOU,
            self.hands,
            trick,
            won if trumps else {},
            contract=contract,
            bidder=self.contractor,
            to_act=to_act,
            tile=tile,
        )

    def news(self) -> str:
        """The card just played, and who took the trick."""
        return narrate_briefly(self.trick_on_table, YOU)

    @property
    def trick_on_table(self) -> Trick:
        """A finished trick stays in view until the next lead."""
        if self.done and not self.play.trick.cards:
            return self.done[-1]
        return self.play.trick


def parse_endgame(rules: Rules, hands: Mapping[str, str], trumps: str, contractor: str) -> Endgame:
    """South to lead, with the best that can be done as the goal. Raises `SetupError` if unfit."""
    cards = {str(rules.table.seat(seat)): Hand.parse(hand) for seat, hand in hands.items()}
    every = Hand.parse([card for hand in cards.values() for card in hand])
    sizes = {len(cards.get(seat, ())) for seat in rules.table.seats}
    if len(sizes) > 1 or not 0 < min(sizes) <= 10 or every.without(*rules.pack):
        raise SetupError(
            "Give all four seats the same number of cards, from 1 to 10, from the pack."
        )
    opening = Endgame.of(rules, cards, Suit.parse(trumps), rules.table.seat(contractor), YOU)
    return opening.with_best_goal()
