"""The switches that hold on every page. Each is stored by itself, so that it is quick to read."""

from dataclasses import dataclass

from five_hundred.progress.serialise import field_of
from five_hundred.progress.store import Progress


@dataclass(frozen=True)
class Preference:
    """A switch, which is the `field` of the saved item `name`. Until then it is as `usual`."""

    label: str
    name: str
    field: str
    usual: bool

    def is_on(self, progress: Progress) -> bool:
        """Whether this learner has it on."""
        chosen = progress.saved(self.name, lambda record: field_of(record, self.field, bool))
        return self.usual if chosen is None else chosen

    def flip(self, progress: Progress) -> None:
        """Switches it the other way."""
        progress.save(self.name, {self.field: not self.is_on(progress)})


PREFERENCES = (
    Preference("Four colours", "pack", "four_colours", usual=False),
    Preference("Sounds", "sound", "sounds", usual=True),
)
