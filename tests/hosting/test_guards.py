"""What a visitor can and cannot do to a class's server. It is our own, on loopback."""

import asyncio
import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlencode

import psutil
import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from five_hundred_widgets.app.passcode import COOKIE
from five_hundred_widgets.app.server import exposure
from tests.browser.driving import Table, ready
from tests.browser.test_access import assert_accessible
from tests.event_loop import run_in_own_loop
from tools.servers import FIVE_HUNDRED, running, survivors
from tools.visitor import XSRF, Visitor

FIRST = "/voila/render/01-win-a-trick.ipynb"


@pytest.fixture(scope="module")
def server():
    with running(
        [FIVE_HUNDRED, "serve", "--base-url", "club/500", "--passcode", "Left Bower"]
    ) as one:
        yield one


def request(server, path, cookie="", form=None):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers = {
        "Cookie": f"_xsrf={XSRF}; {cookie}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    body = form and urlencode({"_xsrf": XSRF, **form})
    connection.request("POST" if form else "GET", f"/club/500{path}", body, headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


@pytest.fixture(scope="module")
def cookie(server):
    cookies = request(server, "/login", form={"passcode": "leftbower"}).headers.get_all(
        "Set-Cookie"
    )
    return next(cookie.split(";")[0] for cookie in cookies if cookie.startswith(COOKIE))


@pytest.fixture
def as_a_learner(server, cookie):
    def run(scenario):
        async def visit():
            visitor = await Visitor(f"{server.url}/club/500", cookie).open(FIRST)
            await scenario(visitor)
            # Whatever was tried, the lesson still works.
            await visitor.press("show-PlayACard", "AD")
            assert visitor.scene("show-PlayACard")["note"]["headline"] == "You win the trick!"
            await visitor.leave()

        run_in_own_loop(visit())

    return run


def test_a_link_leads_through_the_passcode_to_the_lesson(server, visit):
    page = visit()
    page.goto(f"{server.url}/club/500{FIRST}?rules=american")
    for code in ("right bower", " LEFT bower"):
        assert_accessible(page, ["light"])
        page.get_by_label("Class passcode").fill(code)
        page.get_by_role("button", name="Come in").click()
    expect(ready(page).get_by_role("button", name="Rules: American")).to_be_visible()
    table = Table(page, "show-PlayACard")
    table.press("AD")
    expect(table.status).to_contain_text("You win the trick!")
    page.goto("about:blank")
    assert survivors(server.kernels()) == []


def test_without_the_passcode_no_page_opens_and_no_kernel_starts(server):
    before = len(server.kernels())
    for cookie in ("", "five-hundred-class=in"):
        assert "/club/500/login" in request(server, FIRST, cookie).getheader("Location")
    assert json.loads(request(server, "/health").text)["status"] == "ok"
    assert len(server.kernels()) <= before
    elsewhere = request(server, "/login?next=//127.0.0.1:1/", form={"passcode": "left bower"})
    assert elsewhere.getheader("Location") == "/club/500/"


def test_the_passcode_guards_websockets_and_no_route_shows_another_learner(
    server, cookie, as_a_learner
):
    async def scenario(visitor):
        await visitor.press(
            "trick-winner", visitor.scene("trick-winner")["rows"][0]["tiles"][0]["key"]
        )
        assert any("answer" in key for key in visitor.stored)
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(f"ws{visitor.base[4:]}/api/kernels/{visitor.kernel}/channels")
        for path in ("/api/kernels", "/api/sessions", "/api/status", "/health"):
            assert visitor.kernel not in request(server, path, cookie).text
        other = await Visitor(visitor.base, cookie).open(FIRST)
        assert (other.stored, other.scene("trick-winner")["settled"]) == ({}, False)
        await other.leave()

    as_a_learner(scenario)


def test_no_file_outside_the_course_can_be_read(server, cookie, tmp_path):
    (secret := tmp_path / "secret.ipynb").write_text("the answers")
    for route in (
        "render",
        "files",
        "static",
        "labextensions",
        "api/contents",
        "templates/lab/static",
    ):
        for name in (
            "/.." * 12 + str(secret),
            "/%2e%2e" * 12 + str(secret),
            f"/{secret}",
            "/__init__.py",
        ):
            response = request(server, f"/voila/{route}{name}", cookie)
            assert response.status == 404


def test_a_visitor_cannot_run_code_or_make_widgets(as_a_learner, tmp_path):
    async def scenario(visitor):
        await visitor.ask("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')"})
        await visitor.ask(
            "comm_open", {"comm_id": "1", "target_name": "jupyter.widget", "data": {}}
        )
        assert len(visitor.refusals) == 2
        board = visitor.board("show-PlayACard")
        await visitor.ask(
            "comm_msg", {"comm_id": board, "data": {"method": "update", "state": {"scene": {}}}}
        )

    as_a_learner(scenario)
    assert not (tmp_path / "ran").exists()


def test_malformed_oversized_and_endless_messages_are_refused(as_a_learner):
    async def scenario(visitor):
        board = visitor.board("show-PlayACard")
        for nonsense in ([], "AD", {"press": ["AD"], "turn": 0}, {"press": "ZZ", "turn": 0}):
            await visitor.tell(board, nonsense)
            assert "Sorry" in visitor.scene("show-PlayACard")["fault"]
        await visitor.tell(board, {"press": "A" * 8_000_001})
        for junk in (b"\xff" * 40, b"", "text"):
            await visitor.socket.write_message(junk, binary=isinstance(junk, bytes))
        while len(visitor.refusals) < 4:
            await visitor.receive()
        assert "at most 8 MB" in visitor.refusals[0]
        for _ in range(400):
            await visitor.send("comm_info_request", {})
        while "too many" not in visitor.refusals[-1]:
            await visitor.receive()
        await asyncio.sleep(1)
        last = await visitor.send("kernel_info_request", {})
        while (await visitor.receive())[0] != last:
            continue

    as_a_learner(scenario)


@pytest.mark.parametrize("link", ["rules=<b>", "deal=123", "players=7", "seed=" + "x" * 5000])
def test_a_bad_link_is_refused(as_a_learner, link):
    async def scenario(visitor):
        storage = next(
            w for w, s in visitor.widgets.items() if "Storage" in s.get("_anywidget_id", "")
        )
        await visitor.tell(storage, {"stored": {}, "link": link})
        notices = [
            n for s in visitor.widgets.values() for n in s.get("scene", {}).get("notices", ())
        ]
        assert notices[0].startswith("The link that you followed could not be used.")

    as_a_learner(scenario)


def test_guessing_the_passcode_is_slowed(server, cookie):
    statuses = [request(server, "/login", form={"passcode": str(n)}).status for n in range(31)]
    assert (statuses[0], statuses[-1]) == (403, 429)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on open files.")
def test_there_are_sockets_for_300_learners_and_too_few_files_are_reported():
    code = """
import resource, zmq
from five_hundred_widgets.app.kernels import Seats, make_room
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 4096))
make_room(190)
seats = Seats()
sockets = [seats.context.socket(zmq.DEALER) for _ in range(6 * 300)]
print(len(sockets))
make_room(300)
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "1800\n"
    assert "4096 open files, which is enough for 199 learners" in result.stderr


def test_only_an_open_network_gets_a_warning():
    warned = [bool(exposure(ip, "")) for ip in ("127.0.0.1", "::1", "localhost", "0.0.0.0", "")]
    assert warned == [False, False, False, True, True]
    assert not exposure("0.0.0.0", "code")


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_no_kernel_outlives_the_server(how):
    # A test that runs in the background would pass on its deafness to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with running([FIVE_HUNDRED, "serve", "--base-url", "/club/500/"]) as server:
        assert request(server, FIRST).status == 200
        family = psutil.Process(server.process.pid).children(recursive=True)
        assert len(server.kernels()) == 1
        server.process.send_signal(getattr(signal, how))
        assert survivors(family) == []
