"""A teacher and a learner on one server, behind a path and a passcode."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready
from tests.browser.test_access import assert_accessible
from tests.classroom.own_notebook import write_own_notebook
from tests.classroom.simulated_class import after_lessons, file_of
from tools.servers import FIVE_HUNDRED, running

NICKNAME = "<img src=x> **Emu**"


def come_in(page, link):
    page.goto(link)
    for passcode in ("wrong", "bower"):
        assert "teacher" not in page.url
        page.get_by_label("Class passcode").fill(passcode)
        page.get_by_role("button", name="Come in").click()
    return ready(page)


def test_a_lesson_from_the_first_join_to_the_printed_worksheet(visit, tmp_path):
    write_own_notebook(tmp_path / "own" / "Week 1.ipynb")
    command = [FIVE_HUNDRED, "serve", "--class", str(tmp_path / "Club.db"), "--base-url=/500/"]
    with running([*command, "--passcode=bower", "--notebooks", str(tmp_path / "own")]) as server:
        teacher = come_in(visit(), server.teachers_link())
        expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
        expect(teacher).not_to_have_url(re.compile("teacher="))
        key = server.teachers_link().partition("teacher=")[2]
        assert key not in str(teacher.evaluate("navigation.entries().map(entry => entry.url)"))
        assert teacher.request.get(f"{server.url}/500/nowhere?teacher={key}").status == 404
        link = teacher.locator(".fh-doc-join strong").inner_text()
        assert link == f"{server.url}/500/join"

        learner = come_in(visit(viewport=PHONE), link)
        Table(learner, "my-class").press("join", {"nickname": NICKNAME})
        expect(learner.get_by_role("link", name=f"Not {NICKNAME}?", exact=True)).to_be_visible()
        assert_accessible(learner, ["light"])
        expect(teacher.get_by_text("1 joined")).to_be_visible()
        teacher.get_by_role("button", name="See the class").click()
        learner.get_by_role("link", name="500: home").click()
        learner.get_by_role("link", name="Ann's <b> week").click()
        Table(learner, "question-1").press("AH")
        expect(teacher.get_by_text("“The left bower keeps its printed suit”")).to_be_visible()
        assert_accessible(teacher)

        teacher.get_by_role("button", name=NICKNAME).click()
        expect(teacher.get_by_role("img", name="ace of hearts, Chosen")).to_be_visible()
        teacher.get_by_role("button", name="Show", exact=True).click()
        teacher.get_by_role("button", name="Show the answer").click()
        expect(teacher.get_by_text("The left bower is a trump too.")).to_be_visible()
        teacher.reload()
        expect(teacher.get_by_text("The left bower is a trump too.")).to_be_visible()
        teacher.go_back()
        expect(teacher.get_by_label("Nickname")).to_have_value(NICKNAME)

        teacher.get_by_role("button", name="Back to the class").click()
        teacher.get_by_role("button", name="Set work").click()
        teacher.get_by_label("The same deals for all").check()
        assert_accessible(teacher)
        teacher.get_by_role("button", name="Set it").dblclick()
        expect(teacher.get_by_role("rowheader", name=NICKNAME)).to_be_visible()
        learner.goto(link)
        learner.get_by_role("button", name="Play 3 deals").click()
        expect(learner.get_by_text("Deal 1 of 3")).to_be_visible()

        teacher.reload()
        expect(teacher.get_by_role("rowheader", name=NICKNAME)).to_be_visible()
        teacher.go_back()
        expect(teacher.get_by_role("heading", name="Club · 1 joined")).to_be_visible()
        expect(teacher.get_by_role("button", name="Play 3 deals")).to_have_count(1)
        files = {"bilby.json": file_of(after_lessons(1), "Bilby"), "photo.jpg": b"\xff\xd8"}
        teacher.locator(".fh-classroom input[type=file]").set_input_files(
            [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
        )
        expect(teacher.get_by_text("photo.jpg was skipped")).to_be_visible()
        with teacher.expect_download() as download:
            teacher.get_by_role("button", name="CSV").click()
        assert "\nBilby," in download.value.path().read_text(encoding="utf-8")

        teacher.get_by_role("button", name="Worksheet").click()
        # Its questions are the tallest.
        teacher.get_by_role("combobox").select_option("11")
        expect(teacher.get_by_role("heading", name="Answers. 500, lesson 11")).to_be_visible()
        assert len(re.findall(rb"/Type\s*/Page\b", teacher.pdf(format="A4"))) == 2
        entries = str(teacher.evaluate("navigation.entries().map(entry => entry.url)"))
        assert (key in entries, "Emu" in entries) == (False, False)
        for page in (teacher, learner):
            page.goto("about:blank")
        # Only where it is printed for the teacher.
        assert server.log.read_text(errors="replace").count(key) == 1
