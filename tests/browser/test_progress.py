import json

import pytest
from playwright.sync_api import expect

from five_hundred import Rules
from tests.browser.driving import (
    PHONE,
    Drilling,
    Table,
    choose_rules,
    from_menu,
    open_lesson,
    ready,
    until_stored,
)
from tests.browser.storage import answers, store, stored, wait_for_answers
from tests.formats.test_v1 import SAMPLES
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import falling, knowing

FIRST, HOME = "01-win-a-trick.ipynb", "00-home.ipynb"


def beside(page, name):
    """Another tab of the same browser."""
    return open_lesson(page.context.new_page(), f"{page.url.rsplit('/', 1)[0]}/{name}")


def load(page, file, whose="Mine"):
    page.locator("input[type=file]").set_input_files(file)
    if whose:
        # By keyboard, which is never taken for half of a double press.
        page.get_by_role("button", name=whose).press("Enter")
    return page.locator(".fh-said")


def right(drill, times):
    for _ in range(times):
        list(drill.answer(knowing))
        drill.press("next")


def right_and_stored(drill):
    list(drill.answer(knowing))
    with until_stored(drill.page):
        drill.press("next")


def test_a_reload_returns_to_the_middle_of_the_same_question(lesson):
    page = lesson("03-following-suit.ipynb", viewport=PHONE)
    drill = Drilling(page, "sorting")
    right_and_stored(drill)
    with until_stored(page):
        drill.press(drill.copy.session.question.keys[2])
    before = drill.board.aria_snapshot()
    page.reload()
    ready(page)
    expect(drill.board.locator("[aria-pressed=true]")).to_be_in_viewport()
    assert drill.board.aria_snapshot() == before


def test_two_tabs_add_up_and_another_visitor_sees_none_of_it(lesson):
    page = lesson(FIRST)
    second, home = beside(page, f"{FIRST}?seed=tests"), beside(page, HOME)
    # A tab at the back draws about once a second, and each click waits for it to draw.
    page.bring_to_front()
    right(Drilling(page, "trick-winner"), 5)
    second.bring_to_front()
    right(Drilling(second, "winning-card"), 2)
    home.bring_to_front()
    home.get_by_text("Your skills").click()
    expect(home.locator(".fh-skill").first).to_contain_text("Mastered")
    expect(home.locator(".fh-skill").last.get_by_label("1 of 4 right")).to_be_visible()
    expect(home.get_by_role("link", name="Continue: Win a trick")).to_be_visible()
    assert answers(page) == 7
    expect(lesson(HOME).get_by_role("link", name="Start: Win a trick")).to_be_visible()


@pytest.mark.again
def test_a_server_restart_loses_nothing(visit):
    with running([FIVE_HUNDRED]) as server:
        page = open_lesson(visit(), f"{server.url}/voila/render/{FIRST}?seed=tests")
        drill = Drilling(page, "winning-card")
        right(drill, 1)
        right_and_stored(drill)
        before = drill.board.aria_snapshot()
    resume = page.get_by_role("button", name="Resume")
    resume.click()
    expect(page.get_by_text("not answering yet")).to_be_visible()
    with running([FIVE_HUNDRED], port=server.port):
        with page.expect_navigation():
            resume.click()
        ready(page)
        assert drill.board.aria_snapshot() == before
        right(drill, 1)


