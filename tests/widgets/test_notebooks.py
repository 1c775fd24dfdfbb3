"""What makes nbval bite: without these, an unrun or stripped notebook would pass."""

import json
import re

import pytest

from five_hundred.teaching.course import (
    ANALYSIS,
    LESSONS,
    MENU,
    PLACES,
    READY,
    RUNGS,
    WORKSHOP,
)
from five_hundred_widgets.app import LESSONS_FOLDER

NOTEBOOKS = sorted(path.name for path in LESSONS_FOLDER.glob("*.ipynb"))


def read(name):
    return json.loads((LESSONS_FOLDER / name).read_text(encoding="utf-8"))


def test_the_folder_holds_the_course():
    linked = {file.partition("#")[0] for pages in MENU.values() for file, _ in pages}
    linked |= {*PLACES.values(), *(page.file for page in (*LESSONS, *RUNGS.values()))}
    assert sorted([READY, ANALYSIS, *WORKSHOP, *linked]) == NOTEBOOKS


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_is_saved_executed_and_without_widget_state(name):
    notebook = read(name)
    assert "widgets" not in notebook["metadata"]
    assert "widget-view" not in json.dumps(notebook)
    assert "nbval" not in json.dumps(notebook).lower()
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert all(cell["execution_count"] for cell in code)
    assert all(cell["outputs"] for cell in code)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_lesson_is_what_the_course_says(lesson):
    text = "\n".join("".join(cell["source"]) for cell in read(lesson.file)["cells"])
    metadata = read(lesson.file)["metadata"]
    # A notebook has one title for every table, so it cannot have a table's own word.
    assert metadata["title"] == lesson.title_template or "{" in lesson.title_template
    assert metadata["steps"]
    assert tuple(re.findall(r'page\.practise\("(.+)"\)', text)) == lesson.skills
    # Examples are functions, and explorers are classes.
    shown = {name.islower() for name in re.findall(r"page\.show\(\w+\.(\w+)", text)}
    assert not lesson.skills or shown == {True, False}
    path, _ = text.split(f"page.ending({lesson.number})")
    assert "page.practise(" not in path


@pytest.mark.parametrize("name", [n for n in NOTEBOOKS if read(n)["metadata"].get("steps")])
def test_each_step_has_a_heading_of_its_own(name):
    """The heading is the step's address, so Next would go back to the first of two alike."""
    cells = ["".join(c["source"]) for c in read(name)["cells"] if c["cell_type"] == "markdown"]
    headings = [c.splitlines()[0].lstrip("# ") for c in cells if c.startswith(("# ", "## "))]
    assert len(set(headings)) == len(headings) > 1


def notebook_only(name):
    """The source and the stored text of each code cell that the app leaves out."""
    return [
        ("".join(cell["source"]), "".join(cell["outputs"][0].get("data", {}).get("text/plain", "")))
        for cell in read(name)["cells"]
        if cell["cell_type"] == "code" and "python" in cell["metadata"].get("tags", ())
    ]


@pytest.mark.parametrize("lesson", [x for x in LESSONS if x.number != 8], ids=lambda x: x.slug)
def test_a_lesson_with_questions_stores_its_usual_slip_and_then_the_right_answer(lesson):
    marked = [text for source, text in notebook_only(lesson.file) if "question.mark(" in source]
    assert [text[0] for text in marked] == ["✗", "✓"]
    assert all(len(text.splitlines()) > 1 for text in marked)


def test_lessons_1_to_13_each_end_with_an_untried_exercise_of_their_own():
    last = [notebook_only(lesson.file)[-1] for lesson in LESSONS[:13]]
    tasks = {re.search(r"workshop\.(\w+)\.check\(\1\)", source)[1] for source, _ in last}
    assert len(tasks) == 13
    assert all(text.startswith("Not tried yet.") for _, text in last)
