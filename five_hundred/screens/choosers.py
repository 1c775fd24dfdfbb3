"""Drop-down choices, and a table that has one above each column."""

from dataclasses import dataclass, field

from five_hundred.screens.actions import OnPress
from five_hundred.screens.tiles import TextTable


@dataclass(frozen=True)
class ChooserOption:
    """One line of a drop-down list. Choosing it presses its `key`."""

    key: str
    words: str
    action: OnPress = field(compare=False, repr=False)


@dataclass(frozen=True)
class Chooser:
    """A drop-down list, with the key of the option that is `chosen`."""

    label: str
    options: tuple[ChooserOption, ...]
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
    def options(self) -> list[ChooserOption]:
        """Everything that can be chosen."""
        return [option for chooser in (*self.columns, *self.others) for option in chooser.options]
