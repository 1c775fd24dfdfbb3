"""A teacher's notebook that uses the kit, on a site that has no ipywidgets."""

import json
import os
import subprocess
import sys
from collections import defaultdict

import nbformat
from nbformat.v4 import new_code_cell

from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.site import pages
from five_hundred_widgets.site.without_widgets import NOTICE, without_widgets

OPEN_PAGE = """
import sys
sys.modules.update(ipywidgets=None, traitlets=None, anywidget=None)
from five_hundred_widgets.hosts.browser import open_page
print(open_page(sys.stdin.read()))
"""


def test_only_what_needs_a_widget_is_left_out():
    sources = [
        "from five_hundred_widgets import CardPicker, Page\npage = Page()\npage",
        "hand = CardPicker('AH')\nlen('AH')\nhand",
        "def cards(): return hand.value",
        "cards()",
        "hand = 'AH'  # Now it is text.\nhand",
    ]
    assert [cell.source for cell in without_widgets(list(map(new_code_cell, sources)))] == [
        "from five_hundred_widgets import Page\npage = Page()\npage",
        "len('AH')\npass",
        NOTICE,
        "pass",
        "pass",
        NOTICE,
        sources[-1],
    ]


def test_a_star_brings_the_page_but_no_widget():
    source = "from five_hundred_widgets import *\nfrom ipywidgets import *\nHBox([Page()])"
    code, notice = without_widgets([new_code_cell(source)])
    assert (code.source, notice.source) == ("from five_hundred_widgets import Page\npass", NOTICE)


def test_a_copy_of_the_workshop_keeps_its_questions_and_says_what_it_loses(tmp_path, capsys):
    notebook = nbformat.read(LESSONS_FOLDER / "workshop-4-your-own-questions.ipynb", as_version=4)
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    release = pages.Release(defaultdict(lambda: {"path": "", "size": 0}), "australian", "", "")
    html = pages.lesson_pages(release, tmp_path)["mine.html"]
    assert "mine.ipynb uses ipywidgets" in capsys.readouterr().out
    assert "This part works only in the app" in html

    cells = [cell.source for cell in without_widgets(notebook.cells) if cell.cell_type == "code"]
    request = {"cells": cells, "rules": "australian", "first_seed": "a", "stored": {"stored": {}}}
    said = subprocess.check_output(
        [sys.executable, "-c", OPEN_PAGE],
        input=json.dumps(request).encode(),
        env=os.environ | {"FIVE_HUNDRED_HOST": "browser"},
    )
    kinds = [scene["kind"] for scene in json.loads(said)["scenes"].values()]
    assert kinds == ["bar", *["board"] * 5]
