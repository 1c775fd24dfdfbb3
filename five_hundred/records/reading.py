"""Reads a game from text as people type it, refereeing each action on the way."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from five_hundred.engine.actions import Action, LeadJoker, parse_action
from five_hundred.engine.bids import Call
from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.game import GameOver
from five_hundred.engine.rules import Rules, read_switches
from five_hundred.engine.spelling import plain, suggestion
from five_hundred.engine.view import Phase
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError, decoded
from five_hundred.records.writing import VERSION

MOST_DEALS = 200
_LABELS = [
    "rules",
    "score",
    "deal",
    "dealer",
    "kitty",
    "calls",
    "discard",
    "partner",
    "joker",
    "trick",
]
_OTHER_NAMES = {
    "calls": ("auction", "bids", "bidding"),
    "discard": ("discards",),
    "score": ("scores", "totals"),
    "trick": ("tricks", "play", "plays"),
}


def read_record(data: bytes | str) -> GameRecord:
    """Raises `RecordError` at the first thing wrong, with its line."""
    reader, number = _Reader(), 0
    try:
        for number, line in enumerate(decoded(data).split("\n"), start=1):
            if line := line.partition("#")[0].strip().strip('";,').strip():
                reader.read(line)
                last = number
        number = last if reader.begun else 0
        return reader.finish()
    except (IllegalAction, NotationError, SetupError) as error:
        raise RecordError(f"Line {number}: {error}" if number else str(error)) from None


@dataclass
class _Dealing:
    """The lines of a deal that come before its first call."""

    dealer: str = ""
    hands: dict[str, Hand] = field(default_factory=dict)
    kitty: Hand | None = None


class _Reader:
    def __init__(self) -> None:
        self.rules, self.totals = Rules(), dict[str, int]()
        self.record: GameRecord | None = None
        self.dealing: _Dealing | None = None
        self.begun = False

    def read(self, line: str) -> None:
        if version := re.fullmatch(r"500 record(?: (?:version |v)?(\d{1,9}))?", plain(line)):
            if int(version[1] or VERSION) > VERSION:
                raise RecordError(f"It is version {version[1]}. Update this program to read it.")
            return
        label, value = _split(line)
        if label in ("rules", "score"):
            self._read_heading(label, value)
        elif label == "deal":
            self._deal_out()
            self.dealing = _Dealing()
        elif label in ("calls", "trick"):
            for action in _actions(value, bidding=label == "calls"):
                self._act(action)
        elif label in ("discard", "partner"):
            self._act(f"{label} {value}")
        elif label == "joker":
            self._act(f"joker is {value}")
        elif not self._read_cards(label, value):
            # Anything before the record proper is its title.
            if self.begun:
                raise RecordError(
                    f"{line[:40]!r} is not part of a record.{suggestion(label, _LABELS)} "
                    "Start a comment with #."
                )
            return
        self.begun = True

    def _read_heading(self, label: str, value: str) -> None:
        if self.record or (self.dealing and self.dealing.hands):
            raise RecordError(f"Give the {label} once, before the first hand.")
        parts = [part.strip() for part in re.split("[,;]", value) if part.strip()]
        if label == "rules":
            self.rules = _rules(parts)
            return
        for part in parts:
            if not (found := re.fullmatch(r"(.+?)[\s:=]+([-−+]?\d{1,6})", part)):
                raise RecordError(f"{part[:40]!r} is not a score. Write it as in 'NS 120'.")
            self.totals[self.rules.table.side(found[1])] = int(found[2].replace("−", "-"))

    def _read_cards(self, label: str, value: str) -> bool:
        seat = None
        with suppress(NotationError):
            seat = self.rules.table.seat(label)
        if not (seat or label in ("dealer", "kitty")):
            return False
        dealing = self.dealing = self.dealing or _Dealing()
        if seat in dealing.hands or (not seat and getattr(dealing, label)):
            raise RecordError(f"This deal has a line for {seat or label} already.")
        if seat:
            dealing.hands[seat] = Hand.parse(value)
        elif label == "kitty":
            dealing.kitty = Hand.parse(value) or None
        else:
            dealing.dealer = self.rules.table.seat(value)
        return True

    def _deal_out(self) -> None:
        dealing, record, self.dealing = self.dealing, self.record, None
        if not dealing:
            return
        if record and (waiting := record.last.now.to_act):
            raise RecordError(f"The deal before this one is not over: {waiting.name} is to act.")
        if record and record.game.ending:
            raise IllegalAction(GameOver(record.game.ending))
        if record and len(record.deals) == MOST_DEALS:
            raise RecordError(f"A record holds at most {MOST_DEALS} deals.")
        dealer = dealing.dealer or (record and self.rules.table.left_of(record.last.start.dealer))
        if not dealer:
            raise RecordError("The deal has no dealer. Add a line such as 'Dealer: N'.")
        totals = record.game.totals if record else self.totals
        deal = Deal.from_hands(self.rules, dealing.hands, dealing.kitty, dealer, totals=totals)
        self.record = record.dealing(deal) if record else GameRecord.of(deal)

    def _act(self, action: Action | str) -> None:
        record = self.finish()
        deal = record.last
        if deal.now.phase is Phase.JOKER and isinstance(action, Card | LeadJoker):
            # At a real table, declining is saying nothing.
            deal = deal.after("joker is none")
        try:
            self.record = record.with_last(deal.after(action))
        except IllegalAction as refusal:
            who = deal.now.to_act.name if deal.now.to_act else "Nobody"
            what = getattr(action, "label", action)
            does = f"{who} may not" if deal.now.to_act else "Nobody may"
            verb = "call " if isinstance(action, Call) else "play " * isinstance(action, Card)
            said = what if verb else f"say '{what}'"
            raise RecordError(f"{does} {verb}{said}. {refusal}") from None

    def finish(self) -> GameRecord:
        self._deal_out()
        if not self.record:
            raise RecordError("There is no deal. Give a dealer, and a line for each hand.")
        return self.record


def _split(line: str) -> tuple[str, str]:
    """'Trick 3: AS KS' is ("trick", "AS KS")."""
    label, value = (*re.split(r"[:=：\t]", line, maxsplit=1), "")[:2]
    words = plain(label)
    bare = re.sub(r"^(deal|trick) ?\d+$", r"\1", words)
    label = next((name for name, others in _OTHER_NAMES.items() if bare in others), bare)
    return label, value.strip()


def _rules(parts: list[str]) -> Rules:
    changes = [re.split(r"\s*[=:]\s*", part, maxsplit=1) for part in parts]
    presets = [change[0] for change in changes if len(change) == 1]
    if len(presets) > 1:
        raise RecordError(f"Write each house rule as in 'misere = never', not {presets[1][:40]!r}.")
    given = {"_".join(plain(c[0]).replace("-", " ").split()): c[1] for c in changes if len(c) > 1}
    return read_switches(Rules.preset(presets[0][:40] if presets else "australian"), given)


def _actions(text: str, *, bidding: bool) -> Iterator[Action]:
    """Takes the longest run of words that is an action, so commas are optional."""
    words = plain(text).split()
    while words:
        for size in range(min(5, len(words)), 0, -1):
            try:
                action = parse_action(" ".join(words[:size]), bidding=bidding)
                break
            except NotationError:
                if size == 1:
                    raise
        yield action
        del words[:size]
