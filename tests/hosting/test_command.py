"""A busy port, and output that is not going to a modern terminal."""

import io
import os
import subprocess
import sys

import pytest

from five_hundred_widgets.app import server
from five_hundred_widgets.app.command import main
from five_hundred_widgets.app.output import keep_suits
from tools.file_host import hosting
from tools.servers import FIVE_HUNDRED


@pytest.fixture
def busy_port(tmp_path):
    with hosting(tmp_path) as host:
        yield host.server_port


def test_the_course_does_not_move_from_a_port_that_another_program_has(busy_port, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", busy_port)
    with pytest.raises(SystemExit, match=f"Another program is using port {busy_port}"):
        main([])


def test_nor_does_jupyterlab(busy_port, tmp_path):
    own = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    env = os.environ | own | {"JUPYTER_PORT": str(busy_port)}
    command = [FIVE_HUNDRED, "lab", tmp_path / "lessons", "--no-browser"]
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 1
    assert f"Another program is using port {busy_port}" in done.stderr


def print_to(monkeypatch, *, terminal):
    """What reaches a file or terminal whose encoding is that of an English Windows."""
    streams = [io.TextIOWrapper(io.BytesIO(), "cp1252") for _ in range(2)]
    for name, stream in zip(("stdout", "stderr"), streams, strict=True):
        stream.isatty = lambda: terminal
        monkeypatch.setattr(sys, name, stream)
    keep_suits()
    for stream in streams:
        print("A♠ 7♥ misère −40", end="", file=stream, flush=True)
    return {stream.buffer.getvalue() for stream in streams}


def test_a_file_gets_utf_8_and_an_old_terminal_gets_letters(monkeypatch):
    assert print_to(monkeypatch, terminal=False) == {"A♠ 7♥ misère −40".encode()}
    assert print_to(monkeypatch, terminal=True) == {"AS 7H misère -40".encode("cp1252")}


def test_redirected_advice_keeps_its_suits():
    command = [FIVE_HUNDRED, "advise", "JK JH JD AH 9H 7H AS 7S 8C 9D", "--players", "3"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "♥" in said.decode()
