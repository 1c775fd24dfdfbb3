"""A game: the running score, and how it ends."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from operator import add
from typing import Any

from five_hundred.engine.auction import InkleNotPlayed
from five_hundred.engine.bids import TRICKS, Bid, Call, parse_call
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.endings import GameResult, ending
from five_hundred.engine.errors import IllegalAction, SetupError
from five_hundred.engine.ladder import NoSuchBid, is_inkle, ladder
from five_hundred.engine.rules import Rules, checked
from five_hundred.engine.score_sheet import sheet_rows
from five_hundred.engine.scoring import Score, read_totals, score_deal
from five_hundred.engine.seats import side_name
from five_hundred.engine.words import Reason, listed


@dataclass(frozen=True)
class GameOver(Reason):
    """A deal was added to a game that had ended."""

    ending: GameResult

    def _words(self) -> str:
        return f"the game is over, so start a new one. {self.ending}"


@dataclass(frozen=True, init=False, repr=False)
class Game(Drawn):
    """The running score of a game. It never changes: `record` and `add` return a new game.

    >>> game = Game(Rules()).record("NS", "7H", 8)
    >>> game.totals
    {'NS': 200, 'EW': 20}
    >>> game.record("NS", "8H", 8).winner
    'NS'

    `scores` has the score of each deal so far. To start part-way through a game, give `totals` by
    side. A `deal_limit` counts only the deals in `scores`.
    """

    rules: Rules
    start: tuple[int, ...]
    scores: tuple[Score, ...] = ()
    # Kept as the game goes, so that a long game costs no more a deal than a short one.
    _totals: tuple[int, ...] = ()

    def __init__(self, rules: Rules, *, totals: Mapping[str, int] | None = None) -> None:
        object.__setattr__(self, "rules", checked(rules))
        object.__setattr__(self, "start", read_totals(rules, totals))
        object.__setattr__(self, "_totals", self.start)

    @property
    def totals(self) -> dict[str, int]:
        """Each side's score now."""
        return dict(zip(self.rules.table.sides, self._totals, strict=True))

    @property
    def ending(self) -> GameResult | None:
        """Why the game is over, as a reason whose `str()` is a sentence. None while it goes on."""
        made_by = self.scores[-1].made_by if self.scores else None
        return ending(self.rules, self.totals, made_by, len(self.scores))

    @property
    def winner(self) -> str | None:
        """The side that has won, or None. Two players who win together are both named: '14'.

        A game with a `deal_limit` can be drawn, so ask `ending` whether it is over.
        """
        return (self.ending.winner or None) if self.ending else None

    @property
    def winners(self) -> tuple[str, ...]:
        """Each side that has won. With three or five players there can be more than one."""
        return tuple(side for side in self.rules.table.sides if side in (self.winner or ""))

    def record(
        self,
        bidder: str | None,
        bid: Call | str,
        tricks: int | None = None,
        *,
        partner: str | None = None,
        defenders: Mapping[str, int] | None = None,
    ) -> Game:
        """The game after a deal in which `bidder` played `bid` and their side took `tricks`.

        >>> Game(Rules()).record("EW", "8S", 6).totals
        {'NS': 40, 'EW': -240}

        `record(None, "pass")` is a deal that was thrown in. Under rules that play such a deal out,
        give either side's tricks: `record("NS", "pass", 6)`.

        With three or five players everybody has their own score, so `defenders` gives each
        defender's tricks. One may be left out, and so may all who took none. With five, `partner`
        is the seat that held the called card, and `tricks` includes theirs.

        >>> game = Game(Rules(players=5))
        >>> game.record("1", "7H", 8, partner="4", defenders={"2": 2}).totals
        {'1': 100, '2': 20, '3': 0, '4': 100, '5': 0}

        Raises `NotationError` for a side or bid that cannot be read, `SetupError` for a result that
        could not happen, and `IllegalAction` if the game is over or the rules have no such bid.
        """
        if self.ending:
            raise IllegalAction(GameOver(self.ending))
        rules, table = self.rules, self.rules.table
        call = parse_call(bid)
        defenders = dict(defenders or {})
        if isinstance(call, Bid) and call not in ladder(rules).rungs:
            raise IllegalAction(NoSuchBid(call, ladder(rules).levels[0], terms=rules.terms))
        if isinstance(call, Bid) and is_inkle(call, rules):
            raise IllegalAction(InkleNotPlayed(call))
        if partner and (rules.players != 5 or not isinstance(call, Bid) or call.misere):
            raise SetupError(
                f"A partner is called only with five players, and not in a {rules.terms.misere}."
            )
        if isinstance(call, Bid):
            return self.add(self._score_played(bidder, call, tricks, partner, defenders))
        if rules.all_pass != "no trumps":
            if tricks or any(defenders.values()):
                raise SetupError("When all pass, no tricks are played. Leave out the tricks.")
            return self.add(score_deal(rules, table.side(bidder or table.sides[0]), None, 0))
        if bidder is None and defenders:
            # Nobody bid, so any side can stand in the bidder's place.
            bidder = next(iter(defenders))
            tricks = defenders.pop(bidder)
        return self.add(self._score_played(bidder, None, tricks, None, defenders))

    def _score_played(
        self,
        bidder: str | None,
        bid: Bid | None,
        tricks: int | None,
        partner: str | None,
        defenders: Mapping[str, int],
    ) -> Score:
        """Checks and scores a deal whose cards were played. No `bid` means that all passed."""
        rules, table = self.rules, self.rules.table
        if type(tricks) is not int or not 0 <= tricks <= TRICKS:
            raise SetupError(
                f"The tricks must be a whole number from 0 to {TRICKS}, not {tricks!r}."
            )
        if bidder is None:
            raise SetupError(
                f"Say which side took the {tricks} tricks, such as {table.sides[0]!r}."
            )
        side = table.side(bidder)
        partner = table.side(partner) if partner else None
        if partner == side:
            raise SetupError("The contractor cannot be their own partner. Leave the partner out.")
        if bid and bid.misere:
            return score_deal(rules, side, bid, tricks, self.totals)
        contractors = [side, partner] if partner else [side]
        each = _defenders_tricks(rules, contractors, tricks, defenders)
        return score_deal(rules, side, bid, tricks, self.totals, partner, each)

    def add(self, score: Score) -> Game:
        """The game after a deal that was played out, given that deal's `score()`.

        Raises `IllegalAction` if the game is over.
        """
        if self.ending:
            raise IllegalAction(GameOver(self.ending))
        points = score.points
        totals = tuple(total + points[side] for side, total in self.totals.items())
        game = copy(self)
        object.__setattr__(game, "scores", (*self.scores, score))
        object.__setattr__(game, "_totals", totals)
        return game

    def adjust(self, side: str, points: int) -> Game:
        """The game with `points` added to a side's total, as a handicap or a penalty.

        >>> Game(Rules()).record("NS", "7H", 8).adjust("NS", -100).totals
        {'NS': 100, 'EW': 20}

        It counts as part of the last deal, so it can end the game, or take back a win.
        """
        changes = read_totals(self.rules, {side: points})
        game = copy(self)
        object.__setattr__(game, "_totals", tuple(map(add, self._totals, changes)))
        return game

    def sheet(self) -> tuple[tuple[str, ...], ...]:
        """The score sheet that a notebook draws, as rows of Markdown: headings, then the deals.

        >>> Game(Rules()).record("NS", "7H", 8).sheet()[1]
        ('1. North–South bid 7♥, took 8', '(+200) **200**', '(+20) **20**')
        """
        return sheet_rows(self.rules.table.sides, self.start, self.scores, self._totals)

    def __str__(self) -> str:
        totals = ", ".join(f"{side} {total}" for side, total in self.totals.items())
        return f"{totals}. {self.ending or 'The game goes on.'}"

    __repr__ = __str__

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        """A notebook's text says all that its picture does."""
        lines = (" | ".join(row).replace("**", "") for row in self.sheet())
        printer.text("\n".join([*lines, str(self)]))


def _defenders_tricks(
    rules: Rules, contractors: list[str], tricks: int, defenders: Mapping[str, int]
) -> dict[str, int]:
    """Every defending side's tricks, with those that `defenders` leaves out filled in."""
    given = {rules.table.side(name): count for name, count in defenders.items()}
    if len(given) < len(defenders) or set(given) & set(contractors):
        raise SetupError("Give each defender's tricks once, and none for the contractors.")
    if any(type(count) is not int or count < 0 for count in given.values()):
        raise SetupError(f"A defender's tricks must be a whole number from 0 to {TRICKS}.")
    missing = [side for side in rules.table.sides if side not in (*contractors, *given)]
    left = TRICKS - tricks - sum(given.values())
    if left < 0 or (left and not missing):
        raise SetupError(f"The tricks add up to {TRICKS - left}, not {TRICKS}.")
    if left and len(missing) > 1:
        names = listed(map(side_name, missing))
        raise SetupError(f"Each defender scores their own tricks, so give those of {names}.")
    return given | dict.fromkeys(missing, left)
