"""What the teacher is told is true, and is the same wherever they read it."""

from five_hundred.classroom.standing import Stage, standing_of
from five_hundred.teaching.course import TEST_LESSON
from five_hundred_widgets import Page
from tests.classroom.simulated_class import (
    blocks_on,
    click,
    drop,
    file_of,
    opened,
    press,
    teacher_of,
    with_answers,
    words_in,
)
from tools.simulated import knowing, sit
from tools.sitting import Sitting


def test_the_big_test_begins_its_own_lesson_and_no_other():
    page = opened(lambda page: page.quiz("test"))
    for _ in range(3):
        list(sit(Sitting(page.screens.top), knowing))
        page.screens.press("next")
    standing = standing_of(page.visit.learner)
    touched = {page: stage for page, stage in standing.stages.items() if stage != Stage.UNTOUCHED}
    assert (standing.answers, touched) == (3, {TEST_LESSON.file: Stage.NOW})


def test_the_spreadsheet_has_the_words_of_the_grid(monkeypatch):
    teacher, files = opened(Page.classroom, link="rules=minnesota"), []
    monkeypatch.setattr(teacher.visit, "download", files.append)
    drop(teacher, "a.json", file_of(with_answers(), "Kitty"))
    (grid,) = blocks_on(click(teacher, "CSV"), "grid")
    headings, row = files[0].text.splitlines()
    assert headings.split(",")[5:] == grid["details"]["headings"]
    assert ("7 Widow" in headings, row.split(",")[0]) == (True, "Kitty")


def test_a_link_that_has_been_changed_says_where_the_new_one_is(file):
    old = teacher_of(file)
    click(teacher_of(file), "See the class", "Change the teacher’s link", "Yes, change it")
    (alarm,) = blocks_on(press(old, "go"), "alarm")
    assert "only the new one works. The server prints the latest" in words_in(alarm)
