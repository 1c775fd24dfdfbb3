"""The site's pages, and what passes between them and the served app."""

import json
import shutil

import nbformat
from playwright.sync_api import expect

from five_hundred.progress.store import ANSWER
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.links import deal_query, position_query
from five_hundred_widgets.app import LESSONS_FOLDER
from tests.browser.driving import PHONE, Table, choose_rules, from_menu, open_lesson
from tests.browser.storage import answers, store, stored, wait_until
from tests.browser.test_access import assert_accessible, assert_reflows
from tests.browser.test_addresses import walk_through_your_games
from tests.browser.test_analysis import try_a_side_line
from tests.browser.test_digest import copied_after_a_reload
from tests.site.driving import alive, turn
from tests.table.test_analysis import played
from tests.tables import dealt
from tools import solver_work
from tools.file_host import hosting
from tools.long_history import years_of_answers
from tools.servers import FIVE_HUNDRED, running
from tools.site_python import call_in_site

LESSONS = [path for path in sorted(LESSONS_FOLDER.glob("*.ipynb")) if "workshop" not in path.name]
# Follows a link that the page need not have.
FOLLOW = """href => {
  document.querySelector('[data-opened]').remove();
  const link = Object.assign(document.createElement('a'), { href });
  document.querySelector('main').appendChild(link).click();
}"""
NOTE_ANSWERS_SENT = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    window.answersSent += JSON.stringify(message).split('v1/answer/').length - 1;
    post.call(this, message);
  };
}"""


def test_every_page_comes_to_life_in_one_python_and_links_only_to_pages(site, host, visit):
    page = visit(viewport=PHONE)
    page.goto(host.url)
    alive(page).evaluate("window.sameDocument = true")
    for notebook in LESSONS:
        page.evaluate(FOLLOW, f"{notebook.stem}.html")
        title = nbformat.read(notebook, as_version=4).metadata.title
        expect(alive(page)).to_have_title(f"{title} · 500")
        expect(page.locator(".output:not([data-live]), .fh-alarm:not(:empty)")).to_have_count(0)
        links = page.locator("a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
        assert [link for link in links if not (site / link.split("#")[0]).exists()] == []
    assert page.evaluate("window.sameDocument")
    assert len(page.workers) == 1


def test_a_page_turn_sends_python_the_answers_only_if_it_lacks_some(host, visit):
    page = visit(viewport=PHONE)
    page.add_init_script(NOTE_ANSWERS_SENT)
    page.goto(f"{host.url}glossary.html")
    alive(page)

    def sent_on_turning_home():
        page.evaluate("window.answersSent = 0")
        page.evaluate(FOLLOW, "00-home.html")
        alive(page)
        return page.evaluate("window.answersSent")

    def copied():
        with page.expect_download() as download:
            from_menu(page, "Save a copy").click()
        return json.loads(download.value.path().read_text())["answers"].keys()

    # As if by a tab whose news never came, because this one was asleep.
    records = years_of_answers(3)
    store(page, {ANSWER + id: json.dumps(record) for id, record in records.items()})
    assert sent_on_turning_home() == 3
    page.evaluate(FOLLOW, "glossary.html")
    alive(page)
    assert sent_on_turning_home() == 0
    assert copied() == records.keys()

    gone, _ = records.popitem()
    store(page, {ANSWER + gone: None})
    page.evaluate(FOLLOW, "glossary.html")
    alive(page)
    assert sent_on_turning_home() == 0
    assert copied() == records.keys()


def test_the_sites_python_makes_a_digest_and_writes_a_copy_from_it(host, visit):
    page, records = visit(), years_of_answers(600)
    page.goto(host.url + "glossary.html")
    store(page, {ANSWER + id: json.dumps(record) for id, record in records.items()})
    page.goto(host.url)
    wait_until(page, lambda: "v1/answer-digest" in stored(page))
    page.reload()
    assert alive(page).evaluate("fiveHundred.visitor()") == "returning"
    assert copied_after_a_reload(page) == records


def test_a_link_opens_the_analysis_board_and_shares_the_sites_own_address(host, visit):
    page = visit()
    page.goto(f"{host.url}analysis.html?{position_query(BoardPosition(played(), 'S', 5))}")
    assert try_a_side_line(alive(page)).startswith(f"{host.url}analysis.html?")


def test_back_and_forward_keep_the_step_and_each_kind_of_page_is_accessible(host, visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    page.goto(host.url)
    assert_accessible(alive(page))
    turn(page, "Start: Win a trick", "Win a trick")
    heading = page.get_by_role("heading", name="Win a trick")
    expect(heading).to_be_focused()
    expect(heading).to_have_attribute("aria-level", "1")
    Table(page, "show-PlayACard").press("AD")
    assert_accessible(page)
    page.get_by_role("button", name="Skip this step").click()
    expect(page.get_by_text("The highest card of the suit led wins.")).to_be_visible()
    turn(page, "All lessons", "Learn to play 500")
    page.go_back()
    expect(page.get_by_role("heading", name="The suit led wins")).to_be_visible()
    page.go_back()
    expect(heading).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Start: Win a trick")).to_be_visible()
    page.get_by_text("More lessons").scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    turn(page, "Keep score", "Score pad").go_back()
    expect(page).to_have_title("Learn to play 500 · 500")
    assert page.evaluate("scrollY") == scrolled > 0
    for name in ("The rules in full", "Licences"):
        from_menu(alive(page), name).click()
        expect(page.get_by_role("link", name="Back to the lessons")).to_be_visible()
        assert_accessible(page)
        assert_reflows(page)
        page.go_back()


def test_the_reference_pages_and_a_lesson_read_without_javascript(host, visit):
    page = visit(java_script_enabled=False)
    expected = {
        "index": "Cheat sheet",
        "glossary": "One of the two jacks",
        "cheat-sheet": "Extra tricks add nothing",
        "rules": "Misère needs a standing bid of seven",
        "02-trumps-and-bowers": "is the other jack of that colour",
    }
    for name, words in expected.items():
        page.goto(f"{host.url}{name}.html")
        expect(page.get_by_text(words).first).to_be_visible()


def test_copies_links_and_deals_pass_between_the_site_and_the_app(host, visit):
    def saved_copy(page):
        with page.expect_download() as download:
            from_menu(page, "Save a copy").click()
        return download.value.path()

    def load(page, file):
        with page.expect_file_chooser() as chooser:
            from_menu(page, "Load a copy").click()
        chooser.value.set_files(file)
        page.get_by_role("button", name="Mine").click()
        expect(page.get_by_text("Added 1 answer")).to_be_visible()

    def answer(page):
        table = Table(page, "trick-winner")
        table.press(table.board.locator("button.fh-tile").first.get_attribute("data-key"))
        page.get_by_role("link", name="All lessons").click()
        expect(page.get_by_role("link", name="Continue: Win a trick")).to_be_visible()

    def hand(page):
        cards = page.get_by_role("group", name="Your hand").locator("[data-card]")
        expect(cards).to_have_count(10)
        return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    with running([FIVE_HUNDRED]) as server:
        on_site, in_app = visit(), visit()
        on_site.goto(f"{host.url}01-win-a-trick.html")
        answer(alive(on_site))
        answer(open_lesson(in_app, f"{server.url}/voila/render/01-win-a-trick.ipynb"))
        expect(on_site.locator(".output.keeping[data-live]")).to_be_attached()
        from_site, from_app = saved_copy(on_site), saved_copy(in_app)
        load(on_site, from_app)
        load(in_app, from_site)
        assert answers(on_site) == 2
        assert len(json.loads(saved_copy(in_app).read_text())["answers"]) == 2

        choose_rules(on_site, ("Where do you play?", "Quick guide"))
        box = on_site.get_by_label("Link to this page")
        expect(box).to_have_value(f"{host.url}index.html?rules=quick-guide")
        query = deal_query(dealt())
        on_site.goto(f"{host.url}play.html?{query}")
        open_lesson(in_app, f"{server.url}/voila/render/play.ipynb?{query}")
        assert hand(alive(on_site)) == hand(in_app) == set(map(str, dealt().hands["S"]))
        in_app.goto("about:blank")


def test_the_solver_gives_the_same_values_in_the_browser(host, visit):
    page = visit()
    page.goto(f"{host.url}glossary.html")
    values, _ = call_in_site(alive(page), "values_and_seconds(100)")
    assert values == solver_work.values_and_seconds(100)[0]


def test_expert_fetches_the_network_and_chooses_as_it_does_here(host, visit):
    page = visit()
    page.goto(f"{host.url}glossary.html")
    here = solver_work.choices_and_seconds(1, 0.1)
    there = call_in_site(alive(page), "choices_and_seconds(1, 0.1)")
    assert [choice for choice, _, _ in there] == [choice for choice, _, _ in here]


def test_the_first_lesson_does_without_the_network_and_a_table_says_that_it_is_missing(
    site, tmp_path, visit
):
    folder = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("network-*"))
    with hosting(folder) as host:
        page = visit()
        page.goto(f"{host.url}01-win-a-trick.html")
        Table(alive(page), "show-PlayACard").press("AD")
        page.goto(f"{host.url}play.html")
        expect(page.locator("#trouble")).to_contain_text("could not be downloaded")


def test_back_forward_and_a_reload_stay_in_your_games(host, visit):
    page = visit()
    page.goto(f"{host.url}your-games.html")
    walk_through_your_games(alive(page), alive)


def test_a_double_tap_on_a_link_presses_nothing_on_the_next_page(host, visit):
    page = visit(viewport=PHONE)
    page.goto(f"{host.url}glossary.html")
    # The second tap comes as soon as the next lesson is up, and lands on its Next.
    alive(page).evaluate(
        """async () => {
            const tap = (on) => on.dispatchEvent(
                new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
            const link = document.createElement('a');
            link.href = '02-trumps-and-bowers.html';
            tap(document.querySelector('main').appendChild(link));
            while (!document.querySelector('.step')) await new Promise(requestAnimationFrame);
            tap(document.querySelector('.step.current .step-next'));
        }"""
    )
    expect(alive(page)).to_have_title("Trumps and bowers · 500")
    assert "#" not in page.url
