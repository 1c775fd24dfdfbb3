"""Runs the lessons and saves them with their outputs, which nbval then compares.

The widgets' state and views are left out: saved, they make JupyterLab show "model not found".
Each has a picture in its place, from stored_pictures.py.
"""

import json
import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from five_hundred_widgets.app.editions import EDITIONS_FILE, fingerprint, known_editions
from five_hundred_widgets.hosts.jupyter import WIDGET_VIEW
from tools.stored_pictures import HTML, SVG, image_html

LESSONS = Path(__file__).parents[1] / "lessons"
WITH_PICTURES = [
    "--ext=tools.stored_pictures",
    "--IPKernelApp.reraise_ipython_extension_failures=True",
]


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        store_widget_state=False,
        record_timing=False,
        coalesce_streams=True,
        extra_arguments=WITH_PICTURES,
    )
    client.execute(env=os.environ | {"PYTHONPATH": str(LESSONS.parent)})
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    notebook.metadata.voila = {"template": "five-hundred"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            data.pop(WIDGET_VIEW, None)
            if SVG in data:
                # nbconvert gives an image output no alt text, and JupyterLab hides an SVG one in a
                # notebook that it does not trust. Both prefer HTML, where neither happens.
                data[HTML] = image_html(data[SVG]) + data.get(HTML, "")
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
