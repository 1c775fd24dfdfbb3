"""Writes a game as plain text. docs/formats.md describes the form."""

from collections.abc import Iterator, Mapping

from five_hundred.engine.actions import CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.cards import Card
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.rule_text import write_rules

VERSION = 1


def write_record(record: GameRecord, names: Mapping[str, str] | None = None) -> str:
    """A game as text, which `read_record` reads back as the same game.

    `names` are by seat, and are written unchecked. For typed ones, use `write_with_names`.
    """
    lines = [f"500 record, version {VERSION}", f"Rules: {write_rules(record.rules)}"]
    totals = record.deals[0].start.totals
    if any(totals.values()):
        lines.append("Score: " + ", ".join(f"{side} {total}" for side, total in totals.items()))
    for number, deal in enumerate(record.deals, start=1):
        lines += ["", f"Deal {number}", *_deal(deal, names or {})]
    return "\n".join(lines) + "\n"


def _deal(deal: DealRecord, names: Mapping[str, str]) -> Iterator[str]:
    start, now = deal.start, deal.now
    yield f"Dealer: {start.dealer}"
    for seat, hand in start.hands.items():
        yield f"{seat.place} ({names[seat]}): {hand}" if seat in names else f"{seat}: {hand}"
    yield f"Kitty: {start.kitty}"
    if now.calls:
        yield "Calls: " + ", ".join(str(call) for _, call in now.calls)
    for action in deal.actions:
        if isinstance(action, Discard):
            yield f"Discard: {action.cards}"
        elif isinstance(action, CallPartner):
            yield f"Partner: {action.card or 'none'}"
        elif isinstance(action, NameJoker):
            yield f"Joker: {action.suit or 'none'}"
    plays = [str(action) for action in deal.actions if isinstance(action, Card | LeadJoker)]
    size = len(now.play.trick.seats) if now.play else 1
    for first in range(0, len(plays), size):
        yield f"Trick {first // size + 1}: {', '.join(plays[first : first + size])}"
