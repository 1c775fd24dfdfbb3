"""Sheets with a column of bids for each side, where a bid's place says whose it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from five_hundred.engine.bids import PASS
from five_hundred.engine.words import listed
from five_hundred.records import synonyms
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.side_names import is_pronoun, is_whole_side, members, seated
from five_hundred.records.sheets import folded
from five_hundred.records.table_talk import LONGEST, any_of, call_in

# A column for each player at the largest table.
_MOST_COLUMNS = 6
_BID, _SUIT = any_of(synonyms.BESIDE_BID), any_of(synonyms.BESIDE_SUIT)
_NOUNS = {"our": "Us", "their": "Them"}


@dataclass(frozen=True)
class SideBid:
    """The column of one side's bids, and of their suits if those stand apart."""

    name: str
    column: Column
    suit: Column | None

    def said(self, row: SheetRow) -> str:
        """What the side bid in a row, which is empty for a dash or the like."""
        bid, suit = row.under(self.column), row.under(self.suit)
        if folded(bid) in (*synonyms.NOTHING, "0"):
            return "" if folded(suit) in synonyms.NOTHING else suit
        return f"{bid} {suit}" if suit and bid != suit and not _is_dash(suit) else bid


def find_side_bids(columns: Sequence[Column]) -> list[SideBid]:
    """The columns such as "Us bid" and "Bid (Them)", if there are at least two."""
    bids = [(name, each) for each in columns if (name := _name_beside(_BID, each.heading))]
    if not 2 <= len(bids) <= _MOST_COLUMNS:
        return []
    suits = {members(name): each for each in columns if (name := _name_beside(_SUIT, each.heading))}
    return [SideBid(name, column, suits.get(members(name))) for name, column in bids]


def refuse_two_for_one_side(sides: Sequence[SideBid]) -> None:
    """Raises `RecordError` if two of the columns have the same side's name."""
    first: dict[frozenset[str], Column] = {}
    for side in sides:
        if (other := first.setdefault(members(side.name), side.column)) != side.column:
            raise RecordError(f"{other} and {side.column} both hold one side's bids. Rename one.")


def winning_bid(sides: Sequence[SideBid], row: SheetRow, who: Column | None) -> tuple[str, str]:
    """A row's bidder and bid, with no bidder if all passed. Raises `RecordError` if in doubt.

    `who` is the sheet's own column of bidders, if it has one too.
    """
    said = {side: text for side in sides if (text := side.said(row))}
    bidding = [side for side in said if call_in(said[side]) != PASS]
    if not said:
        headings = listed((str(side.column) for side in sides), "or")
        raise RecordError(f"The bid is missing. Write one such as 7H, or 'pass', under {headings}.")
    if not bidding:
        return "", "pass"
    if named := _meant_by(row.under(who), sides):
        if not any(side in named for side in bidding):
            raise RecordError(
                f"The column {who} says {row.under(who)[:LONGEST]!r}, but the bid is under "
                f"{bidding[0].column}. Change one."
            )
        bidding = [side for side in bidding if side in named]
    # The higher need not be the contract: the other cell may be a slip, or count tricks.
    if len(bidding) > 1:
        raise RecordError(
            f"{listed(str(side.column) for side in bidding[:2])} are both filled in. "
            "Keep only the bid that won, or name its side in a column headed 'bidder'."
        )
    return bidding[0].name, said[bidding[0]]


def _meant_by(bidder: str, sides: Sequence[SideBid]) -> list[SideBid]:
    """The columns that may be a bidder's. A player whom no heading names has none."""
    if not bidder:
        return []
    people = members(bidder)
    seats = None if is_pronoun(bidder) else seated(bidder)
    return [side for side in sides if people <= members(side.name)] or [
        side for side in sides if seats and not is_pronoun(side.name) and seats == seated(side.name)
    ]


def _is_dash(text: str) -> bool:
    return text in ("-", "–", "—")


def _name_beside(word: str, heading: str) -> str:
    """'Ann' from "Ann's bid", "Bid (Ann)" or "Bid by Ann", but nothing from "Bid value"."""
    text = heading[: 2 * LONGEST].replace("_", " ")
    found = re.fullmatch(rf"(?i){word}(?: ?[:(–-] ?| by )(.+?)\)?", text) or re.fullmatch(
        rf"(?i)(.+?)(?:['’]s)?[ :(–-]+{word}\)?", text
    )
    if not found:
        found = re.fullmatch(rf"(?i){word} (.+)", text)
        if not found or not (is_whole_side(found[1]) or seated(found[1])):
            return ""
    return _NOUNS.get(folded(found[1]), found[1])
