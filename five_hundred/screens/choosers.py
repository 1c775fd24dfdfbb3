"""Drop-down choices, and a table that has one above each column."""

from dataclasses import dataclass

from five_hundred.screens.tiles import TextTable


@dataclass(frozen=True)
class Chooser:
    """A drop-down list. Each option is a key and its words, and choosing it presses that key."""

    label: str
    options: tuple[tuple[str, str], ...]
    chosen: str


@dataclass(frozen=True)
class MarkedSheet:
    """Somebody's own sheet. Each of the `columns` stands over its cells, and `others` below.

    Each row begins with its number.
    """

    columns: tuple[Chooser, ...]
    rows: TextTable
    others: tuple[Chooser, ...] = ()

    @property
    def keys(self) -> set[str]:
        """Everything that can be chosen."""
        return {key for chooser in (*self.columns, *self.others) for key, _ in chooser.options}
