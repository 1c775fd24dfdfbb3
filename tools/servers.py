"""Runs a server on loopback for as long as a test or benchmark needs it."""

import os
import re
import socket
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

FIVE_HUNDRED = str(Path(sysconfig.get_path("scripts")) / "five-hundred")


@dataclass(frozen=True)
class Server:
    port: int
    process: "subprocess.Popen[bytes]"
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def teachers_link(self) -> str:
        """The link that `serve --class` prints, once it has."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            if found := re.search(r"(http\S+teacher=\S+)\s", self.log.read_text(errors="replace")):
                return found[1]
            time.sleep(0.05)
        raise RuntimeError("The server printed no teacher's link.")

    def kernels(self) -> list[psutil.Process]:
        found: dict[psutil.Process, int] = {}
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if "ipykernel_launcher" in " ".join(child.cmdline()):
                    found[child] = child.ppid()
        # On Windows a virtual environment's python.exe starts the real one, with the same command.
        pids = {process.pid for process in found}
        return [process for process, parent in found.items() if parent not in pids]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def running(
    command: Sequence[str],
    *,
    port: int | None = None,
    env: Mapping[str, str] | None = None,
    flags: Sequence[str] = ("--no-browser",),
) -> Iterator[Server]:
    """Starts `command` in an empty folder, with empty Jupyter settings and a port added."""
    port = port or free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log = Path(folder) / "server.log"
        own = {
            f"JUPYTER_{kind}_DIR": str(Path(folder) / kind)
            for kind in ("CONFIG", "DATA", "RUNTIME")
        }
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, f"--port={port}", *flags],
                cwd=folder,
                env={**os.environ, **own, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            _wait_for(port, process, log)
            yield Server(port, process, log)
        finally:
            _stop(process)


def _wait_for(port: int, process: "subprocess.Popen[bytes]", log: Path) -> None:
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text(errors='replace')}")


def survivors(processes: Sequence[psutil.Process], seconds: float = 20) -> list[psutil.Process]:
    """Waits for them to end. In a container an orphan can linger as a zombie, which counts."""
    deadline = time.monotonic() + seconds
    while (alive := list(filter(_is_alive, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    return alive


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _stop(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is not None:
        return
    family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
    process.terminate()
    for survivor in survivors(family):
        survivor.kill()
    process.wait()
