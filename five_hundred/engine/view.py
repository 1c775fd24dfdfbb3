"""What one seat knows. That is enough to judge its own actions, so they are judged here."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    LeadJoker,
    NameJoker,
    parse_action,
)
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.following import NotHeld
from five_hundred.engine.ladder import ladder
from five_hundred.engine.partners import call_objection
from five_hundred.engine.play import Play
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import Reason, counted


class Phase(StrEnum):
    AUCTION = "auction"
    DISCARD = "discard"
    PARTNER = "partner"
    JOKER = "joker"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True)
class WrongMoment(Reason):
    action: Action
    phase: Phase

    def _words(self) -> str:
        return {
            Phase.AUCTION: "the bidding is still going: make a bid, or pass.",
            Phase.DISCARD: "the contractor has taken the kitty, and must discard now.",
            Phase.PARTNER: "first call a card for a partner, or play alone.",
            Phase.JOKER: "first give the joker a suit, or say that it has none.",
            Phase.PLAY: "it is time to play a card.",
            Phase.OVER: "this deal is over.",
        }[self.phase]


@dataclass(frozen=True)
class NoPartnerToCall(Reason):
    def _words(self) -> str:
        return "a partner is called only at a table of five."


@dataclass(frozen=True)
class NotYourTurn(Reason):
    to_act: Seat

    def _words(self) -> str:
        return f"it is {self.to_act.name}'s turn."


@dataclass(frozen=True)
class WrongDiscardCount(Reason):
    given: int
    needed: int

    def _words(self) -> str:
        return f"discard {counted(self.needed, 'card')}, not {self.given}, so that you keep ten."


class Public:
    """What everybody at the table knows. `Deal` and `SeatView` share it."""

    __slots__ = ()
    phase: Phase
    auction: Auction
    play: Play | None
    scores: tuple[int, ...]

    @property
    def rules(self) -> Rules:
        return self.auction.rules

    @property
    def dealer(self) -> Seat:
        return self.auction.dealer

    @property
    def totals(self) -> dict[str, int]:
        """The game's score before this deal."""
        return dict(zip(self.rules.table.sides, self.scores, strict=True))

    @property
    def calls(self) -> tuple[tuple[Seat, Call], ...]:
        return self.auction.calls

    @property
    def contract(self) -> Contract | None:
        return self.auction.contract

    @property
    def joker_suit(self) -> Suit | None:
        return self.play.trick.order.joker_suit if self.play else None

    @property
    def called(self) -> Card | None:
        """The card called for a partner."""
        return self.play.called if self.play else None

    @property
    def contractors(self) -> str:
        """The seats known to be on the contractor's side. A called partner is secret at first."""
        if not self.contract:
            return ""
        return self.rules.table.side_of(self.contract.contractor) + (self.partner or "")

    @property
    def partner(self) -> Seat | None:
        """The called partner, once the card has been played."""
        return self.play.partner if self.play else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.play.tricks if self.play else ()

    @property
    def trick(self) -> Trick | None:
        return self.play.trick if self.play and self.phase is not Phase.OVER else None

    @property
    def to_act(self) -> Seat | None:
        if self.trick:
            return self.trick.to_play
        if self.phase is Phase.DISCARD and self.contract:
            return self.contract.contractor
        return self.auction.to_call

    def _summary(self) -> str:
        parts = [f"{self.dealer} dealt"]
        if self.contract:
            parts.append(str(self.contract))
        elif self.calls:
            parts.append(", ".join(f"{seat} {call}" for seat, call in self.calls))
        if self.trick:
            parts.append(f"trick {len(self.tricks) + 1}: {self.trick}")
        parts.append(f"{self.to_act} to act ({self.phase})" if self.to_act else "over")
        return "; ".join(parts)


@dataclass(frozen=True, slots=True, repr=False)
class SeatView(Public, Drawn):
    """`kitty` and `discards` are empty but for the contractor; `open_hand`, but in open misère."""

    seat: Seat
    hand: Hand
    phase: Phase
    auction: Auction
    play: Play | None
    scores: tuple[int, ...]
    kitty: Hand
    discards: Hand
    open_hand: Hand

    @property
    def allies(self) -> tuple[Seat, ...]:
        """The others whom this seat knows to be playing for the same result."""
        table, side = self.rules.table, self.contractors
        if not side:
            return table.partners(self.seat)
        if self.called in self.hand:
            side += self.seat
        elif self.seat not in side and (
            self.phase is Phase.PARTNER or (self.called and not self.partner)
        ):
            return ()
        return tuple(
            s for s in table.seats if s != self.seat and (s in side) == (self.seat in side)
        )

    def objection(self, action: Action | str) -> Reason | None:
        """Why this seat may not do `action` now, or None if it may."""
        action = parse_action(action, bidding=self.phase is Phase.AUCTION)
        if (to_act := self.to_act) and to_act != self.seat:
            return NotYourTurn(to_act)
        if self.phase is Phase.AUCTION and isinstance(action, Call):
            return self.auction.objection(action)
        if self.phase is Phase.DISCARD and isinstance(action, Discard):
            if len(action.cards) != self.rules.kitty_size:
                return WrongDiscardCount(len(action.cards), self.rules.kitty_size)
            return next((NotHeld(card) for card in action.cards if card not in self.hand), None)
        if isinstance(action, CallPartner) and self.rules.players != 5:
            return NoPartnerToCall()
        if self.phase is Phase.PARTNER and self.play and isinstance(action, CallPartner):
            order, pack = self.play.trick.order, self.rules.pack
            return (
                call_objection(action.card, order, self.hand, self.discards, pack)
                if action.card
                else None
            )
        if self.phase is Phase.JOKER and isinstance(action, NameJoker):
            return None
        if self.phase is Phase.PLAY and self.play and isinstance(action, Card | LeadJoker):
            return self.play.objection(action, self.hand)
        return WrongMoment(action, self.phase)

    def legal_actions(self) -> tuple[Action, ...]:
        return tuple(action for action in self._candidates() if not self.objection(action))

    def _candidates(self) -> list[Action]:
        if self.phase is Phase.AUCTION:
            return [PASS, *ladder(self.rules).rungs]
        if self.phase is Phase.DISCARD:
            return [Discard(Hand(some)) for some in combinations(self.hand, self.rules.kitty_size)]
        if self.phase is Phase.PARTNER:
            return [CallPartner(card) for card in (None, *self.rules.pack)]
        if self.phase is Phase.JOKER:
            return [NameJoker(suit) for suit in (*Suit, None)]
        return [*self.hand, *(LeadJoker(suit) for suit in Suit if JOKER in self.hand)]

    def __str__(self) -> str:
        return f"{self._summary()}\n{self.seat}: {self.hand}"

    __repr__ = __str__
