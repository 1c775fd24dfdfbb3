"""Programs written against the last release still run.

notebooks.json holds the code cells of its notebooks, and examples.txt the examples in its README
and docs. They are frozen again at each release, and otherwise edited only to take an upgrade step
that CHANGELOG.md gives.
"""

import doctest
import json
from pathlib import Path

import pytest

from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.hosts.browser import run_cell
from five_hundred_widgets.panel import Panel

HERE = Path(__file__).parent
NOTEBOOKS = json.loads((HERE / "notebooks.json").read_text(encoding="utf-8"))
# These paragraphs are about rules that the Australian game lacks.
SILENT = {
    f"page.say(rulebook.{name})" for name in ("inkles", "own_bid", "two_jokers", "grand_nullo")
}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_released_notebook_runs_and_its_address_still_leads_somewhere(name, monkeypatch):
    monkeypatch.delenv("FIVE_HUNDRED_RULES", raising=False)
    names = {}
    for source in NOTEBOOKS[name]:
        shown = run_cell(source, names)
        if isinstance(shown, Panel):
            shown.redraw()
            assert "fault" not in shown.scene, source
            assert bool(shown.describe()) == (source not in SILENT), source
    assert (LESSONS_FOLDER / name).is_file()


def test_the_released_examples_print_what_they_did(monkeypatch):
    monkeypatch.delenv("FIVE_HUNDRED_RULES", raising=False)
    failed, tried = doctest.testfile(str(HERE / "examples.txt"), False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)
