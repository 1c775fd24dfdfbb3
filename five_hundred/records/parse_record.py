"""Reads a game from text as people type it, refereeing each action on the way."""

import re
from collections.abc import Mapping
from contextlib import suppress

from five_hundred.engine.actions import Action, Discard, LeadJoker
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.cards import Card
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.game import Game, GameOver
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.spelling import plain, suggestion
from five_hundred.engine.view import Phase
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.files import RecordError, decoded
from five_hundred.records.hands import hand_in, read_hand
from five_hundred.records.preset_names import rules_called, rules_in_title, unheeded_titles
from five_hundred.records.record_actions import AllPass, read_actions
from five_hundred.records.record_deal import DealLines, named_seat, seats_by_name
from five_hundred.records.rule_text import read_rules
from five_hundred.records.synonyms import LABELS
from five_hundred.records.write_record import VERSION, write_record

MOST_DEALS = 200
_LABELS = {word: label for label, others in LABELS.items() for word in (label, *others)}
# "Kitty (S): …" has its colon, and is the hand of a player called Kitty.
_WITHOUT_COLON = re.compile(
    r"(?i)((?:north|east|south|west|kitty|widow|dealer)(?: \(.*\))?) (?![(\[]\w+[)\]] ?:)(.+)"
)


def read_record(data: bytes | str, warnings: list[str] | None = None) -> GameRecord:
    """Reads a game from a file or pasted text. docs/formats.md describes the form.

    Raises `RecordError` at the first thing wrong, with its line. Doubts are added to `warnings`.
    """
    reader = _Reader()
    # The line to blame for an error, and the latest with anything on it. Lines count from 1.
    number: int | None = None
    last: int | None = None
    try:
        for number, whole in enumerate(decoded(data).split("\n"), start=1):
            line, _, comment = whole.partition("#")
            if line := line.strip().strip('";,').strip():
                reader.read(line)
                last = number
            elif comment and not reader.begun:
                # A heading in Markdown looks like a comment.
                reader.rules = rules_called(comment) or reader.rules
                reader.titles.append(comment)
        number = last if reader.begun else None
        record = reader.finish()
    except (IllegalAction, NotationError, SetupError) as error:
        cause = " ".join([str(error), *reader.doubts()])
        raise RecordError(f"Line {number}: {cause}" if number else cause) from None
    if warnings is not None:
        warnings += reader.doubts()
    return record


def write_with_names(record: GameRecord, names: Mapping[str, str]) -> str:
    """A game as text, with each of the `names` that reads back as it was typed.

    Any other is left out. "Ann #1", for one, would start a comment.
    """
    kept: dict[str, str] = {}
    for seat, name in names.items():
        tried = kept | {seat: name}
        with suppress(RecordError):
            back = read_record(write_record(record, tried))
            if back == record and back.names == tried:
                kept = tried
    return write_record(record, kept)


