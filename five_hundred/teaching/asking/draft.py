"""The question on the page, which may be half entered, as the browser stores it."""

from dataclasses import dataclass, replace
from typing import Any

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import TRICKS, Bid, Call, parse_call
from five_hundred.engine.cards import Hand
from five_hundred.engine.errors import NotationError, SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.progress.serialise import (
    Record,
    Unreadable,
    field_of,
    list_of,
    read_rules,
)
from five_hundred.screens.rows import seat_at
from five_hundred.teaching.asking.question import (
    NO_CARDS,
    HandQuestion,
    auction_of,
    before_last_bid,
    check_contract,
    check_score,
)

SAVED_NAME = "ask"


@dataclass(frozen=True)
class Draft:
    """The parts of a `HandQuestion` so far. The `first` seat to call is None until it is chosen.

    Raises `SetupError` unless more presses could make a question of it.
    """

    rules: Rules
    hand: Hand = NO_CARDS
    first: Seat | None = None
    calls: tuple[Call, ...] = ()
    score: tuple[int, ...] = ()
    bid: Bid | None = None
    kitty: Hand = NO_CARDS

    def __post_init__(self) -> None:
        cards = {*self.hand, *self.kitty}
        if len(cards & set(self.rules.pack)) != len(self.hand) + len(self.kitty):
            raise SetupError("A card is repeated, or is not in the pack.")
        if len(self.hand) > TRICKS or len(self.kitty) > self.rules.kitty_size:
            raise SetupError("There are too many cards.")
        if self.first not in (None, *self.rules.table.seats):
            raise SetupError("The first caller is not at this table.")
        if not self.auction.to_call:
            raise SetupError("The bidding is over.")
        check_score(self.rules, self.score)
        if self.bid and (not self.is_my_turn or self.auction.objection(self.bid)):
            raise SetupError("The bid cannot follow the calls.")
        if self.kitty and not self.bid:
            raise SetupError(f"There is a {self.rules.terms.kitty}, but no bid.")
        if self.kitty:
            check_contract(self.rules, self.bid)

    @property
    def auction(self) -> Auction:
        """The calls so far. Until the learner says otherwise, they call first."""
        seats = self.rules.table.clockwise_from(self.first or seat_at(self.rules))
        return auction_of(self.rules, seats[-1], self.calls)

    @property
    def is_my_turn(self) -> bool:
        """Whether the calls have come round to the learner."""
        return self.auction.to_call == seat_at(self.rules)

    def question(self) -> HandQuestion:
        """What is being asked. Raises `SetupError` if the hand or the kitty is unfinished."""
        return HandQuestion(self.rules, self.hand, self.calls, self.score, self.bid, self.kitty)

    def holding(self, hand: Hand) -> "Draft":
        """The draft with other cards, and so with no bid or kitty."""
        return replace(self, hand=hand, bid=None, kitty=NO_CARDS)

    def won_by_last_bid(self, calls: tuple[Call, ...]) -> "Draft":
        """The draft once the last bid of these `calls` has won the learner the kitty."""
        before, bid = before_last_bid(calls)
        return replace(self, calls=before, bid=bid)

    def under(self, rules: Rules) -> tuple["Draft", list[str]]:
        """As much as still makes sense under other rules, and the names of what does not."""
        hand = Hand(card for card in self.hand if card in rules.pack)
        lost = [card.label for card in self.hand.without(*hand)]
        draft = Draft(rules, hand)
        parts: dict[str, dict[str, Any]] = {
            "the calls": {"first": self.first, "calls": self.calls},
            "the score": {"score": self.score},
            "your bid": {"bid": self.bid},
            f"the {rules.terms.kitty}": {"kitty": self.kitty},
        }
        for name, fields in parts.items():
            try:
                draft = replace(draft, **fields)
            except SetupError:
                lost.append(name)
        return draft, lost

    def written(self) -> Record:
        """The draft as the browser stores it."""
        return {
            "rules": self.rules.changes,
            "hand": str(self.hand),
            "first": self.first or "",
            "calls": [str(call) for call in self.calls],
            "score": list(self.score),
            "bid": str(self.bid or ""),
            "kitty": str(self.kitty),
        }

    @classmethod
    def read(cls, record: Record) -> "Draft":
        """What `written` stored. Raises `Unreadable` if it is damaged."""
        first, bid = field_of(record, "first", str), field_of(record, "bid", str)
        try:
            return cls(
                read_rules(record.get("rules")),
                Hand.parse(field_of(record, "hand", str)),
                Seat(first) if first else None,
                tuple(map(parse_call, list_of(record.get("calls"), "calls", str))),
                list_of(record.get("score"), "score", int),
                Bid.parse(bid) if bid else None,
                Hand.parse(field_of(record, "kitty", str)),
            )
        except (NotationError, SetupError) as error:
            raise Unreadable(str(error)) from None
