"""The auction: whose call it is, what they may call, and when it ends."""

from __future__ import annotations

from dataclasses import dataclass, replace

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.errors import IllegalAction
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class AuctionOver(Reason):
    """A call was made after the bidding had ended."""

    def _words(self) -> str:
        return "the bidding is over, so nobody may call again."


@dataclass(frozen=True, slots=True)
class Contract:
    """A `bid`, and the seat that made it, which is the `contractor`."""

    bid: Bid
    contractor: Seat

    def __str__(self) -> str:
        return f"{self.bid} by {self.contractor}"


@dataclass(frozen=True, slots=True)
class Auction:
    """The calls made so far in one deal, each with its seat."""

    rules: Rules
    dealer: Seat
    calls: tuple[tuple[Seat, Call], ...] = ()

    @property
    def standing(self) -> Contract | None:
        """The highest bid so far, and who made it."""
        for seat, call in reversed(self.calls):
            if isinstance(call, Bid):
                return Contract(call, seat)
        return None

    @property
    def out(self) -> frozenset[Seat]:
        """The seats that get no turn as things stand."""
        if self.rules.auction == "one call each":
            return frozenset(seat for seat, _ in self.calls)
        out: set[Seat] = set()
        for seat, call in self.calls:
            if call == PASS:
                out.add(seat)
            elif self.rules.after_pass == "may bid again":
                out.clear()
        if standing := self.standing:
            # Nobody raises their own standing bid.
            out.add(standing.contractor)
        return frozenset(out)

    @property
    def to_call(self) -> Seat | None:
        """The seat whose call it is, or None once the auction is over."""
        table, out = self.rules.table, self.out
        last = self.calls[-1][0] if self.calls else self.dealer
        for seat in table.clockwise_from(table.left_of(last)):
            if seat not in out:
                return seat
        return None

    @property
    def contract(self) -> Contract | None:
        """The winning bid, once the auction is over."""
        return None if self.to_call else self.standing

    def objection(self, call: Call) -> Reason | None:
        """Why the seat to call may not make `call`, or None if it may."""
        if self.to_call is None:
            return AuctionOver()
        if isinstance(call, Bid):
            return ladder(self.rules).objection(call, self.standing.bid if self.standing else None)
        return None

    def legal_calls(self) -> tuple[Call, ...]:
        """The pass, and then every bid that may be made now, lowest first."""
        calls: tuple[Call, ...] = (PASS, *ladder(self.rules).rungs)
        return tuple(call for call in calls if not self.objection(call))

    def after(self, call: Call) -> Auction:
        """The auction with one more call. Raises `IllegalAction` if the rules forbid it."""
        if reason := self.objection(call):
            raise IllegalAction(reason)
        assert self.to_call
        return replace(self, calls=(*self.calls, (self.to_call, call)))
