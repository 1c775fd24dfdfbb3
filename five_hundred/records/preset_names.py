"""The presets by their names as people write them, alone or in a title."""

import re

from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.engine.words import listed
from five_hundred.records.files import RecordError
from five_hundred.records.synonyms import PRESET_NAMES, REGIONAL_NAMES
from five_hundred.records.table_talk import any_of, bare_words

_LONGEST_TITLE = 300


class _Names:
    """Finds some presets in text, given the `words` for each."""

    def __init__(self, words: dict[str, tuple[str, ...]]) -> None:
        self._presets = {word: preset for preset in words for word in words[preset]}
        name = f"({any_of(self._presets)})"
        self._alone = rf"(?:500 )?{name}(?: 500| 5 hundred)?(?: rules| scoring| style)?"
        self._mention = rf"\b(not |no |without )?(?:the )?{name}(?: 500)? (?:rules|scoring)\b"

    def alone(self, text: str) -> str | None:
        """The preset, if `text` is nothing but its name."""
        found = re.fullmatch(self._alone, bare_words(text[:_LONGEST_TITLE]))
        return self._presets[found[1]] if found else None

    def mentioned(self, text: str) -> list[str]:
        """The presets whose rules or scoring `text` speaks of, and does not deny."""
        mentions = re.findall(self._mention, bare_words(text[:_LONGEST_TITLE]))
        return sorted({self._presets[name] for denied, name in mentions if not denied})


_IN_TITLES, _REGIONAL = _Names(PRESET_NAMES), _Names(REGIONAL_NAMES)


def preset_called(name: str) -> Rules:
    """The preset that somebody has asked for. Raises `SetupError` if there is none.

    >>> preset_called("St. Paul") == Rules.preset("minnesota")
    True
    """
    return Rules.preset(_IN_TITLES.alone(name) or _REGIONAL.alone(name) or name[:40])


def rules_called(text: str) -> Rules | None:
    """The preset, if a title is nothing but its name: "American rules"."""
    name = _IN_TITLES.alone(text)
    return PRESETS[name] if name else None


def rules_in_title(title: str) -> Rules | None:
    """The preset that a title chooses: "Friday at Gran's (American rules)"."""
    named = _IN_TITLES.mentioned(title)
    if len(named) > 1:
        raise RecordError(f"The title names both {listed(named)} rules. Leave one.")
    return PRESETS[named[0]] if named else rules_called(title)


def unheeded_titles(titles: list[str], rules: Rules) -> list[str]:
    """A warning if the titles speak of a regional game's rules, and other `rules` are in use.

    A title never chooses a regional game: its name is also a place, a club or a person, and a file
    with such a title must keep the score that it has always had.
    """
    named = [name for title in titles for name in _REGIONAL.mentioned(title)]
    if not named or any(PRESETS[name] == rules for name in named):
        return []
    return [
        f"The title speaks of {named[0]} rules, but they are not used. "
        f"To use them, put the line 'Rules: {named[0]}' under it."
    ]
