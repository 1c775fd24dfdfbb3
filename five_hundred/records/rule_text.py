"""Rules as one line of a record or one cell of a sheet: "australian, misere = any time"."""

import re

from five_hundred.engine.rules import PRESETS, Rules, read_switches
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import listed
from five_hundred.records.files import RecordError
from five_hundred.records.links import preset_name
from five_hundred.records.synonyms import PRESET_NAMES
from five_hundred.records.table_talk import any_of, bare_words

_PRESETS = {word: preset for preset, words in PRESET_NAMES.items() for word in words}
_NAME = f"({any_of(_PRESETS)})"
_ONLY_RULES = re.compile(rf"(?:500 )?{_NAME}(?: 500| 5 hundred)?(?: rules| scoring| style)?")
_MENTION = re.compile(rf"\b(not |no |without )?(?:the )?{_NAME}(?: 500)? (?:rules|scoring)\b")
_LONGEST_TITLE = 300


def write_rules(rules: Rules) -> str:
    """The rules as `read_rules` reads them: a preset, or changes from the Australian game."""
    if name := preset_name(rules):
        return name
    changes = (f"{switch} = {value}" for switch, value in rules.changes.items())
    return ", ".join(["australian", *changes])


def read_rules(text: str) -> Rules:
    """Reads a preset, some house rules, or both.

    >>> read_rules("Aussie, misere = any time")
    Rules(misere='any time')

    Raises `RecordError` or `SetupError` with the cause.
    """
    presets, switches = [], {}
    for part in filter(str.strip, re.split("[,;]", text)):
        name, *value = (half.strip() for half in re.split("[=:]", part, maxsplit=1))
        if value:
            switches["_".join(plain(name).replace("-", " ").split())] = value[0]
        else:
            presets.append(name[:40])
    if len(presets) > 1:
        raise RecordError(f"Write each house rule as in 'misere = never', not {presets[1]!r}.")
    preset = presets[0] if presets else "australian"
    return read_switches(rules_called(preset) or Rules.preset(preset), switches)


def rules_called(text: str) -> Rules | None:
    """The preset, if `text` is nothing but its name: "American rules"."""
    found = _ONLY_RULES.fullmatch(bare_words(text[:_LONGEST_TITLE]))
    return PRESETS[_PRESETS[found[1]]] if found else None


def rules_in_title(title: str) -> Rules | None:
    """The preset that a title names: "Friday at Gran's (American rules)"."""
    mentions = _MENTION.findall(bare_words(title[:_LONGEST_TITLE]))
    named = sorted({_PRESETS[name] for denied, name in mentions if not denied})
    if len(named) > 1:
        raise RecordError(f"The title names both {listed(named)} rules. Leave one.")
    return PRESETS[named[0]] if named else rules_called(title)