class _Reader:
    """Builds a game line by line. A deal's cards wait in `lines` until its first action."""

    def __init__(self) -> None:
        self.rules = Rules()
        self.totals: dict[str, int] = {}
        self.deals: list[DealRecord] = []
        # The game before the last of `deals`.
        self.game: Game | None = None
        self.lines: DealLines | None = None
        # The seats by their players' plain names, and the names as they were typed.
        self.players: dict[str, Seat] = {}
        self.names: dict[str, str] = {}
        # Anything before the record proper is its title.
        self.begun = False
        self.titles: list[str] = []
        self.has_rules_line = False

    def read(self, line: str) -> None:
        """Takes in one line, which is not empty and has no comment."""
        if version := re.fullmatch(r"500 record(?: (?:version |v)?(\d{1,9}))?", plain(line)):
            if int(version[1] or VERSION) > VERSION:
                raise RecordError(f"It is version {version[1]}. Update this program to read it.")
            return
        if self.lines and self.lines.continue_hand(line, self.rules):
            return
        if self._read_labelled(*self._split(line)):
            self.begun = True
        elif not self.begun:
            self.rules = rules_in_title(line) or self.rules
            self.titles.append(line)
        elif (rules := rules_called(line)) and not self._has_cards:
            self.rules = rules
        else:
            hint = suggestion(plain(self._split(line)[0]), list(LABELS))
            raise RecordError(
                f"{line[:40]!r} is not part of a record.{hint} Start a comment with #."
            )

    def doubts(self) -> list[str]:
        """Why the rules in use may not be those that were meant."""
        return [] if self.has_rules_line else unheeded_titles(self.titles, self.rules)

    def _split(self, line: str) -> tuple[str, str]:
        """A line's label and the rest. A forum's bold type and bullets are dropped."""
        line = line.replace("*", "").lstrip("•>- ")
        if found := _WITHOUT_COLON.fullmatch(line):
            label, value = found.groups()
            if label.lower() == "dealer":
                if plain(value) in seats_by_name(self.rules.table):
                    return label, value
            elif hand_in(value, self.rules.two_jokers):
                return label, value
        label, *rest = re.split(r"[:=：\t]", line, maxsplit=1)
        return label, "".join(rest).strip()

    def _read_labelled(self, words: str, value: str) -> bool:
        """Takes in a line such as "Calls: 7H pass". Returns whether its label is known."""
        label = _LABELS.get(re.sub(r"^(deal|trick) ?\d+$", r"\1", plain(words)))
        if label in ("rules", "score"):
            self._read_heading(label, value)
        elif label == "deal":
            self._deal_out()
            self.lines = DealLines()
            self.lines.read_number(words)
        elif label == "dealer":
            self._deal_lines().read_dealer(value)
        elif label == "kitty":
            self._deal_lines().read_kitty(value, self.rules)
        elif label in ("calls", "trick"):
            self._read_actions(value, bidding=label == "calls")
        elif label == "discard":
            self._act(Discard(read_hand(value, self.rules.two_jokers)))
        elif label == "partner":
            self._act(f"partner {value}")
        elif label == "joker":
            self._act(f"joker is {value}")
        else:
            return self._read_hand(words, value)
        return True

    @property
    def _has_cards(self) -> bool:
        return bool(self.deals or (self.lines and self.lines.hands))

    def _deal_lines(self) -> DealLines:
        self.lines = self.lines or DealLines()
        return self.lines

    def _read_heading(self, label: str, value: str) -> None:
        if self._has_cards:
            raise RecordError(f"Give the {label} once, before the first hand.")
        if label == "rules":
            self.has_rules_line = True
            self.rules = read_rules(value)
            return
        for part in filter(None, map(str.strip, re.split("[,;]", value))):
            if not (found := re.fullmatch(r"(.*[^\s:=])[\s:=]+([-−+]?\d{1,6})", part)):
                raise RecordError(f"{part[:40]!r} is not a score. Write it as in 'NS 120'.")
            self.totals[self.rules.table.side(found[1])] = int(found[2].replace("−", "-"))

    def _read_hand(self, label: str, value: str) -> bool:
        """Takes in a line such as "North: AS KS". Returns whether its label names a seat."""
        if not (found := named_seat(label, self.rules.table)):
            return False
        seat, name = found
        # "North Sydney club" is a title.
        has_cards_below = not value and label.lower().startswith(f"{seat.place.lower()} (")
        has_cards = has_cards_below or hand_in(value, self.rules.two_jokers)
        if name and not self.begun and not has_cards:
            return False
        self._deal_lines().read_hand(seat, name, value, self.rules)
        if name != "dealer" and (typed := re.fullmatch(rf"{seat.place} \((.+)\)", label)):
            self.names[seat] = typed[1]
        return True

    def _read_actions(self, text: str, *, bidding: bool) -> None:
        self._deal_out()
        seats = self.players | seats_by_name(self.rules.table)
        for seat, action in read_actions(text, seats, bidding=bidding):
            if isinstance(action, AllPass):
                while self._last_deal().now.phase is Phase.AUCTION:
                    self._act(PASS)
            else:
                self._act(action, seat)

    def _deal_out(self) -> None:
        """Begins the deal whose cards have been gathered, if there is one."""
        lines, table = self.lines, self.rules.table
        if not lines:
            return
        self.lines = None
        if self.game:
            before = self.deals[-1].now
            if before.to_act:
                raise RecordError(
                    f"The deal before this one is not over: {before.to_act.place} is to act."
                )
            self.game = self.game.add(before.score())
        else:
            self.game = Game(self.rules, totals=self.totals)
        if self.deals and self.game.ending:
            raise IllegalAction(GameOver(self.game.ending))
        if len(self.deals) == MOST_DEALS:
            raise RecordError(f"A record holds at most {MOST_DEALS} deals.")
        if self.rules.deal_limit and lines.number > len(self.deals) + 1:
            raise RecordError(
                f"These rules end the game after {self.rules.deal_limit} deals, so every deal "
                f"counts. Give all those before deal {lines.number}, or number these from 1."
            )
        self.players |= lines.players
        if lines.dealer:
            dealer = lines.dealers_seat(table, self.players)
        elif self.deals:
            dealer = self.deals[-1].now.next_dealer
        else:
            raise RecordError("The deal has no dealer. Add a line such as 'Dealer: N'.")
        deal = Deal.from_hands(
            self.rules, lines.hands, lines.kitty, dealer, totals=self.game.totals
        )
        self.deals.append(DealRecord((deal,)))

    def _last_deal(self) -> DealRecord:
        self._deal_out()
        if not self.deals:
            raise RecordError("There is no deal. Give a dealer, and a line for each hand.")
        return self.deals[-1]

    def _act(self, action: Action | str, seat: Seat | None = None) -> None:
        """Referees an action and adds it. `seat` is who the record says took it."""
        deal = self._last_deal()
        if deal.now.phase is Phase.JOKER and isinstance(action, Card | LeadJoker):
            # At a real table, declining is saying nothing.
            deal = deal.after("joker is none")
        if deal.now.auction.raising and isinstance(action, Discard):
            # So is keeping one's own bid.
            deal = deal.after(PASS)
        actor = deal.now.to_act
        if seat and actor and seat != actor:
            raise RecordError(f"It is {actor.place}'s turn, not {seat.place}'s.")
        try:
            self.deals[-1] = deal.after(action)
        except IllegalAction as refusal:
            who = f"{actor.place} may not" if actor else "Nobody may"
            deed = _deed(action, self.rules)
            raise RecordError(f"{who} {deed}. {refusal}") from None

    def finish(self) -> GameRecord:
        """The whole game, once every line has been read."""
        self._last_deal()
        return GameRecord(tuple(self.deals), self.names)


def _deed(action: Action | str, rules: Rules) -> str:
    if isinstance(action, Call):
        return f"call {rules.terms.call(action)}"
    if isinstance(action, Card):
        return f"play {action.label}"
    return f"say '{action}'"
