"""Rules as one line of a record or one cell of a sheet: "australian, misere = any time"."""

import re

from five_hundred.engine.rules import Rules, read_switches, switches
from five_hundred.engine.spelling import plain
from five_hundred.records.files import RecordError
from five_hundred.records.links import preset_name
from five_hundred.records.preset_names import preset_called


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
    >>> read_rules("four deals, no target")
    Rules(winning='no target', deal_limit=4)

    Raises `RecordError` or `SetupError` with the cause.
    """
    presets, changes = [], {}
    for part in filter(str.strip, re.split("[,;]", text)):
        name, *value = (half.strip() for half in re.split("[=:]", part, maxsplit=1))
        if value:
            changes[_switch_called(name)] = value[0]
        elif deals := re.fullmatch(r"(\d+) (?:deals|hands)", plain(name[:40])):
            changes["deal_limit"] = deals[1]
        elif plain(name[:40]) == "no target":
            changes["winning"] = "no target"
        else:
            presets.append(name[:40])
    if len(presets) > 1:
        raise RecordError(f"Write each house rule as in 'misere = never', not {presets[1]!r}.")
    return read_switches(preset_called(presets[0] if presets else "australian"), changes)


def _switch_called(name: str) -> str:
    """A switch's own name, from one that may have spaces, or say widow or nullo."""
    typed = "_".join(plain(name).replace("-", " ").split())
    ours = typed.replace("widow", "kitty").replace("nullo", "misere")
    return ours if ours in switches() else typed
