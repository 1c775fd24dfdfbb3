import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Event

import pytest
from playwright.sync_api import expect

from five_hundred_widgets.app.command import main
from tests.browser.driving import Table, open_lesson, ready
from tools.servers import FIVE_HUNDRED, running, survivors

FIRST = "/voila/render/01-win-a-trick.ipynb"


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def eventually(condition):
    for _ in range(200):
        if condition():
            return True
        time.sleep(0.1)
    return False


def test_what_a_page_sends_its_kernel_is_compressed(course, visit):
    page = visit()
    page.add_init_script(
        "WebSocket = class extends WebSocket { send(x) { window.sentBy = this; super.send(x) } }"
    )
    open_lesson(page, f"{course.url}/voila/render/glossary.ipynb")
    assert "permessage-deflate" in page.evaluate("sentBy.extensions")


def test_scripts_are_compressed(course):
    assert get(course, "/voila/static/voila.js").getheader("Content-Encoding") == "gzip"


@pytest.mark.parametrize("path", ["/voila/render/nothing.ipynb", "/nothing"])
def test_a_missing_page_leads_home(course, visit, path):
    page = visit()
    assert page.goto(course.url + path).status == 404
    expect(page.get_by_role("link", name="Back to the lessons")).to_be_visible()


def test_a_direct_link_leaves_no_kernel_and_a_dead_one_is_noticed(visit, tmp_path):
    # As deep as macOS's temporary folder, and so too deep for a kernel's sockets.
    (deep := tmp_path / ("x" * 60)).mkdir()
    with running([FIVE_HUNDRED], env={"TMPDIR": str(deep)}) as server:
        page = open_lesson(visit(), server.url + FIRST)
        assert len(server.kernels()) == 1
        page.goto("about:blank")
        assert eventually(lambda: not server.kernels())

        table = Table(open_lesson(page, server.url + FIRST), "show-PlayACard")
        server.kernels()[0].kill()
        table.tile("AD").click()
        with page.expect_navigation():
            page.get_by_role("button", name="Resume").first.click()
        table.press("AD")
        expect(table.status).to_contain_text("You win the trick!")


def test_learners_who_arrive_together_fill_exactly_the_seats_and_leave_with_the_server():
    with running([FIVE_HUNDRED, "serve", "--max-learners", "3"]) as server:
        assert get(server, "/voila/render/nothing.ipynb").status == 404
        with ThreadPoolExecutor(5) as pool:
            statuses = [reply.status for reply in pool.map(get, [server] * 5, [FIRST] * 5)]
        assert sorted(statuses) == [200, 200, 200, 503, 503]
        kernels = server.kernels()
        assert len(kernels) == 3
        if sys.platform != "win32":
            server.process.terminate()
            assert survivors(kernels) == []


def test_on_a_full_server_a_learner_turns_the_page_ahead_of_those_waiting(visit):
    with running([FIVE_HUNDRED, "serve", "--max-learners", "1"]) as server:
        page, statuses, moved = open_lesson(visit(), server.url), set(), Event()

        def knock():
            while not moved.wait(0.02):
                statuses.add(get(server, FIRST).status)

        with ThreadPoolExecutor(1) as pool:
            pool.submit(knock)
            try:
                with page.expect_navigation() as navigation:
                    page.get_by_role("link", name="Start: Win a trick").click()
                assert navigation.value.status == 200
                assert ready(page).reload().status == 200
                # On a slow network the kernel is gone before the next page is asked for.
                kernels = server.kernels()
                ready(page).goto("about:blank")
                assert survivors(kernels) == []
                assert page.goto(server.url + FIRST).status == 200
            finally:
                moved.set()
        assert statuses == {503}
        assert len(server.kernels()) == 1


@pytest.mark.parametrize("how", ["half loaded", "no scripts", "no beforeunload"])
def test_a_seat_is_freed_however_its_page_is_left(course, visit, how):
    before, page = set(course.kernels()), visit()
    if how == "half loaded":
        connection = HTTPConnection("127.0.0.1", course.port, timeout=60)
        connection.request("GET", FIRST)
        connection.close()
    else:
        if how == "no scripts":
            page.route("**/voila.js", lambda route: route.abort())
        else:
            page.add_init_script(
                "addEventListener('beforeunload', e => e.stopImmediatePropagation())"
            )
        page.goto(course.url + FIRST)
    assert eventually(lambda: set(course.kernels()) - before)
    page.goto(f"{course.url}/nothing")
    assert eventually(lambda: set(course.kernels()) <= before)


# The command, with its minutes made into seconds. It culls only while a file exists, so that a
# slow load cannot pass for a vanished page.
HASTY = """
import os
from five_hundred_widgets.app import command, kernels, server
kernels.ABANDONED_SECONDS, server.CULL_SECONDS, server.MINUTE = 1, 1, 1
cull = kernels.Seats.cull_kernel_if_idle
async def cull_if_told(seats, kernel):
    if os.path.exists(os.environ["CULLING"]):
        await cull(seats, kernel)
kernels.Seats.cull_kernel_if_idle = cull_if_told
command.main()
"""


def test_a_vanished_page_loses_its_kernel_and_then_an_idle_one_does(visit, tmp_path):
    culling = tmp_path / "culling"
    command = [sys.executable, "-c", HASTY, "serve", "--idle-minutes=8"]
    with running(command, env={"CULLING": str(culling)}) as server:
        page = open_lesson(visit(), server.url + FIRST)
        table, (idle,) = Table(page, "show-PlayACard"), server.kernels()
        get(server, FIRST)
        table.press("QD")
        culling.touch()
        assert eventually(lambda: server.kernels() == [idle])
        assert survivors([idle], 30) == []
        culling.unlink()
        table.tile("AD").click()
        with page.expect_navigation():
            page.get_by_role("button", name="Resume").first.click()
        table.press("AD")


def test_the_terminal_shows_the_address_and_nothing_alarming(course, visit):
    open_lesson(visit(), course.url).goto("about:blank")
    log = course.log.read_text()
    assert f"{course.url}/" in log
    assert not re.search("Debugger|not trusted|ping_timeout", log)


def test_starting_it_again_opens_the_one_that_is_running(course, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    main(["--port", str(course.port)])
    with pytest.raises(SystemExit, match=r"already running at .* stop it first"):
        main(["--port", str(course.port), "--passcode", "bower"])
    assert opened == [f"{course.url}/"]


def test_a_bad_option_names_the_cause(capsys):
    with pytest.raises(SystemExit):
        main(["--port", "99999"])
    assert "from 1 to 65535" in capsys.readouterr().err
