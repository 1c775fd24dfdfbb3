"""Asks how a file should be read: what each column holds, and which side each name is on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import TABLES, side_name
from five_hundred.records.cells import Column
from five_hundred.records.sheet_reading.columns import UNUSED, Use
from five_hundred.records.sheet_reading.readings import Answers
from five_hundred.records.sheet_reading.scoring import Adjusting
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheets import LONGEST_NAME
from five_hundred.records.spreadsheet import LoadedSheet, read_table
from five_hundred.records.synonyms import BESIDE_A_NAME, Role
from five_hundred.score_pad import summary
from five_hundred.screens.frame import literal
from five_hundred.screens.tiles import Chooser, ChooserOption, MarkedSheet

# A phone is slow to redraw more.
ROWS_SHOWN = 60

# Each option's words, and the answers once it is chosen.
_Options = dict[str, Answers]


@dataclass(frozen=True)
class MarkedFile:
    """A file as it reads with the `answers` given so far."""

    table: SheetTable
    my_rules: Rules
    answers: Answers = Answers()  # noqa: RUF009

    @cached_property
    def loaded(self) -> LoadedSheet:
        return read_table(self.table, self.my_rules, self.answers)

    def marked_sheet(self, on_choice: Callable[[Answers], object]) -> MarkedSheet:
        """The file's cells, and the questions. `on_choice` is given the answers after a choice."""
        columns, choosers = self.table.columns, []
        for place, (label, answers, chosen) in enumerate(self._questions()):
            options = {
                words: ChooserOption(f"choice {place}.{n}", words, partial(on_choice, after))
                for n, (words, after) in enumerate(answers.items())
            }
            choosers.append(Chooser(label, tuple(options.values()), options[chosen].key))
        rows = tuple(
            (str(row.number), *(literal(row.under(column)[:LONGEST_NAME]) for column in columns))
            for row in self.table.rows[:ROWS_SHOWN]
        )
        return MarkedSheet(tuple(choosers[: len(columns)]), rows, tuple(choosers[len(columns) :]))

    def _questions(self) -> list[tuple[str, _Options, str]]:
        """Each question's label, its options, and the one that is chosen. The columns are first."""
        answers, reading = self.answers, self.loaded.reading
        questions = [self._about_column(column) for column in self.table.columns]
        rules = reading.rules if reading else self.my_rules
        tables = {f"{n} players": replace(answers, players=n, sides={}) for n in sorted(TABLES)}
        questions.append(("How many play", tables, f"{answers.players or rules.players} players"))
        seating = reading.seating if reading else answers.sides
        sides = self._sides()
        for name, side in seating.items():
            moved = {sides[s]: replace(answers, sides={**seating, name: s}) for s in sides}
            questions += [(literal(name), moved, sides[side])] if side in sides else []
        if reading and reading.reader.adjustments:
            ways = {way.value: replace(answers, adjusting=way) for way in Adjusting}
            questions.append(("A penalty row gives", ways, reading.adjusting.value))
        round_of = rules.deal_limit if rules.winning == "no target" else 0
        if round_of or answers.round_of is not None or (reading and reading.overrun):
            words = summary.endings(self.loaded.own_rules or self.my_rules)
            ends = {words[n]: replace(answers, new_games=True, round_of=n) for n in words}
            questions.append(("How a game ends", ends, words[answers.round_of or round_of]))
        return questions

    def _about_column(self, column: Column) -> tuple[str, _Options, str]:
        layout, games = self.loaded.layout, self.loaded.games
        # A heading that we could make nothing of may be a name.
        owners = [
            column.heading[:LONGEST_NAME] if layout[column] == UNUSED else layout[column].owner
        ]
        owners += games[-1].names if games else self.my_rules.table.sides
        uses = [Use(role) for role in Role]
        uses += [Use(role, owner) for role in BESIDE_A_NAME for owner in owners if owner]
        options = {}
        for use in uses:
            # Only one column can say who bid.
            rivals = [
                c for c in layout if layout[c] == use and use.role in (Role.BIDDER, Role.TEAM)
            ]
            chosen = {**self.answers.uses, **dict.fromkeys(rivals, UNUSED), column: use}
            options[_use_words(use)] = replace(self.answers, uses=chosen)
        label = literal(column.heading[:LONGEST_NAME]) if column.heading else str(column).title()
        return label, options, _use_words(layout[column])

    def _sides(self) -> dict[str, str]:
        """What to call each side: as the sheet does if it fixes their places, or else by number."""
        reading = self.loaded.reading
        table = (reading.rules if reading else self.my_rules).table
        if reading and reading.names.in_order:
            return {side: literal(name) for side, name in reading.names.in_order.items()}
        if reading and set(table.sides) & set(reading.names.same.values()):
            return {side: side_name(side) for side in table.sides}
        return {side: f"Side {number}" for number, side in enumerate(table.sides, start=1)}


def _use_words(use: Use) -> str:
    return f"{use.role.value}: {literal(use.owner)}" if use.owner else use.role.value
