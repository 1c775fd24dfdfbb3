"""What makes nbval bite: without these, an unrun or stripped notebook would pass."""

import json
import re

import pytest

from five_hundred.teaching.course import EXTRAS, HOME, LESSONS, WORKSHOP
from five_hundred_widgets.app import LESSONS_FOLDER

NOTEBOOKS = sorted(path.name for path in LESSONS_FOLDER.glob("*.ipynb"))


def read(name):
    return json.loads((LESSONS_FOLDER / name).read_text(encoding="utf-8"))


def test_the_folder_holds_the_course():
    assert (
        sorted(
            [
                HOME,
                *WORKSHOP,
                *(lesson.file for lesson in LESSONS),
                *(file for file, _, _ in EXTRAS),
            ]
        )
        == NOTEBOOKS
    )


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_is_saved_executed_and_without_widget_state(name):
    notebook = read(name)
    assert "widgets" not in notebook["metadata"]
    assert "widget-view" not in json.dumps(notebook)
    assert "nbval" not in json.dumps(notebook).lower()
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert all(cell["execution_count"] for cell in code)
    assert all(cell["outputs"] for cell in code) or name in WORKSHOP


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_lesson_is_what_the_course_says(lesson):
    text = "\n".join("".join(cell["source"]) for cell in read(lesson.file)["cells"])
    assert f"Lesson {lesson.number} · {lesson.minutes} minutes\n\n# {lesson.title}\n" in text
    assert tuple(re.findall(r'page\.practise\("(.+)"\)', text)) == lesson.skills
    # Examples are functions, and explorers are classes.
    shown = {name.islower() for name in re.findall(r"page\.show\(\w+\.(\w+)", text)}
    assert not lesson.skills or shown == {True, False}
    assert f"page.onward(after={lesson.number})" in text
