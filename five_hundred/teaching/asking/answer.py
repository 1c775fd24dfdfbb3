"""The answer to a question about a hand, which prints as text and draws itself in a notebook."""

from dataclasses import dataclass
from textwrap import wrap

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Bid
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import SeatView
from five_hundred.players.advice import Advice
from five_hundred.screens.frame import Frame, Note, Row, TextTable, Tile
from five_hundred.teaching.asking import words

# In characters.
LINE_LENGTH = 79
SHORTEST_REASON = 40
COLUMN_GAP = 3
LEGEND = "Chance is that of making the bid. Points are your average gain on the others."


@dataclass(frozen=True, repr=False)
class Answer:
    """What `ask` gives: the `options`, best first, and the `view` that they were judged from."""

    view: SeatView
    options: tuple[Advice, ...]

    @property
    def best(self) -> Action:
        """The call to make or, once there is a kitty, the discard."""
        return self.options[0].action

    def _order(self) -> CardOrder:
        """How the cards rank if the advice is taken."""
        view, bid = self.view, self.best
        if not isinstance(bid, Bid) and (view.contract or view.auction.raising):
            assert view.auction.standing
            bid = view.auction.standing.bid
        return CardOrder.of(bid.trumps if isinstance(bid, Bid) else None, view.rules.two_jokers)

    def _verdict(self) -> str:
        return words.verdict(self.view.auction, self.best)

    def _situation(self) -> list[str]:
        facts = filter(None, [words.situation(self.view), words.score_words(self.view)])
        return wrap(" ".join(f"{fact}." for fact in facts), LINE_LENGTH)

    def _table(self) -> TextTable:
        """A heading, and then each option."""
        choice = "Discard" if self.view.contract else "Call"
        rows: list[tuple[str, ...]] = [(choice, "Chance", "Points", "Why")]
        for option in self.options:
            chance, points = words.chance_words(self.view, option), words.points_words(option)
            name = words.short_name(self.view.auction, option.action)
            rows.append((name, chance or "–", points, str(option.reason)))
        return tuple(rows)

    def _table_lines(self) -> list[str]:
        """The table in columns, where a reason may run on for several lines."""
        rows = self._table()
        widths = [max(map(len, column)) + COLUMN_GAP for column in zip(*rows, strict=True)][:-1]
        lines = []
        for *cells, reason in rows:
            for part in wrap(reason, max(SHORTEST_REASON, LINE_LENGTH - sum(widths))):
                lines.append("".join(map(str.ljust, cells, widths)) + part)
                cells = [""] * len(cells)
        return lines

    def _footnotes(self) -> list[str]:
        return [LEGEND, *wrap(words.caveat(self.options), LINE_LENGTH)]

    def __str__(self) -> str:
        hand = f"Your hand: {self._order().sort(self.view.hand)}"
        table = self._table_lines()
        lines = [self._verdict(), hand, *self._situation(), "", *table, ""]
        return "\n".join([*lines, *self._footnotes()])

    __repr__ = __str__

    def _repr_svg_(self) -> str:
        from five_hundred.screens.picture import picture

        thrown = self.best.cards if isinstance(self.best, Discard) else ()
        hand = self._order().sort(self.view.hand)
        tiles = tuple(Tile(card, tag="throw" if card in thrown else "") for card in hand)
        situation = " ".join(self._situation())
        note = Note(lines=(LEGEND, words.caveat(self.options)))
        rows = (Row("hand", tiles),)
        return picture(Frame(self._verdict(), (situation,), rows, note, comparison=self._table()))
