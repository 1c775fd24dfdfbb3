"""The server's pages and files."""

import gzip
import hashlib
import json
import mimetypes
import os
import re
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

import tornado.web
from nbformat import NotebookNode
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler

from five_hundred.records.links import LONGEST_QUERY
from five_hundred_widgets.app.kernels import Booking
from five_hundred_widgets.app.passcode import Passcode, passcode_address
from five_hundred_widgets.library import ADDRESS_SETTING, library_contents

RETRY_SECONDS = 15
FOR_EVER = "max-age=31536000, immutable"
BROWSER_COOKIE = "five-hundred-seat"


class Health(tornado.web.RequestHandler):
    """Reports the learners and seats, for a monitor."""

    def get(self) -> None:
        kernels = self.settings["kernel_manager"]
        self.set_header("Cache-Control", "no-store")
        self.write({"status": "ok", "learners": len(kernels), "seats": kernels.limit})


class LessonHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Finds the learner a seat, and then has Voilà run and send the page."""

    @tornado.web.authenticated
    async def get(self, path: str) -> None:
        if path not in _lessons(self.settings["voila"].root_dir):
            raise tornado.web.HTTPError(404)
        # Voilà would put the query in the kernel's environment. The page reads its own address.
        self.request.query = self.request.query[:LONGEST_QUERY]
        booking = Booking(self._browser())
        if not await self.kernel_manager.reserve(booking):
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.finish(self.render_template("full.html", seconds=RETRY_SECONDS))
            return
        try:
            await super().get(path)
        finally:
            # Otherwise each impatient reload would hold a seat for minutes.
            if self.request.connection.stream.closed():
                booking.give_up()
            await self.kernel_manager.release(booking)

    def get_login_url(self) -> str:
        login: str = super().get_login_url()
        return (
            passcode_address(self, login) if isinstance(self.identity_provider, Passcode) else login
        )

    def _browser(self) -> str:
        browser: str = self.get_cookie(BROWSER_COOKIE, "")
        if not browser.isalnum():
            browser = uuid4().hex
            self.set_cookie(
                BROWSER_COOKIE, browser, path=self.base_url, httponly=True, samesite="Lax"
            )
        return browser


class Goodbye(VoilaShutdownKernelHandler):  # type: ignore[misc]
    """Frees the seat of a page that is closing."""

    @tornado.web.authenticated
    async def post(self, kernel_id: str) -> None:
        await self.kernel_manager.leave(kernel_id)
        self.set_status(204)


def before_launch(handler: tornado.web.RequestHandler, notebook: NotebookNode, cwd: str) -> None:
    """Sets the cookie that a page's closing request needs. JupyterHub accepts only its own."""
    handler.xsrf_token  # noqa: B018


@cache
def _lessons(folder: str) -> frozenset[str]:
    return frozenset(path.name for path in Path(folder).glob("*.ipynb"))


def with_library_address(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """Lets the template fetch the library while the kernel is starting."""
    return page_config | {"fiveHundredLibrary": os.environ[ADDRESS_SETTING]}


class LibraryFile(tornado.web.RequestHandler):
    """The course's scripts, styles and cards, which a browser need fetch only once."""

    @staticmethod
    def path() -> str:
        return f"voila/library/{hashlib.sha256(_library_json()).hexdigest()[:16]}.json"

    def get(self) -> None:
        self.set_header("Cache-Control", FOR_EVER)
        self.set_header("Content-Type", "application/json")
        self.write(_library_json())


@cache
def _library_json() -> bytes:
    return json.dumps(library_contents()).encode()


class Scripts(tornado.web.RequestHandler):
    """Voilà's and the widgets' own files, compressed once for the whole class."""

    def initialize(self, folders: tuple[str, ...]) -> None:
        self.folders = folders

    def get(self, name: str) -> None:
        if not (path := _files(self.folders).get(name)):
            raise tornado.web.HTTPError(404)
        # A name with a hash in it never changes its content.
        hashed = re.search(r"[0-9a-f]{16}", name)
        self.set_header("Cache-Control", FOR_EVER if hashed else "no-cache")
        self.set_header(
            "Content-Type", _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0] or "text/plain"
        )
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(path))
        else:
            self.write(path.read_bytes())

    head = get


# Windows' registry can have these wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css"}


@cache
def _files(folders: tuple[str, ...]) -> dict[str, Path]:
    """Only a name in this list is ever opened, so no request can reach another file."""
    found = (
        (Path(folder), path) for folder in reversed(folders) for path in Path(folder).rglob("*")
    )
    return {path.relative_to(folder).as_posix(): path for folder, path in found if path.is_file()}


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6, mtime=0)
