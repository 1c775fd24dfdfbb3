"""A game as Your games keeps it: a summary to list and count, and each deal's record as text.

Replaying a deal takes milliseconds, so a record is read only when that deal is wanted.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property, lru_cache
from hashlib import sha256

from five_hundred.engine.bids import PASS, Call, parse_call
from five_hundred.engine.errors import NotationError
from five_hundred.engine.seats import Seat
from five_hundred.progress.serialise import (
    Record,
    Unreadable,
    field_of,
    list_of,
    read_time,
)
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.write_record import write_record


class GameOutcome(Enum):
    """How a game ended for the learner. The values are stored."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class KeptDeal:
    """A finished deal that the learner played from `seat`.

    If nobody won the auction it has no `contractor`, and its `bid` is a pass or an inkle.
    It is `unaided` only if it is known to have been played with no help.
    """

    record: str
    seat: Seat
    contractor: Seat | None
    bid: Call
    made: bool
    unaided: bool = False

    @classmethod
    def of(cls, deal: DealRecord, seat: str, unaided: bool = False) -> "KeptDeal":
        """The summary and record of a deal that is over."""
        if not (contract := deal.now.contract):
            inkle = deal.now.auction.standing
            bid = inkle.bid if inkle else PASS
            return cls(deal_text(deal), Seat(seat), None, bid, False, unaided)
        made = bool(deal.now.score().made_by)
        return cls(deal_text(deal), Seat(seat), contract.contractor, contract.bid, made, unaided)

    @cached_property
    def id(self) -> str:
        """The same wherever this deal is stored, and different once it is played differently."""
        return _fingerprint(self.seat, self.record)

    def replayed(self) -> DealRecord | None:
        """The deal, card by card, or None if its record is damaged."""
        record = replay(self.record)
        if not record or record.last.now.to_act or self.seat not in record.rules.table.seats:
            return None
        return record.last

    def written(self) -> Record:
        """The deal as it is stored within its game."""
        stored: Record = {"record": self.record} | ({"unaided": True} if self.unaided else {})
        if not self.contractor:
            return stored | ({} if self.bid == PASS else {"bid": str(self.bid)})
        return stored | {"contractor": self.contractor, "bid": str(self.bid), "made": self.made}

    @classmethod
    def read(cls, stored: Record, seat: Seat) -> "KeptDeal":
        """The deal that `written` stored. Raises `Unreadable` if its summary is damaged."""
        return cls(
            field_of(stored, "record", str),
            seat,
            _seat(stored, "contractor") if "contractor" in stored else None,
            _call(field_of(stored, "bid", str, "pass")),
            field_of(stored, "made", bool, False),
            field_of(stored, "unaided", bool, False),
        )


@dataclass(frozen=True)
class KeptGame:
    """The finished deals of one game. `score` is the learner's total, and the best of the others.

    `at` is when it was last played, in milliseconds since 1970.
    """

    deals: tuple[KeptDeal, ...]
    seed: str
    seat: Seat
    outcome: GameOutcome
    score: tuple[int, int]
    at: int

    @classmethod
    def of(
        cls, record: GameRecord, seed: str, seat: str, at: int, aided: Collection[int] | None = None
    ) -> "KeptGame":
        """What there is to keep of a game. A deal that is still going is left out.

        `aided` has the numbers of the deals that were played with help, if that is known.
        """
        deals = tuple(
            KeptDeal.of(deal, seat, aided is not None and number not in aided)
            for number, deal in enumerate(record.deals, start=1)
            if not deal.now.to_act
        )
        game = record.game
        ours = record.rules.table.side_of(Seat(seat))
        outcome = GameOutcome.DRAWN if game.ending else GameOutcome.UNFINISHED
        if game.winners:
            outcome = GameOutcome.WON if ours in game.winners else GameOutcome.LOST
        best_rival = max(total for side, total in game.totals.items() if side != ours)
        return cls(deals, seed, Seat(seat), outcome, (game.totals[ours], best_rival), at)

    @cached_property
    def id(self) -> str:
        """It comes from the play, so two tabs or two copies cannot keep one game twice."""
        return _fingerprint(self.seed, *(deal.id for deal in self.deals))

    def whole_record(self) -> str:
        """The game as one record, which Play can load."""
        heading = self.deals[0].record.partition(_FIRST_DEAL)[0]
        deals = (
            f"\nDeal {number}\n{deal.record.partition(_FIRST_DEAL)[2]}"
            for number, deal in enumerate(self.deals, start=1)
        )
        return heading + "".join(deals)

    def written(self) -> Record:
        """The game as the browser stores it."""
        return {
            "at": self.at,
            "seed": self.seed,
            "seat": self.seat,
            "outcome": self.outcome.value,
            "score": list(self.score),
            "deals": [deal.written() for deal in self.deals],
        }

    @classmethod
    def read(cls, stored: Record) -> "KeptGame":
        """The game that `written` stored. Raises `Unreadable` if its summary is damaged."""
        seat = _seat(stored, "seat")
        deals = list_of(field_of(stored, "deals", list), "deals", dict)
        if not deals:
            raise Unreadable("it has no deals")
        score = list_of(stored.get("score"), "score", int)
        if len(score) != 2:
            raise Unreadable("its 'score' is wrong")
        try:
            outcome = GameOutcome(field_of(stored, "outcome", str))
        except ValueError:
            raise Unreadable("its 'outcome' is missing or wrong") from None
        return cls(
            tuple(KeptDeal.read(deal, seat) for deal in deals),
            field_of(stored, "seed", str),
            seat,
            outcome,
            (score[0], score[1]),
            read_time(stored, "at"),
        )


_FIRST_DEAL = "\nDeal 1\n"


def deal_text(deal: DealRecord) -> str:
    """One deal as a record of its own, with the rules and the score before it."""
    return write_record(GameRecord((deal,)))


@lru_cache(maxsize=4)
def replay(text: str) -> GameRecord | None:
    """The game in a record, or None if it is damaged."""
    # Imported here because Home, and Review for somebody who has not played, never need it.
    from five_hundred.records.parse_record import read_record

    try:
        return read_record(text)
    except NotationError:
        return None


def _fingerprint(*parts: str) -> str:
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def _seat(stored: Record, name: str) -> Seat:
    if not re.fullmatch("[NESW1-6]", seat := field_of(stored, name, str)):
        raise Unreadable(f"its {name!r} is not a seat")
    return Seat(seat)


@cache
def _call(text: str) -> Call:
    try:
        return parse_call(text)
    except NotationError:
        raise Unreadable("its 'bid' is wrong") from None
