"""A score sheet: who bid what and took how many, from which every total follows."""

from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.errors import SetupError
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat

MOST_ROWS = 500
LONGEST_NAME = 40
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"


@dataclass(frozen=True)
class Entry:
    """One deal on a score sheet. `bidder`, `partner` and the keys of `defenders` are sides."""

    bidder: str | None
    bid: Call
    tricks: int | None = None
    partner: str | None = None
    defenders: tuple[tuple[str, int], ...] = ()

    def added_to(self, game: Game) -> Game:
        """The game after this deal. It raises whatever `Game.record` does."""
        return game.record(
            self.bidder, self.bid, self.tricks, partner=self.partner, defenders=dict(self.defenders)
        )


@dataclass(frozen=True)
class ScoreSheet:
    """The deals of one game, with a name for each side.

    A side with no name of its own goes by its seats. Raises `SetupError` for names that cannot be
    used.
    """

    rules: Rules
    names: tuple[str, ...]
    entries: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        if len(self.names) != len(self.rules.table.sides):
            raise SetupError(f"There must be {len(self.rules.table.sides)} names.")
        for name in self.names:
            if not 0 < len(name.strip()) <= LONGEST_NAME or any(map(_is_control, name)):
                raise SetupError(f"A name must be one line of 1 to {LONGEST_NAME} characters.")
        if len(set(map(folded, self.names))) < len(self.names):
            raise SetupError("Two of the names are the same. Change one.")

    def name(self, side: str) -> str:
        """What a side is called on this sheet."""
        return self.names[self.rules.table.sides.index(side)]

    def dealers(self, first: str) -> list[Seat]:
        """Who dealt each entry, and then who deals next, given who dealt `first`."""
        table = self.rules.table
        seats = [table.seat(first)]
        for entry in self.entries:
            again = entry.bid == PASS and self.rules.all_pass == "same dealer"
            seats.append(seats[-1] if again else table.left_of(seats[-1]))
        return seats

    def first_dealer(self, place: int, dealer: str) -> Seat:
        """Who dealt first, if `dealer` dealt the entry at `place`."""
        return next(seat for seat in self.rules.table.seats if self.dealers(seat)[place] == dealer)

    @cached_property
    def games(self) -> list[Game]:
        """The game at the start and after each entry. Entries after its end do not count."""
        games = [Game(self.rules)]
        for entry in self.entries:
            if not games[-1].ending:
                games.append(entry.added_to(games[-1]))
        return games


def tidied(text: str) -> str:
    """Text in composed form, without spaces or invisible marks at its ends."""
    blanks = {letter for letter in text if letter.isspace() or letter in _INVISIBLE}
    return normalize("NFC", text).strip("".join(blanks))


def folded(name: str) -> str:
    """Text in a form for comparing, in which case and spacing make no difference."""
    return " ".join(normalize("NFC", name).casefold().split())


def _is_control(letter: str) -> bool:
    return letter < " " or letter in "\x7f\x85\u2028\u2029\ue000\ue001"
