"""Tells a lesson as some release shipped it from one that a learner has edited.

The JupyterLab extension reads the same list, and editions.js works out the same fingerprints.
"""

import hashlib
import json
from pathlib import Path

import nbformat

from five_hundred_widgets.app import JUPYTER_FOLDER

EDITIONS_FILE = JUPYTER_FOLDER / "labextensions" / "five-hundred" / "static" / "editions.json"


def known_editions() -> dict[str, list[str]]:
    """By a lesson's file name, the fingerprint of each edition that has been shipped."""
    editions: dict[str, list[str]] = json.loads(EDITIONS_FILE.read_text(encoding="utf-8"))
    return editions


def fingerprint(notebook: Path) -> str | None:
    """A digest of what is written in the cells, which running and saving leave unchanged.

    It is None for a file that is not a notebook.
    """
    try:
        cells = nbformat.read(notebook, as_version=4).cells
        written = [[cell.cell_type, cell.source] for cell in cells if cell.source]
        text = json.dumps(written, ensure_ascii=False, separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        return None
