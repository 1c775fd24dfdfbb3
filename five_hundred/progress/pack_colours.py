"""Whether the learner likes a four-colour pack. Every page asks, so it is stored by itself."""

from five_hundred.progress.serialise import Record, field_of
from five_hundred.progress.store import Progress

# The name under which the choice is saved.
PACK = "pack"


def has_four_colours(progress: Progress) -> bool:
    """Whether diamonds are to be blue and clubs green."""
    return bool(progress.saved(PACK, _read))


def keep_four_colours(progress: Progress, wanted: bool) -> None:
    """Saves the choice."""
    progress.save(PACK, {"four_colours": wanted}, wanted)


def _read(record: Record) -> bool:
    return field_of(record, "four_colours", bool)
