"""The course as a Voilà app."""

import logging
import os
import re
import signal
import sys
import tempfile
import webbrowser
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import zmq
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.utils import url_path_join
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from five_hundred import SetupError
from five_hundred.teaching.course import HOME, MY_CLASS
from five_hundred_widgets.app import forking, use_our_jupyter_folder
from five_hundred_widgets.app.class_hosting import (
    EVERYWHERE,
    HostedClass,
    hosting_class,
    web_address,
)
from five_hundred_widgets.app.extra_notebooks import course_with
from five_hundred_widgets.app.handlers import (
    Goodbye,
    Health,
    LessonHandler,
    LibraryFile,
    Scripts,
    before_launch,
    with_library_address,
)
from five_hundred_widgets.app.kernel_client import WakefulClient
from five_hundred_widgets.app.kernels import OwnPython, Seats, make_room
from five_hundred_widgets.app.passcode import Passcode
from five_hundred_widgets.app.ports import (
    USUAL_PORT,
    is_busy,
    is_the_course,
    port_taken,
    use_running,
)
from five_hundred_widgets.app.sockets import LARGEST_MESSAGE, LessonSocket
from five_hundred_widgets.app.template_page import NoSuchPage
from five_hundred_widgets.classroom import CLASS_SETTING
from five_hundred_widgets.classroom.invitation import JOIN_PATH, is_loopback
from five_hundred_widgets.library import ADDRESS_SETTING

