"""A kernel's life on the server, and the limits of systems that are simulated here."""

import asyncio
import sys
import time
from types import SimpleNamespace

import pytest
import zmq
import zmq.asyncio
from jupyter_client.session import Session
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from five_hundred import SetupError
from five_hundred_widgets.app import kernels
from five_hundred_widgets.app.kernel_client import WakefulClient
from five_hundred_widgets.app.kernels import Booking, OwnPython, Seats, make_room
from tests.event_loop import run_in_own_loop
from tools.servers import running
from tools.visitor import Visitor


def test_the_culler_leaves_a_starting_kernel_and_one_that_has_gone(tmp_path, monkeypatch):
    async def scenario():
        seats = Seats(kernel_spec_manager=OwnPython(), connection_dir=str(tmp_path))
        listed, culled = asyncio.Event(), asyncio.Event()
        start = ServerKernelManager.start_kernel

        async def start_slowly(kernel, **keywords):
            await start(kernel, **keywords)
            # As Jupyter lists it, a moment before giving it a time of last activity.
            seats._kernels[kernel.kernel_id] = kernel
            listed.set()
            await culled.wait()

        monkeypatch.setattr(ServerKernelManager, "start_kernel", start_slowly)
        booking = Booking("ann")
        assert await seats.reserve(booking)
        starting = asyncio.create_task(seats.start_kernel())
        await asyncio.wait_for(listed.wait(), 60)
        (kernel,) = seats.list_kernel_ids()
        try:
            await seats.cull_kernel_if_idle(kernel)
        finally:
            culled.set()
            await starting
            # A learner who leaves during the load keeps the kernel until the page has been sent.
            await seats.leave(kernel)
            kept = kernel in seats
            await seats.release(booking)
        assert (kept, kernel in seats) == (True, False)
        await seats.cull_kernel_if_idle(kernel)

    run_in_own_loop(scenario())


# The command as on Windows, which has neither fork nor a folder for Unix sockets.
OVER_TCP = """
from five_hundred_widgets.app import command, server
server._socket_folder = lambda: None
command.main()
"""


def test_over_tcp_a_lesson_works_and_the_terminal_has_no_warning():
    async def scenario(url):
        visitor = await Visitor(url).open("/voila/render/01-win-a-trick.ipynb")
        await visitor.press("show-PlayACard", "AD")
        assert visitor.scene("show-PlayACard")["note"]["headline"] == "You win the trick!"
        await visitor.leave()

    with running([sys.executable, "-c", OVER_TCP]) as server:
        run_in_own_loop(scenario(server.url))
        assert "WARNING" not in server.log.read_text(errors="replace")


def test_windows_takes_a_class_of_40_and_refuses_more(monkeypatch):
    monkeypatch.setattr(kernels, "sys", SimpleNamespace(platform="win32"))
    make_room(40)
    with pytest.raises(SetupError, match="On Windows one server has room for 40 learners"):
        make_room(41)


def test_with_no_hard_limit_on_files_the_advice_is_to_raise_the_soft_one(monkeypatch):
    resource = pytest.importorskip("resource", reason="Windows has no limit on open files.")
    limits = [(256, resource.RLIM_INFINITY)]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: limits.append(new))
    with pytest.raises(SetupError, match=r"enough for 507 learners.*`ulimit -n 12100`"):
        make_room(600)
    limits.append((12_100, resource.RLIM_INFINITY))
    make_room(600)
    assert limits[-1] == (12_100, resource.RLIM_INFINITY)


def test_a_cells_reply_is_noticed_although_a_message_was_sent_as_it_came():
    async def scenario():
        session = Session()
        with (
            zmq.asyncio.Context() as context,
            context.socket(zmq.PAIR) as ours,
            context.socket(zmq.PAIR) as kernels,
        ):
            kernels.bind("inproc://shell")
            ours.connect("inproc://shell")
            channel = WakefulClient().shell_channel_class(ours, session)
            reply = asyncio.ensure_future(channel.get_msg())
            await asyncio.sleep(0.05)
            session.send(kernels, "execute_reply", {})
            # The loop must not see it come, and ZeroMQ reads its signals at most every millisecond.
            time.sleep(0.05)
            channel.send(session.msg("comm_msg", {}))
            return await asyncio.wait_for(reply, 5)

    assert run_in_own_loop(scenario())["msg_type"] == "execute_reply"
