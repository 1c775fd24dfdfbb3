"""The course as a Voilà app."""

import os
import sys
import tempfile
import webbrowser
from threading import Thread
from typing import Any

from jupyter_server.utils import url_path_join
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from five_hundred.teaching.course import HOME
from five_hundred_widgets.app import JUPYTER_FOLDER, LESSONS_FOLDER
from five_hundred_widgets.app.handlers import LessonHandler, NoSuchPage, PromptSocket
from five_hundred_widgets.app.kernels import OwnPython, Seats

IDLE_SECONDS = 2 * 60 * 60


class Course(Voila):  # type: ignore[misc]
    def init_settings(self) -> dict[str, Any]:
        # Voilà applies `tornado_settings` too late for this one.
        return {**super().init_settings(), "compress_response": True}

    def init_handlers(self) -> list[tuple[Any, ...]]:
        home = {"url": url_path_join(self.base_url, "voila/render", HOME), "permanent": False}
        handlers: list[tuple[Any, ...]] = []
        for route, handler, *options in super().init_handlers():
            if handler is TornadoVoilaTreeHandler:
                handlers.append((route, RedirectHandler, home))
            elif handler is TornadoVoilaHandler:
                handlers.append((route, LessonHandler, *options))
            elif handler is VoilaKernelWebsocketHandler:
                handlers.append((route, PromptSocket))
            elif handler is not VoilaContentsHandler:
                handlers.append((route, handler, *options))
        return [*handlers, (".*", NoSuchPage, {"voila_configuration": self.voila_configuration})]

    def launch_browser(self) -> None:
        # Voilà opens a temporary file that redirects, which sandboxed browsers cannot read.
        url = f"http://{'127.0.0.1' if self.ip == '0.0.0.0' else self.ip}:{self.port}/"
        Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _socket_folder() -> str | None:
    """A socket's path has room for about 100 bytes, which macOS's temporary folder overruns."""
    if sys.platform == "win32":
        return None
    folders = (tempfile.gettempdir(), "/tmp")
    return next((f for f in folders if len(os.fsencode(f)) < 30 and os.access(f, os.W_OK)), None)


def serve(ip: str, port: int | None, max_learners: int, *, browser: bool) -> None:
    folders = [str(JUPYTER_FOLDER), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))
    config = Config()
    config.Voila.update(
        ip=ip,
        root_dir=str(LESSONS_FOLDER),
        open_browser=browser,
        # Somebody else's voila.json would change or break the course.
        config_file_paths=[],
    )
    if port:
        config.Voila.update(port=port, port_retries=0)
    config.VoilaConfiguration.update(
        template="five-hundred",
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
        multi_kernel_manager_class=Seats,
        kernel_spec_manager_class=OwnPython,
    )
    config.Seats.limit = max_learners
    config.MappingKernelManager.update(
        cull_idle_timeout=IDLE_SECONDS, cull_interval=60, cull_connected=True
    )
    if folder := _socket_folder():
        # TCP ports collide when many kernels start together.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = folder
    course = Course(config=config)
    course.initialize([])
    course.start()
