import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from five_hundred_widgets.app.command import main
from tests.browser.driving import Table, open_lesson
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


def test_it_listens_on_loopback_and_compresses(course):
    assert "http://127.0.0.1:" in course.log.read_text()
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


def test_a_bad_option_names_the_cause(capsys):
    with pytest.raises(SystemExit):
        main(["--port", "99999"])
    assert "from 1 to 65535" in capsys.readouterr().err
