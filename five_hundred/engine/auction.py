"""The auction: whose call it is, what they may call, and when it ends."""

from __future__ import annotations

from dataclasses import dataclass, replace

from five_hundred.engine.bids import MISERE, PASS, Bid, Call
from five_hundred.engine.errors import IllegalAction
from five_hundred.engine.ladder import is_inkle, ladder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.terms import TableReason
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class AuctionOver(Reason):
    """A call was made after the bidding had ended."""

    def _words(self) -> str:
        return "the bidding is over, so nobody may call again."


@dataclass(frozen=True)
class TooLateToInkle(Reason):
    """A six was bid after the first two calls, at a table where a six is an inkle."""

    def _words(self) -> str:
        return "a six is an inkle, and only the first two calls may be inkles. Bid more, or pass."


@dataclass(frozen=True)
class InkleNotPlayed(Reason):
    """An inkle was given as the contract."""

    bid: Bid

    def _words(self) -> str:
        return f"{self.bid.label} is an inkle, which cannot be played. A contract is seven or more."


@dataclass(frozen=True)
class GrandNulloNeedsPartner(TableReason):
    """Grand nullo was bid by a player whose partner had not bid misère."""

    def _words(self) -> str:
        return f"grand nullo may be bid only after your partner has bid {self.terms.misere}."


@dataclass(frozen=True)
class RaiseInSameSuit(TableReason):
    """The only bidder tried to change suit when raising their own bid."""

    standing: Bid

    def _words(self) -> str:
        standing = self.terms.call(self.standing)
        return f"nobody else has bid, so you may raise {standing} but not change suit."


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
        passed: set[Seat] = set()
        raised: set[Seat] = set()
        standing = None
        for seat, call in self.calls:
            if not isinstance(call, Bid):
                passed.add(seat)
                continue
            if standing and standing.contractor == seat:
                raised.add(seat)
                passed.clear()
            elif self._lets_passers_back(call, standing):
                passed.clear()
            standing = Contract(call, seat)
        if standing is None:
            return frozenset(passed)
        bidder = standing.contractor
        has_a_raise = (
            self.rules.own_bid == "may be raised"
            and bidder not in passed | raised
            and len(passed) == self.rules.players - 1
            and any(not self._bid_objection(bid, bidder) for bid in ladder(self.rules).rungs)
        )
        return frozenset(passed if has_a_raise else passed | {bidder})

    def _lets_passers_back(self, bid: Bid, standing: Contract | None) -> bool:
        if self.rules.after_pass == "back on a new suit":
            return standing is not None and not bid.same_suit_as(standing.bid)
        return self.rules.after_pass == "may bid again"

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
        """The winning bid, once the auction is over. An inkle wins nothing."""
        standing = None if self.to_call else self.standing
        return None if standing and is_inkle(standing.bid, self.rules) else standing

    @property
    def raising(self) -> bool:
        """Whether the seat to call holds the standing bid, so that a pass keeps it."""
        standing = self.standing
        return standing is not None and standing.contractor == self.to_call

    def objection(self, call: Call) -> Reason | None:
        """Why the seat to call may not make `call`, or None if it may."""
        seat = self.to_call
        if seat is None:
            return AuctionOver()
        return self._bid_objection(call, seat) if isinstance(call, Bid) else None

    def _bid_objection(self, bid: Bid, seat: Seat) -> Reason | None:
        rules, standing = self.rules, self.standing
        if is_inkle(bid, rules) and len(self.calls) >= 2:
            return TooLateToInkle()
        if reason := ladder(rules).objection(bid, standing.bid if standing else None):
            return reason
        if bid.grand and (rules.table.partners(seat)[0], MISERE) not in self.calls:
            return GrandNulloNeedsPartner(terms=rules.terms)
        if standing and standing.contractor == seat and not bid.same_suit_as(standing.bid):
            bidders = {bidder for bidder, call in self.calls if call != PASS}
            return RaiseInSameSuit(standing.bid, terms=rules.terms) if bidders == {seat} else None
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
