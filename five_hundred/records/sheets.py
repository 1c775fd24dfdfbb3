"""A score sheet: who bid what and took how many, from which every total follows."""

from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.errors import SetupError
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat, side_name

MOST_ROWS = 500
LONGEST_NAME = 40
MOST_POINTS = 9999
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
class Adjustment:
    """Points that a side gains or loses between deals, such as a handicap or a penalty.

    Raises `SetupError` for points or a reason that cannot be used.
    """

    side: str
    points: int
    reason: str = ""

    def __post_init__(self) -> None:
        if type(self.points) is not int or not 0 < abs(self.points) <= MOST_POINTS:
            raise SetupError(f"An adjustment adds or takes off from 1 to {MOST_POINTS:,} points.")
        if len(self.reason) > LONGEST_NAME or any(map(_is_control, self.reason)):
            raise SetupError(f"A reason must be one line of at most {LONGEST_NAME} characters.")

    def added_to(self, game: Game) -> Game:
        """The game with these points."""
        return game.adjust(self.side, self.points)


@dataclass(frozen=True)
class ScoreSheet:
    """The deals and adjustments of one game, with a name for each side.

    A side with no name of its own goes by its seats. Raises `SetupError` for names that cannot be
    used.
    """

    rules: Rules
    names: tuple[str, ...]
    entries: tuple[Entry | Adjustment, ...] = ()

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

    def called(self, seats: str) -> str:
        """The name of the side in these seats, for a sentence. Two players are 'Al and Bo'."""
        sides = (side for side in self.rules.table.sides if side in seats)
        return " and ".join(side_name(s) if self.name(s) == s else self.name(s) for s in sides)

    @property
    def deals(self) -> list[Entry]:
        """The entries that are deals."""
        return [entry for entry in self.entries if isinstance(entry, Entry)]

    def dealers(self, first: str) -> list[Seat]:
        """Who dealt each deal, and then who deals next, given who dealt `first`."""
        table = self.rules.table
        seats = [table.seat(first)]
        for entry in self.deals:
            again = entry.bid == PASS and self.rules.all_pass == "same dealer"
            seats.append(seats[-1] if again else table.left_of(seats[-1]))
        return seats

    def first_dealer(self, deals: int, dealer: str) -> Seat:
        """Who dealt first, if `dealer` dealt after so many deals."""
        return next(seat for seat in self.rules.table.seats if self.dealers(seat)[deals] == dealer)

    @cached_property
    def games(self) -> list[Game]:
        """The game at the start and after each entry, up to the first deal after its end."""
        games = [Game(self.rules)]
        for entry in self.entries:
            if games[-1].ending and isinstance(entry, Entry):
                break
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
