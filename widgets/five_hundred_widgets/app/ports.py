"""A busy port. A browser keeps progress by address, so the course never moves to another."""

import errno
import json
import webbrowser
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from tornado.netutil import bind_sockets

from five_hundred import SetupError

USUAL_PORT = 8866
ANSWER_SECONDS = 2


def is_busy(ip: str, port: int) -> bool:
    """Whether something is listening there already. Any other trouble is raised."""
    try:
        for socket in bind_sockets(port, ip):
            socket.close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return True
        raise SetupError(f"Cannot listen on {ip}, port {port}: {error.strerror}.") from None
    return False


def is_the_course(host: str, port: int, base_url: str) -> bool:
    """Whether what listens there answers as `Health` does."""
    try:
        with closing(HTTPConnection(host, port, timeout=ANSWER_SECONDS)) as connection:
            connection.request("GET", f"{base_url}health")
            health = json.loads(connection.getresponse().read(1000))
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(health, dict) and health.keys() >= {"status", "learners", "seats"}


def port_taken(port: int) -> SetupError:
    """The refusal, when another program has the port."""
    return SetupError(
        f"Another program is using port {port}. Stop it, and try again.\n"
        "Or choose another port with --port. A browser keeps progress by address, so any that was "
        f"made on port {port} will not show there until you load a saved copy."
    )


def use_running(url: str, *, browser: bool) -> None:
    """Sends the learner to the course that is running already."""
    print(f"The course is already running at {url}", flush=True)
    if browser:
        webbrowser.open(url)
