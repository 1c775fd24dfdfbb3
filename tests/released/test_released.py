"""Programs written against the first release still run.

notebooks.json holds the code cells of its notebooks, and examples.txt the examples in its README
and API page. Neither is ever edited.
"""

import ast
import doctest
import json
from pathlib import Path

import pytest

from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.panel import Panel

HERE = Path(__file__).parent
NOTEBOOKS = json.loads((HERE / "notebooks.json").read_text(encoding="utf-8"))


def run_cell(source, names):
    """Runs it as Jupyter would, and returns the value of its last line."""
    *first, last = ast.parse(source).body or [ast.Pass()]
    if not isinstance(last, ast.Expr):
        return exec(source, names)
    exec(compile(ast.Module(first, []), "cell", "exec"), names)
    return eval(compile(ast.Expression(last.value), "cell", "eval"), names)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_released_notebook_runs_and_its_address_still_leads_somewhere(name, monkeypatch):
    monkeypatch.delenv("FIVE_HUNDRED_RULES", raising=False)
    names = {}
    for source in NOTEBOOKS[name]:
        shown = run_cell(source, names)
        if isinstance(shown, Panel):
            shown.redraw()
            assert "fault" not in shown.scene, source
            assert shown.describe(), source
    assert (LESSONS_FOLDER / name).is_file()


def test_the_released_examples_print_what_they_did():
    failed, tried = doctest.testfile(str(HERE / "examples.txt"), False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)
