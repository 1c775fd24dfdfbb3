"""The figures of points among words, as in a title, a note or a remark."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from five_hundred.records.synonyms import AFTER_OTHER_NUMBERS, BEFORE_OTHER_NUMBERS, MONTHS
from five_hundred.records.table_talk import LONGEST, bare_words, points_in

_FIGURE = re.compile(
    r"(?<![\w/:.$£€#])((?:[-−–+]|(?=0|\d\d|\d,))\d{1,3}(?:,?\d{3})?)(?![\w/:%]|[.-]\d)"
)
_LONGEST_MONTH = 31


class Mention(NamedTuple):
    """Some points, with the words on each side as far as the next figure."""

    before: str
    points: int
    after: str


def mentions(text: str) -> Iterator[Mention]:
    """Each figure that is not a date, a fee, a margin ("won by 320") or a target ("to 500")."""
    parts = _FIGURE.split(text[: 4 * LONGEST])
    for before, figure, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        last, following = bare_words(before).rpartition(" ")[2], bare_words(after).partition(" ")[0]
        if (points := points_in(figure)) is None or last in BEFORE_OTHER_NUMBERS:
            continue
        is_day = 0 < points <= _LONGEST_MONTH and (last in MONTHS or following in MONTHS)
        if not is_day and following not in AFTER_OTHER_NUMBERS:
            yield Mention(before, points, after)