def test_a_copy_moves_progress_to_another_browser_and_reset_asks_first(lesson, tmp_path):
    page = lesson(HOME)
    expect(load(page, SAMPLES / "progress.json")).to_contain_text("Added 7 answers and your rules.")
    page.get_by_text("Your skills").click()
    expect(page.get_by_text("Traps that keep catching you")).to_be_visible()
    with page.expect_download() as download:
        from_menu(page, "Save a copy").click()
    download.value.save_as(tmp_path / "copy.json")

    page = lesson(HOME)
    expect(load(page, tmp_path / "copy.json")).to_contain_text("Added 7 answers")
    with (tmp_path / "big.json").open("wb") as big:
        big.truncate(50_001_000)
    expect(load(page, tmp_path / "big.json", "")).to_contain_text("and the limit is 50,000 kB")
    expect(load(page, SAMPLES / "link.txt", "")).to_contain_text("Nothing has changed")
    for answer, left in (("No, keep them", 7), ("Yes, forget them", 0)):
        from_menu(page, "Start again").click()
        expect(page.get_by_text("Forget 7 answers")).to_be_visible()
        page.get_by_role("button", name=answer).click()
        wait_for_answers(page, left)


def test_damaged_and_newer_items_are_reported_and_kept(lesson):
    page = lesson(FIRST)
    items = json.loads((SAMPLES / "browser.json").read_text()) | {"v1/answer/x": "{", "v2/a": "b"}
    store(page, items)
    page.reload()
    expect(page.get_by_text("1 saved item could not be read")).to_be_visible()
    expect(page.get_by_text("saved by a newer version")).to_be_visible()
    right(Drilling(page, "trick-winner"), 1)
    assert items.items() <= stored(page).items()


def test_a_newcomer_keeps_a_links_rules_from_page_to_page_until_they_use_their_own(course, visit):
    page = open_lesson(visit(), f"{course.url}/voila/render/{FIRST}?rules=quick-guide")
    page.get_by_role("link", name="All lessons").click()
    expect(ready(page).get_by_role("button", name="Rules: Quick guide")).to_be_visible()
    page.get_by_role("button", name="Use my own").click()
    expect(page.get_by_role("button", name="Rules: Australian")).to_be_visible()
    page.reload()
    expect(ready(page).get_by_role("button", name="Rules: Australian")).to_be_visible()


def test_house_rules_travel_in_a_link_without_replacing_a_learners_own(lesson):
    teacher = lesson("05-the-bidding-ladder.ipynb")
    auction = Table(teacher, "show-BidForEveryone")
    choose_rules(teacher, ("When can you bid misère?", "At any time"))
    expect(teacher.get_by_role("button", name="Rules: House rules")).to_be_visible()
    auction.press("misere")
    expect(auction.status).to_contain_text("West is next")
    teacher.get_by_role("button", name="Rules: House rules").click()
    teacher.get_by_text("Share these rules").click()
    teacher.get_by_label("Class code").fill("tests")
    link = teacher.get_by_label("Link to this page").input_value()
    assert link.partition("#")[0].endswith("?rules=australian&misere=any-time&seed=tests")

    pupil = lesson(HOME)
    choose_rules(pupil, ("Where do you play?", "Quick guide"))
    expect(pupil.get_by_role("button", name="Rules: Quick guide")).to_be_visible()
    open_lesson(pupil, link)
    Drilling(pupil, "outbidding", Rules(misere="any time")).answer_wrongly_then_rightly()
    pupil.get_by_role("link", name="All lessons").click()
    expect(pupil.get_by_text("Using the rules and questions from your link")).to_be_visible()
    pupil.get_by_role("button", name="Use my own").click()
    expect(pupil.get_by_role("button", name="Rules: Quick guide")).to_be_visible()


def test_a_bad_link_is_shown_as_text(course, visit):
    page = open_lesson(visit(), f"{course.url}/?rules=<img src=x>")
    expect(page.get_by_text("no preset called '<img src=x>'")).to_be_visible()


def test_review_brings_back_the_trap_that_caught_the_learner(lesson):
    page = lesson(FIRST)
    list(Drilling(page, "trick-winner").answer(falling))
    wait_for_answers(page, 1)
    page.get_by_role("link", name="All lessons").click()
    from_menu(ready(page), "Review").click()
    review = Table(ready(page), "review").board
    expect(review).to_contain_text("Which card wins this trick?")
    expect(review).to_contain_text("1 of 12")
