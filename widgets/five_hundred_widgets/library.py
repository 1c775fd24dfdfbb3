"""The scripts, styles, cards and glossary that every panel shares.

Under the course's server they are one cached file. Elsewhere they travel with one `Library` widget.
"""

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
    "felt_sizes",
    "hands",
    "cheer",
    "side_panels",
    "four_colours",
    "navigation",
    "home",
    "improve",
    "picker",
    "sheet",
    "classroom",
    "kit",
    "contrast",
)
# The course's server sets this variable to where it serves the library.
ADDRESS_SETTING = "FIVE_HUNDRED_LIBRARY"


def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def styles() -> str:
    return "".join(static_text(f"{name}.css") for name in STYLES)


def glossary_terms() -> list[dict[str, object]]:
    return [vars(term) for term in TERMS]


def library_contents() -> dict[str, object]:
    """The library as static/library.js reads it."""
    return {
        "script": static_text("bundles/jupyter_host.js"),
        "styles": styles(),
        "cards": sprite(),
        "terms": glossary_terms(),
    }
