"""The scripts, styles, cards and glossary that every panel shares."""

import re
from pathlib import Path

from five_hundred.art import sprite
from five_hundred.teaching.reference.glossary import TERMS

STATIC = Path(__file__).parent / "static"
# Later ones override earlier ones.
STYLES = (
    "base",
    "board",
    "tiles",
    "rows",
    "table",
    "scores",
    "seated",
    "felt",
    "hands",
    "side_panels",
    "four_colours",
    "navigation",
    "picker",
    "sheet",
    "classroom",
    "contrast",
)
# The storage starts without waiting for the library, so it brings these itself.
STORAGE = ("overflow.js", "database.js", "tab_link.js", "storage.js")
# These are the widgets' own modules, which anywidget delivers.
ENTRY_POINTS = ("library.js", "panel.js", *STORAGE)
# The course's server sets this variable to where it serves the library.
ADDRESS_SETTING = "FIVE_HUNDRED_LIBRARY"


def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def storage_script() -> str:
    """The storage's modules as one, since an anywidget's module cannot import another.

    It is sent with every page, so it goes without its comments.
    """
    whole = "".join(map(static_text, ("parts.js", *STORAGE)))
    return re.sub(r"^ *(import |//).*\n|/\*\*[\s\S]*?\*/|^ +", "", whole, flags=re.MULTILINE)


def styles() -> str:
    return "".join(static_text(f"{name}.css") for name in STYLES)


def glossary_terms() -> list[dict[str, object]]:
    return [vars(term) for term in TERMS]


def library_contents() -> dict[str, object]:
    """The library as static/library.js reads it."""
    modules = sorted(path.name for path in STATIC.glob("*.js") if path.name not in ENTRY_POINTS)
    return {
        "modules": {name: static_text(name) for name in modules},
        "styles": styles(),
        "cards": sprite(),
        "terms": glossary_terms(),
    }
