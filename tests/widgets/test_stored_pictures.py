"""What a lesson shows when it is read, and not run."""

import re
import subprocess
import sys
from html import unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import nbformat
import pytest
from nbconvert import HTMLExporter, MarkdownExporter

from five_hundred_widgets.app import LESSONS_FOLDER
from tools.refresh_lessons import refresh
from tools.stored_pictures import HTML, SVG

NOTEBOOKS = sorted(LESSONS_FOLDER.glob("*.ipynb"))
# These are stored as real text, and as real links.
IN_WORDS = {"prose", "onward", "sheet"}
CELLS = (
    "from ipywidgets import HBox\n"
    "from five_hundred import Trick\n"
    "from five_hundred.teaching import questions\n"
    "from five_hundred_widgets import CardPicker, Page, TrumpPicker\n"
    "page = Page()\n"
    "page",
    'page.question(questions.who_wins, "AH JD KH 5H", trumps="hearts")',
    'page.round("trumps")',
    'HBox([TrumpPicker("hearts"), CardPicker("JK QS")])',
    'Trick.parse("AS 4H KS 7S", trumps="H")',
    "page.ending(2)",
)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_panel_is_stored_as_a_picture_with_alt_text(path):
    assert path.stat().st_size < 300_000
    cells = nbformat.read(path, as_version=4).cells
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        data = output.get("data") or {"text/plain": output.text}
        assert all(shown.strip() for shown in data.values())
        assert "Run All Cells" not in str(data)
        if panel := output.get("metadata", {}).get("five-hundred"):
            assert (HTML if panel["kind"] in IN_WORDS else SVG) in data
            assert not re.search("Well done|Nearly there|Not quite ready", str(data))
        if SVG in data:
            title = ElementTree.fromstring(data[SVG]).findtext("{*}title")
            alt, address = re.search(r'<img alt="(.*?)".*? src="(.*?)"', data[HTML]).groups()
            assert title
            assert unescape(alt) == title
            assert unquote(address.partition(",")[2]) == re.sub("<title>.*</title>", "", data[SVG])


def test_refreshing_stores_the_same_pictures_each_time_and_nbconvert_shows_them(tmp_path):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS)]), path)
    refresh(path)
    first = path.read_bytes()
    refresh(path)
    assert path.read_bytes() == first
    notebook = nbformat.read(path, as_version=4)
    for exporter in (HTMLExporter, MarkdownExporter):
        page, _ = exporter().from_notebook_node(notebook)
        _, question, _, box, trick, ending = re.findall(r'<img alt="(.*?)"', page)
        assert "West ace of hearts, North jack of diamonds" in question
        assert "hearts (chosen)" in box
        assert "queen of spades" in box
        assert "North wins." in trick
        assert ending.startswith("Lesson 2 in short.")
        assert '<a href="03-following-suit.ipynb">' in page


def test_a_live_page_sends_words_and_loads_no_drawing_code():
    program = (
        "import sys\n"
        "from five_hundred_widgets import Page\n"
        "page = Page()\n"
        "for panel in (page, page.round('trumps'), page.ending(2), page.play(), page.ask()):\n"
        "    data, _ = panel._repr_mimebundle_()\n"
        "    assert data['text/plain'] and 'svg' not in str(data)\n"
        "assert 'five_hundred.art.shapes' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