EXTENSIONS = [
    "anywidget",
    "five-hundred",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
MINUTE, CULL_SECONDS = 60, 30
# A closed terminal, Ctrl-\ and Ctrl-Break. Voilà sees only to Ctrl-C and SIGTERM.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGQUIT", "SIGBREAK")]
# Of Voilà's own routes, only these are served: three of them by our subclasses of its handlers.
SUBCLASSES = (LessonHandler, LessonSocket, Goodbye)
KEPT = {KernelHandler: KernelHandler} | {ours.__base__: ours for ours in SUBCLASSES}


@dataclass(frozen=True)
class Hosting:
    """The options of `five-hundred serve`."""

    ip: str = "127.0.0.1"
    port: int | None = None
    base_url: str = "/"
    passcode: str = ""
    max_learners: int = 40
    idle_minutes: int = 120
    browser: bool = True
    hub: bool = False
    class_file: Path | None = None
    notebooks: Path | None = None

    @property
    def is_usual(self) -> bool:
        """Whether they say no more than where to open it, so that a running server would do."""
        return self == Hosting(port=self.port, base_url=self.base_url, browser=self.browser)


class Course(Voila):  # type: ignore[misc]
    """Voilà, with only the routes that the course needs."""

    hosted_class: HostedClass | None = None
    wants_browser = False

    def init_settings(self) -> dict[str, Any]:
        # Voilà applies `tornado_settings` too late for these. Beyond the size here, the socket is
        # closed without the message being read.
        return {
            **super().init_settings(),
            "compress_response": True,
            # Every page is sent all of the learner's answers, which shrink to an eighth.
            "websocket_compression_options": {},
            "websocket_max_message_size": 2 * LARGEST_MESSAGE,
            "xsrf_cookie_kwargs": {"path": self.base_url},
            "voila": self,
        }

    def init_handlers(self) -> list[tuple[Any, ...]]:
        def under(*parts: str) -> str:
            return url_path_join(self.base_url, *parts)

        home = {"url": under("voila/render", HOME), "permanent": False}
        join = {"url": under("voila/render", MY_CLASS), "permanent": False}
        logins = (
            self.identity_provider.get_handlers() if self.identity_provider.auth_enabled else []
        )
        return [
            *(
                (route, KEPT[kind], *rest)
                for route, kind, *rest in super().init_handlers()
                if kind in KEPT
            ),
            *((under(route), *rest) for route, *rest in logins),
            (under("voila/static/(.*)"), Scripts, {"folders": tuple(self.static_paths)}),
            (
                under("voila/labextensions/(.*)"),
                Scripts,
                {"folders": tuple(self.labextensions_path)},
            ),
            (re.escape(under(LibraryFile.path())), LibraryFile),
            (under("health"), Health),
            (under(JOIN_PATH), RedirectHandler, join),
            (f"{self.base_url}?", RedirectHandler, home),
            (".*", NoSuchPage),
        ]

    def launch_browser(self) -> None:
        url = web_address(
            "127.0.0.1" if self.ip in EVERYWHERE else self.ip, self.port, self.base_url
        )
        if self.hosted_class:
            print(self.hosted_class.announce(self.ip, self.port, self.base_url), flush=True)
            url = self.hosted_class.teachers_link(url)
        if self.wants_browser:
            # Voilà opens a temporary file that redirects, which sandboxed browsers cannot read.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _worth_showing(record: logging.LogRecord) -> bool:
    """Leaves a teacher's terminal with the address, and with what has really gone wrong."""
    message = record.getMessage()
    if record.levelno < logging.WARNING:
        return any(words in message for words in ("is running at", "already in use"))
    # The lessons' stored outputs are never shown, and Jupyter does its own pinging.
    return not any(words in message for words in ("is not trusted", "websocket_ping_timeout"))


def _socket_folder() -> str | None:
    """A socket's path has room for about 100 bytes, which macOS's temporary folder overruns."""
    if sys.platform == "win32":
        return None
    folders = (tempfile.gettempdir(), "/tmp")
    return next((f for f in folders if len(os.fsencode(f)) < 30 and os.access(f, os.W_OK)), None)


def exposure(ip: str, passcode: str) -> str:
    """A warning, if the course would be open to a network."""
    if is_loopback(ip) or passcode:
        return ""
    return "Warning: anybody on the network can take a seat. Add --passcode to keep it to a class."


def _join_hub(config: Config) -> None:
    """The hub says where to listen, and lets in only the user whose server this is."""
    try:
        from jupyterhub.singleuser.extension import JupyterHubIdentityProvider

        address = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
    except (ImportError, KeyError):
        raise SetupError("--hub is for JupyterHub to start, with jupyterhub installed.") from None
    config.Voila.update(
        ip=address.hostname or "0.0.0.0",
        port=address.port,
        base_url=os.environ["JUPYTERHUB_SERVICE_PREFIX"],
        identity_provider_class=JupyterHubIdentityProvider,
    )


def _configured(hosting: Hosting, lessons: Path) -> Config:
    config = Config()
    config.Voila.update(
        ip=hosting.ip,
        port=hosting.port or USUAL_PORT,
        port_retries=0,
        base_url=hosting.base_url,
        root_dir=str(lessons),
        # Voilà calls `launch_browser` once it has a port, which is when a class is announced too.
        open_browser=True,
        # Somebody else's voila.json would change or break the course.
        config_file_paths=[],
    )
    config.VoilaConfiguration.update(
        template="five-hundred",
        prelaunch_hook=before_launch,
        page_config_hook=with_library_address,
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=EXTENSIONS,
        multi_kernel_manager_class=Seats,
        kernel_spec_manager_class=OwnPython,
    )
    # Otherwise nbconvert checks the whole notebook a dozen times for each page.
    config.VoilaExporter.optimistic_validation = True
    config.AsyncKernelManager.client_factory = WakefulClient
    config.Seats.limit = hosting.max_learners
    config.MappingKernelManager.update(
        cull_idle_timeout=MINUTE * hosting.idle_minutes,
        cull_interval=CULL_SECONDS,
        cull_connected=True,
    )
    if folder := _socket_folder():
        # TCP ports collide when many kernels start together.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = folder
    elif zmq.has("curve") and hasattr(Seats, "transport_encryption"):
        # Other users of this computer can reach a TCP port, as ipykernel warns for every page.
        config.Seats.transport_encryption = "auto"
    if hosting.hub:
        _join_hub(config)
    elif hosting.passcode:
        config.Voila.identity_provider_class, config.Passcode.code = Passcode, hosting.passcode
    return config


def serve(**options: Any) -> None:
    """Serves the course until it is interrupted. The `options` are those of `Hosting`."""
    hosting = Hosting(**options)
    if hosting.hub and hosting.class_file:
        raise SetupError("--class cannot be used with --hub, where each user has their own server.")
    os.environ.pop(CLASS_SETTING, None)
    with course_with(hosting.notebooks) as lessons:
        if not hosting.class_file:
            return _run(hosting, lessons, None)
        with hosting_class(hosting.class_file) as hosted:
            return _run(replace(hosting, port=hosting.port or hosted.port), lessons, hosted)


def _make_way(hosting: Hosting, port: int) -> None:
    """Opens the course if that is what has the port, and otherwise says why it cannot start."""
    host = "127.0.0.1" if hosting.ip in EVERYWHERE else hosting.ip
    if not is_the_course(host, port, hosting.base_url):
        raise port_taken(port)
    url = web_address(host, port, hosting.base_url)
    if not hosting.is_usual:
        raise SetupError(
            f"The course is already running at {url}. To use these options, stop it first."
        )
    use_running(url, browser=hosting.browser)


def _run(hosting: Hosting, lessons: Path, hosted_class: HostedClass | None) -> None:
    port = hosting.port or USUAL_PORT
    if not hosting.hub and is_busy(hosting.ip, port):
        _make_way(hosting, port)
        return
    use_our_jupyter_folder()
    # Otherwise the kernels' debugger, which nobody here can use, prints a warning.
    os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"
    make_room(hosting.max_learners)
    config = _configured(hosting, lessons)
    if not hosting.hub and (warning := exposure(hosting.ip, hosting.passcode)):
        print(warning, file=sys.stderr, flush=True)
    # For a hub's single user, a warm process would only cost memory.
    if forking.CAN_FORK and not hosting.hub and (folder := _socket_folder()):
        forking.warm_up(folder)
        config.Seats.kernel_manager_class = f"{forking.__name__}.ForkedKernel"
    course = Course(config=config)
    course.hosted_class, course.wants_browser = hosted_class, hosting.browser and not hosting.hub
    for log in (course.log, logging.getLogger("tornado.general")):
        log.addFilter(_worth_showing)
    # Voilà reports a cell that fails to this logger, which would otherwise say nothing.
    cell_errors = logging.StreamHandler()
    cell_errors.setLevel(logging.ERROR)
    logging.getLogger("traitlets").addHandler(cell_errors)
    course.initialize([])
    for stop in STOP_SIGNALS:
        # Under nohup, a closed terminal is not meant to end it.
        if signal.getsignal(stop) is not signal.SIG_IGN:
            signal.signal(stop, signal.getsignal(signal.SIGTERM))
    os.environ[ADDRESS_SETTING] = url_path_join(course.base_url, LibraryFile.path())
    course.start()
