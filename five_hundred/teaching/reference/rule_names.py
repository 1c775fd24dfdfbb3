"""What a set of rules is called in a sentence."""

from dataclasses import replace

from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.engine.words import NUMBERS
from five_hundred.teaching.reference.house_rules import PRESET_LABELS


def rules_name(rules: Rules, *, beside: Rules | None = None) -> str:
    """What to call these rules, so that they are not taken for those that they stand `beside`.

    >>> rules_name(Rules(players=5))
    'Australian rules for five players'
    >>> rules_name(Rules(misere="never"), beside=Rules(values="perfect"))
    'other house rules'
    """
    presets = [key for key, preset in PRESETS.items() if preset == replace(rules, players=4)]
    name = f"{PRESET_LABELS[presets[0]]} rules" if presets else "house rules"
    if rules.players != 4:
        name += f" for {NUMBERS[rules.players]} players"
    return f"other {name}" if beside and rules_name(beside) == name else name
