"""Voilà's handlers, mended for a class of learners."""

import tornado.web
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

RETRY_SECONDS = 15


class PromptSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # Nagle's algorithm would hold every answer back by about 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)


class NoSuchPage(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise tornado.web.HTTPError(404)


class LessonHandler(TornadoVoilaHandler):  # type: ignore[misc]
    @tornado.web.authenticated
    async def get(self, path: str) -> None:
        # Sets the cookie without which the page's closing request is refused and its kernel stays.
        self.xsrf_token  # noqa: B018
        kernels = self.kernel_manager
        if not kernels.reserve():
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.finish(self.render_template("full.html", seconds=RETRY_SECONDS))
            return
        try:
            await super().get(path)
        finally:
            kernels.release()
