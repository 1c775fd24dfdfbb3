"""Stock `voila` finds the course's template by a lesson's own metadata."""

import json
import sys
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from five_hundred_widgets.app import JUPYTER_FOLDER, LESSONS_FOLDER
from tools.servers import running

PYTHON = {"tags": ["python"]}


def test_every_notebook_names_the_template():
    for path in LESSONS_FOLDER.glob("*.ipynb"):
        metadata = json.loads(path.read_bytes())["metadata"]
        assert metadata["voila"] == {"template": "five-hundred"}, path.name


@pytest.mark.slow
def test_only_a_lesson_loses_its_python_cells(tmp_path):
    lesson = nbformat.read(LESSONS_FOLDER / "02-trumps-and-bowers.ipynb", 4)
    unrelated = new_notebook(metadata={"kernelspec": lesson.metadata.kernelspec})
    notebooks = {"lesson": lesson, "unrelated": unrelated}
    for name, notebook in notebooks.items():
        notebook.cells[2:2] = [
            new_markdown_cell("Now change this code.", metadata=PYTHON),
            new_code_cell(f"open('{name}-ran', 'w').close()", metadata=PYTHON),
        ]
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
    voila = [sys.executable, "-m", "voila", str(tmp_path), "--Voila.ip=127.0.0.1"]
    # Installing copies the template into the environment, where it may be older than this one.
    with running(voila, env={"JUPYTER_PATH": str(JUPYTER_FOLDER)}) as server:
        pages = {}
        for name in notebooks:
            with urlopen(f"{server.url}/voila/render/{name}.ipynb") as reply:
                pages[name] = reply.read().decode()
    assert 'data-name="trump-winner"' in pages["lesson"]
    # Every stored picture has felt, and none of them is sent.
    assert "radialGradient" in str(lesson)
    assert "radialGradient" not in pages["lesson"]
    assert [name for name in pages if "Now change this code." in pages[name]] == ["unrelated"]
    assert [path.name for path in tmp_path.glob("*-ran")] == ["unrelated-ran"]
