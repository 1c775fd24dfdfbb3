"""Runs the lessons and saves them with their outputs, which nbval then compares.

The widgets' state and views are left out: saved, they make JupyterLab show "model not found".
"""

import json
import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from five_hundred_widgets.app.editions import EDITIONS_FILE, fingerprint, known_editions
from five_hundred_widgets.hosts.jupyter import WIDGET_VIEW

LESSONS = Path(__file__).parents[1] / "lessons"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, store_widget_state=False, record_timing=False).execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)


def record_edition(path: Path) -> None:
    """Lists the lesson as ours, so that JupyterLab starts it and a later release can refresh it."""
    editions, edition = known_editions(), fingerprint(path)
    if edition and edition not in editions.setdefault(path.name, []):
        editions[path.name].append(edition)
        EDITIONS_FILE.write_text(json.dumps(editions, indent=2, sort_keys=True) + "\n")


if __name__ == "__main__":
    os.environ.pop("FIVE_HUNDRED_RULES", None)
    for lesson in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(LESSONS.glob("*.ipynb")):
        refresh(lesson)
        record_edition(lesson)
        print(lesson.name)
