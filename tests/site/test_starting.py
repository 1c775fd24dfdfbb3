"""What a learner sees while Python is on its way, and when it cannot come."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, from_menu
from tests.browser.storage import wait_for_answers
from tests.browser.test_access import assert_accessible
from tests.site.driving import alive, saved_for_offline

LESSON = "01-win-a-trick.html"
# Notes each question that is ever painted.
SEEN = """window.seen = new Set();
const look = () => {
  for (const row of document.querySelectorAll('.step.current .fh-felt'))
    if (row.checkVisibility({ visibilityProperty: true }))
      seen.add([...row.querySelectorAll('[data-card]')].map((card) => card.dataset.card).join(' '));
  requestAnimationFrame(look);
};
look();"""


def hold(host, start):
    host.held[start] = released = threading.Event()
    return released


def after_a_wrong_card_on_home(host, visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    page.goto(host.url)
    trick = Table(page, "home")
    trick.press("AC")
    expect(trick.status).to_contain_text("is not in the suit led")
    return page


def test_a_press_before_any_script_counts_and_the_lesson_can_be_read_meanwhile(host, visit):
    script, python = hold(host, "assets/script"), hold(host, "assets/course")
    page = visit(viewport=PHONE)
    page.goto(host.url + LESSON, wait_until="commit")
    page.get_by_role("button", name="ace of diamonds").click()
    script.set()
    bar = page.get_by_role("progressbar", name="Loading the cards")
    page.wait_for_function("document.getElementById('loading').value > 0.5")
    assert_accessible(page)

    page.get_by_role("button", name="Skip this step").click()
    expect(page.get_by_text("The highest card of the suit led wins.")).to_be_visible()
    Table(page, "show-whole_game").tile("play").click()
    # This question is a newcomer's own, and comes from a seed.
    round = Table(page, "round-winner")
    round.press("QS")
    expect(round.status).to_contain_text("Right")
    round.tile("next").click()
    expect(bar).to_be_visible()
    python.set()
    alive(page)
    expect(bar).to_be_hidden()
    wait_for_answers(page, 1)
    expect(round.board).to_have_attribute("data-heard", "2")
    expect(round.tile("hint")).to_be_visible()
    expect(Table(page, "show-PlayACard").status).to_contain_text("You win the trick!")
    expect(Table(page, "show-whole_game").board).to_contain_text("1. Deal")


def test_homes_trick_is_marked_with_no_python_and_recorded_after_the_page_is_left(host, visit):
    python = hold(host, "assets/course")
    page = after_a_wrong_card_on_home(host, visit)
    page.get_by_role("link", name="Continue: Win a trick").click()
    expect(page).to_have_title("Win a trick · 500")
    example = Table(page, "show-PlayACard")
    example.press("QD")
    expect(example.status).to_contain_text("North wins the trick.")
    example.press("AD")
    expect(example.status).to_contain_text("You win the trick!")
    # It has been answered, so it is not asked again.
    expect(page.locator('.output[data-name="round-winner"]')).to_be_empty()

    python.set()
    wait_for_answers(alive(page), 1)
    expect(page.locator(".output:not([data-live])")).to_have_count(0)
    expect(example.status).to_contain_text("You win the trick!")
    round = Table(page, "round-winner")
    expect(round.board.get_by_role("img", name="0 of 2 right")).to_be_visible()
    cards = round.board.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
    assert cards != ["QS", "6H", "AC", "5S"]


@pytest.mark.parametrize("turns_the_page", [False, True])
def test_an_answer_marked_with_no_python_survives_a_reload(host, visit, turns_the_page):
    python = hold(host, "assets/course")
    page = after_a_wrong_card_on_home(host, visit)
    if turns_the_page:
        page.get_by_role("link", name="Continue: Win a trick").click()
        expect(page).to_have_title("Win a trick · 500")
    page.add_init_script(SEEN)
    page.reload()
    page.reload()
    python.set()
    wait_for_answers(alive(page), 1)
    if turns_the_page:
        assert "QS 6H AC 5S" not in page.evaluate("[...seen]")
    # It is recorded once.
    page.goto(host.url + LESSON)
    wait_for_answers(alive(page), 1)
    board = Table(page, "round-winner").board
    expect(board.get_by_role("img", name="0 of 2 right", include_hidden=True)).to_be_attached()


def test_an_answer_is_kept_through_a_failed_download_as_the_page_says(host, visit):
    host.missing = ("assets/course",)
    page = visit(viewport=PHONE, reduced_motion="reduce")
    page.goto(host.url)
    expect(page.locator("#trouble:visible")).to_contain_text("Your answers are kept.")
    Table(page, "home").press("AC")
    page.reload()
    expect(page.locator("#trouble:visible")).to_contain_text("Your answers are kept.")
    host.missing = ()
    page.get_by_role("button", name="Try again").click()
    wait_for_answers(alive(page), 1)


def test_only_home_and_the_first_lesson_hold_answers(site):
    holding = {page.stem for page in site.glob("*.html") if '"markings"' in page.read_text("utf-8")}
    assert holding == {"index", "00-home", "01-win-a-trick"}


def test_a_returning_learner_sees_no_question_but_their_own(host, visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    page.goto(f"{host.url}{LESSON}#trick-winner")
    drill = Table(alive(page), "trick-winner")
    cards = "cards => cards.map(card => card.dataset.card).join(' ')"
    newcomers = drill.board.locator(".fh-felt [data-card]").evaluate_all(cards)
    drill.press(drill.board.locator("button.fh-tile").first.get_attribute("data-key"))
    drill.press("next")
    own = drill.board.locator(".fh-felt [data-card]").evaluate_all(cards)
    assert own != newcomers
    page.add_init_script(SEEN)
    page.evaluate("localStorage.setItem('five-hundred-site-rules:/club/500/', 'american')")
    page.reload()
    expect(page.get_by_text("This site’s rules have changed.")).to_be_visible()
    alive(page).wait_for_function("seen.size")
    assert page.evaluate("[...seen]") == [own]


def test_a_link_with_other_rules_shows_nothing_of_the_usual_ones(host, visit):
    python = hold(host, "assets/course")
    page = visit()
    page.goto(f"{host.url}cheat-sheet.html?misere=never")
    expect(page.get_by_role("heading", name="Cheat sheet")).to_be_visible()
    expect(page.get_by_text("Print this sheet")).to_be_hidden()
    expect(page.get_by_role("button", name="Rules:")).to_be_hidden()
    python.set()
    expect(alive(page).get_by_role("button", name="Rules: House rules")).to_be_visible()
    expect(page.locator(".fh-paper")).not_to_contain_text("Misère")


@pytest.mark.parametrize("missing", ["script", "worker", "runtime", "wasm", "standard", "course"])
def test_a_failed_download_is_said_plainly(host, visit, missing):
    host.missing = (f"assets/{missing}",)
    page = visit()
    page.goto(host.url + LESSON)
    expect(page.locator("#trouble:visible")).to_contain_text("could not be downloaded")


def test_a_wrong_file_type_is_named_and_trying_again_mends_it(host, visit):
    host.types[".js"] = "text/plain"
    page = visit()
    page.goto(host.url + LESSON)
    expect(page.locator("#trouble:visible")).to_contain_text("wrong file type")
    assert_accessible(page, ["light"])
    # The browser has kept the wrong answer, and must not use it again.
    host.types[".js"] = "text/javascript"
    page.get_by_role("button", name="Try again").click()
    alive(page)


def test_an_old_browser_is_told_so(host, visit):
    page = visit()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.url + LESSON)
    expect(page.locator("#trouble:visible")).to_contain_text("This browser is too old")


def test_a_stalled_download_is_said_and_the_message_goes_when_it_moves(host, visit):
    wasm = hold(host, "assets/wasm")
    page = visit()
    page.clock.install()
    page.goto(host.url + LESSON)
    # Only the standard library can arrive, and the bar is 85% downloads.
    page.wait_for_function(
        """() => {
          const { wasm, standard, course } = JSON.parse(
            document.getElementById('page-data').textContent).assets;
          const share = standard.size / (wasm.size + standard.size + course.size);
          return document.getElementById('loading').value > 0.849 * share;
        }""",
        polling=50,
    )
    page.wait_for_timeout(500)
    page.clock.run_for(31_000)
    expect(page.locator("#trouble:visible")).to_contain_text("taking a long time")
    wasm.set()
    expect(page.locator("#trouble")).to_be_hidden()


def test_with_storage_blocked_the_lessons_work_and_both_losses_are_said(host, visit):
    page = visit()
    page.add_init_script(
        """const refuse = () => { throw new DOMException('', 'SecurityError'); };
           for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches'])
             Object.defineProperty(window, name, { get: refuse });
           Object.defineProperty(navigator, 'serviceWorker', { get: refuse });"""
    )
    page.goto(host.url)
    expect(alive(page).get_by_text("answers last only while this page is open")).to_be_visible()
    expect(page.locator("#offline")).to_contain_text("cannot be saved for offline use")
    expect(from_menu(page, "Try again")).to_be_visible()


def test_saving_for_offline_use_can_be_tried_again_and_an_emptied_cache_is_refilled(host, visit):
    host.missing = ("puzzles",)
    page = visit()
    page.goto(host.url)
    expect(alive(page).locator("#offline")).to_contain_text("could not be saved")
    host.missing = ()
    from_menu(page, "Try again").click()
    saved_for_offline(page)

    empty = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"
    host.missing = ("puzzles",)
    page.evaluate(empty)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#offline")).to_contain_text("could not be saved")

    host.missing = ()
    page.evaluate(empty)
    page.reload()
    saved_for_offline(page)
    host.is_running = False
    page.goto(f"{host.url}puzzles.html")
    expect(alive(page).locator(".fh-board")).to_be_visible()
