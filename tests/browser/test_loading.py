"""Each way in which a page has failed to come to life, forced to happen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Drilling, Table, open_lesson, ready
from tests.browser.storage import wait_for_answers
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import knowing
from tools.slow_link import slow_link

FIRST = "/voila/render/01-win-a-trick.ipynb?seed=tests"

STALL = "const stall = () => { for (const end = Date.now() + 2100; Date.now() < end; ); };"
RACES = {
    "models arrive during the renderer's last sleep": f"""{{ {STALL}
        window.WebSocket = class extends WebSocket {{
            constructor(...details) {{
                super(...details);
                this.addEventListener('message', ({{ data }}) => {{
                    const text = typeof data === 'string' ? data : new TextDecoder().decode(data);
                    if (text.includes('update_states')) stall();
                }});
            }}
        }}; }}""",
    "a model is slow to start": f"""{{ {STALL}
        const make = URL.createObjectURL;
        URL.createObjectURL = (blob) => {{
            URL.createObjectURL = make;
            stall();
            return make(blob);
        }}; }}""",
    "Safari 16": """delete AbortSignal.any; delete Element.prototype.checkVisibility;
        delete Promise.withResolvers; delete Object.groupBy; delete Array.fromAsync;
        delete URL.canParse; delete URL.parse; delete window.requestIdleCallback;""",
}
# Cuts the page's ten seconds of patience to two, on a tab's first load only.
IMPATIENT = """if (performance.getEntriesByType('navigation')[0]?.type !== 'reload') {
    const wait = setTimeout;
    window.setTimeout = (f, ms, ...rest) => wait(f, f.name === 'speak' ? ms / 5 : ms, ...rest);
}"""


def wins_a_trick(page):
    table = Table(ready(page), "show-PlayACard")
    table.press("AD")
    expect(table.status).to_contain_text("You win the trick!")


def try_again(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()


@pytest.mark.parametrize("race", RACES)
def test_a_page_comes_to_life_in_spite_of(course, visit, race):
    page = visit()
    page.add_init_script(RACES[race])
    wins_a_trick(open_lesson(page, course.url + FIRST))
    expect(page.locator(".fh-lost")).to_have_count(0)


def test_the_opening_state_is_small_and_the_library_is_fetched_once(course, visit):
    page, sizes = visit(), []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: sizes.append(len(data))))
    open_lesson(page, course.url + FIRST)
    # The panels and the house-rule questions fit in this. Scripts or art would not.
    assert max(sizes) < 35_000
    ready(open_lesson(page, course.url))
    fetched = page.evaluate(
        """performance.getEntriesByType('resource')
           .filter(entry => entry.name.includes('/library/')).map(entry => entry.transferSize)"""
    )
    assert set(fetched) == {0}


def test_a_page_whose_scripts_never_come_says_so_and_one_press_mends_it(course, visit):
    page = visit(viewport=PHONE)
    page.route("**/voila.js", lambda route: route.abort(), times=1)
    page.goto(course.url + FIRST)
    expect(page.get_by_role("alert")).to_contain_text("have not loaded", timeout=15_000)
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()
    try_again(page)
    wins_a_trick(page)


def test_a_kernel_that_dies_or_a_server_that_stops_during_the_load_is_reported(visit):
    def stuck_halfway(server):
        page, held = visit(), []
        page.add_init_script(IMPATIENT)
        page.route("**/voila.js", lambda route: held.append(route), times=1)
        with page.expect_request("**/voila.js"):
            page.goto(server.url + FIRST, wait_until="domcontentloaded")
        while not held:
            page.wait_for_timeout(20)
        return page, held

    with running([FIVE_HUNDRED]) as server:
        orphan, held = stuck_halfway(server)
        server.kernels()[0].kill()
        held[0].continue_()
        stranded, held = stuck_halfway(server)
        expect(orphan.locator(".fh-lost")).to_contain_text("Your answers are kept")
        with orphan.expect_navigation():
            orphan.locator(".fh-lost").get_by_role("button").click()
        wins_a_trick(orphan)
    held[0].continue_()
    stranded.get_by_role("button", name="Try again").click()
    expect(stranded.get_by_role("alert")).to_contain_text("not answering")
    with running([FIVE_HUNDRED], port=server.port):
        try_again(stranded)
        wins_a_trick(stranded)


@pytest.mark.parametrize("lost", ["up", "down"])
def test_an_answer_lost_in_a_network_cut_counts_once_and_is_stored(course, visit, lost):
    with slow_link(course.port) as link:
        page = open_lesson(visit(), link.url + FIRST)
        drill = Drilling(page, "trick-winner")
        ((key,),) = drill.copy.session.question.answers()
        link.lose(lost)
        drill.tile(key).click()
        drill.copy.press(key, {})
        page.wait_for_timeout(300)
        expect(drill.tile(key)).to_have_css("outline-style", "dashed")
        link.cut(2)
        # The library alone would wait ten seconds at the least.
        expect(drill.status).to_contain_text("Right", timeout=9_500)
        wait_for_answers(page, 1)
        drill.press("next")
        list(drill.answer(knowing))
        wait_for_answers(page, 2)
        expect(page.locator(".fh-lost")).to_have_count(0)
        page.goto("about:blank")


def test_a_page_that_has_lost_its_kernel_says_so_once(course, visit):
    before = set(course.kernels())
    page = open_lesson(visit(viewport={"width": 1100, "height": 3000}), course.url + FIRST)
    table = Table(page, "show-PlayACard")
    (kernel,) = set(course.kernels()) - before
    kernel.kill()
    table.tile("AD").click()
    expect(page.get_by_text(re.compile("lost touch"))).to_have_count(1)
    expect(page.get_by_role("button", name="Resume")).to_have_count(1)


def test_the_browser_is_asked_to_keep_our_storage_once_there_is_an_answer(course, visit):
    page = visit()
    page.add_init_script(
        "window.asked = 0; Object(navigator.storage).persist = async () => ++asked"
    )
    drill = Drilling(open_lesson(page, course.url + FIRST), "trick-winner")
    assert page.evaluate("asked") == 0
    list(drill.answer(knowing))
    drill.press("next")
    page.wait_for_function("asked === 1")
