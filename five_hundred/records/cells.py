"""The rows and cells of a score sheet, and how CSV holds them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.records.files import RecordError
from five_hundred.records.sheets import tidied

SEPARATORS = ",;\t|"

# A spreadsheet would run a cell that starts with = + - or @, so an apostrophe goes in front.
# In much of Europe it also starts a new cell at each semicolon.
_RISKY = re.compile(r"""((?:^|;)[ "]{0,40})(?=[=+\-@'])""")
_GUARDED = re.compile(r"""((?:^|;)[ "]{0,40})'(?=[=+\-@'])""")


@dataclass(frozen=True)
class Column:
    """A column of a sheet. Its `place` counts from 0, and its `str()` is for a message."""

    place: int
    heading: str

    def __str__(self) -> str:
        return repr(self.heading[:40]) if self.heading else f"column {self.place + 1}"


class RowError(RecordError):
    """What is wrong with one `row` of a sheet."""

    def __init__(self, row: int, cause: object) -> None:
        super().__init__(f"Row {row}: {cause}")
        self.row = row


@dataclass(frozen=True, eq=False)
class SheetRow:
    """A row of a sheet. Its `number` counts from 1, as a spreadsheet does."""

    number: int
    cells: list[str]

    def under(self, column: Column | None) -> str:
        """The cell in a column, which is empty if the sheet has no such column."""
        return self.cells[column.place] if column and column.place < len(self.cells) else ""

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts this row's number in front of any complaint."""
        try:
            yield
        except (IllegalAction, NotationError, SetupError) as error:
            raise RowError(self.number, error) from None


def csv_rows(text: str, separator: str) -> Iterator[SheetRow]:
    """The rows that have anything in them."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cells):
                yield SheetRow(number, [clean_cell(cell) for cell in cells])
    except csv.Error as error:
        raise RecordError(f"Row {number + 1}: it cannot be read ({error}).") from None


def clean_cell(text: str) -> str:
    """What a cell says, without the marks that keep it as text."""
    if not text:
        return ""
    text = tidied(text)
    if found := re.fullmatch(r'="(.*)"', text):
        text = found[1]
    return _GUARDED.sub(r"\1", text)


def csv_text(rows: Iterable[Iterable[str | int | None]]) -> str:
    """Rows as a file that a spreadsheet shows as they are, and never runs."""
    guarded = [
        [_RISKY.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    ]
    # A reader that guesses the separator must not split a name at one of these.
    splittable = any(";" in str(cell) or "|" in str(cell) for row in guarded for cell in row)
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if splittable else csv.QUOTE_MINIMAL)
    writer.writerows(guarded)
    text = file.getvalue()
    # Without the byte-order mark, Excel garbles any name that is not ASCII.
    return text if text.isascii() else "\ufeff" + text
