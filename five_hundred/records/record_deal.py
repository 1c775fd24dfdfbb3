"""The lines of a record that set out a deal: the dealer, the hands and the kitty."""

import re

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Hand
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat, TablePlan
from five_hundred.records.files import RecordError
from five_hundred.records.hands import hand_in, read_hand
from five_hundred.records.table_talk import bare_words

_NOT_NAMES = ("", "dealer", "hand", "s hand", "cards", "s cards")


def seats_by_name(table: TablePlan) -> dict[str, Seat]:
    """Each seat under its letter and under its name, in lower case."""
    return {name.lower(): seat for seat in table.seats for name in (seat, seat.place)}


def named_seat(label: str, table: TablePlan) -> tuple[Seat, str] | None:
    """The seat and the other words in "North (Ann)", "Ann (N)" or "North's hand"."""
    seats = seats_by_name(table)
    parts = [bare_words(part) for part in re.split(r"[()\[\]/]| [-–—] ", label)]
    found = {seats[part] for part in parts if part in seats}
    if len(found) == 1:
        return found.pop(), " ".join(part for part in parts if part and part not in seats)
    words = bare_words(label)
    for seat in table.seats:
        if words.startswith(f"{seat.place.lower()} "):
            return seat, words.removeprefix(f"{seat.place.lower()} ")
    return None


class DealLines:
    """One deal's cards, as they are gathered. `players` are the seats by any names given."""

    def __init__(self) -> None:
        # What the record calls this deal, or 0 if it gives no number.
        self.number = 0
        self.dealer = ""
        self.hands: dict[str, Hand] = {}
        self.kitty: Hand | None = None
        self.players: dict[str, Seat] = {}
        # The hand that may go on in the next line.
        self._open: Seat | None = None

    def read_number(self, label: str) -> None:
        """Notes the number in a label such as "Deal 3"."""
        if found := re.search(r"\d{1,9}", bare_words(label)):
            self.number = int(found[0])

    def read_dealer(self, text: str) -> None:
        """Notes who dealt. It may be a player's name, so `dealers_seat` reads it later."""
        if self.dealer:
            raise RecordError("This deal has a line for dealer already.")
        self.dealer = text

    def read_kitty(self, text: str, rules: Rules) -> None:
        """Notes the kitty. If the line is empty, the kitty is the cards left over."""
        if self.kitty:
            raise RecordError(f"This deal has a line for {rules.terms.kitty} already.")
        self.kitty = read_hand(text, rules.two_jokers) or None
        self._open = None

    def read_hand(self, seat: Seat, name: str, text: str, rules: Rules) -> None:
        """Notes a seat's cards. `name` is whatever else its label says, such as 'ann'."""
        if seat in self.hands:
            raise RecordError(f"This deal has a line for {seat} already.")
        if "dealer" in name.split():
            self.dealer = self.dealer or seat
        if name not in _NOT_NAMES:
            self.players[name] = seat
        self.hands[seat] = read_hand(text, rules.two_jokers)
        self._open = seat if len(self.hands[seat]) < TRICKS else None

    def continue_hand(self, line: str, rules: Rules) -> bool:
        """Adds a line such as "♥ A K" to the hand above, if that began short. Says if it did."""
        if not self._open:
            return False
        held, cards = self.hands[self._open], hand_in(line, rules.two_jokers)
        label, colon, rest = line.partition(":")
        # "S: A K" is two spades, but "S: AH KH" is South's hand, as is a bare "S:".
        if colon and bare_words(label) == "s" and (hand_in(rest) or (held and not rest.strip())):
            return False
        # "Joker" is a card, but "Joker: hearts" is a line of its own, as is Player 2's hand.
        if cards is None or (colon and bare_words(label) in ("joker", *"123456")):
            return False
        self.hands[self._open] = Hand.parse([*held, *cards])
        return True

    def dealers_seat(self, table: TablePlan, players: dict[str, Seat]) -> Seat:
        """The dealer's seat, whether it was given as a seat or as one of the `players`."""
        if found := named_seat(self.dealer, table):
            return found[0]
        return players.get(bare_words(self.dealer)) or table.seat(self.dealer)
