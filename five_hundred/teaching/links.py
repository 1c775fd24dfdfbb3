"""Rules and a seed as the query of a link: rules=australian&misere=never&seed=room4"""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import PRESETS, Rules, switched, switches

LONGEST_QUERY, LONGEST_SEED = 2000, 40


@dataclass(frozen=True)
class Link:
    rules: Rules | None = None
    seed: str = ""


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def rules_query(rules: Rules) -> str:
    if name := preset_name(rules):
        return urlencode({"rules": name})
    return urlencode({"rules": "australian"} | {s: _slug(v) for s, v in rules.changes.items()})


def read_link(query: str) -> Link:
    """Parameters that are not ours, such as Jupyter's token, are passed over."""
    if len(query) > LONGEST_QUERY:
        raise SetupError(f"It is longer than {LONGEST_QUERY} characters.")
    given = dict(parse_qsl(query.removeprefix("?")))
    if len(seed := given.get("seed", "").strip()) > LONGEST_SEED:
        raise SetupError(f"Its seed is longer than {LONGEST_SEED} characters.")
    changes = {
        switch: {_slug(value): value for value in values}.get(
            _slug(given[switch]), given[switch][:40]
        )
        for switch, values in switches().items()
        if switch in given
    }
    if "rules" not in given and not changes:
        return Link(seed=seed)
    return Link(switched(Rules.preset(given.get("rules", "australian")[:40]), changes), seed)


def _slug(value: object) -> str:
    return "-".join(str(value).lower().split())
