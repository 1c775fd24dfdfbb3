"""One passcode for a whole class. It guards every page and websocket."""

import time
from collections import deque
from hmac import compare_digest
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler
from traitlets import Unicode
from voila.handler import BaseVoilaHandler

COOKIE = "five-hundred-class"
WRONG_A_MINUTE = 30


def _spoken(code: str) -> bytes:
    """A passcode is read out in class, so case and spaces do not count."""
    return "".join(code.casefold().split()).encode()


class Passcode(IdentityProvider):
    """Lets in any browser that has the cookie which `PasscodePage` gives."""

    code = Unicode().tag(config=True)

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.wrong: deque[float] = deque(maxlen=WRONG_A_MINUTE)

    def get_user(self, handler: RequestHandler) -> User | None:
        return User("learner") if handler.get_signed_cookie(COOKIE, max_age_days=1) else None

    def get_handlers(self) -> list[tuple[str, object]]:
        return [("/login", PasscodePage)]

    @property
    def auth_enabled(self) -> bool:
        return True


class PasscodePage(BaseVoilaHandler):  # type: ignore[misc]
    """Asks for the passcode, and checks it."""

    def initialize(self) -> None:
        self.voila_configuration = self.settings["voila"].voila_configuration

    @allow_unauthenticated
    def get(self, problem: str = "") -> None:
        self.finish(
            self.render_template("passcode.html", problem=problem, xsrf=self.xsrf_token.decode())
        )

    @allow_unauthenticated
    def post(self) -> None:
        guard, now = self.identity_provider, time.monotonic()
        # A class shares one address, so guesses are limited for the whole server.
        if len(guard.wrong) == WRONG_A_MINUTE and now - guard.wrong[0] < 60:
            self.set_status(429)
            return self.get("There have been too many wrong tries. Wait a minute, and try again.")
        if not compare_digest(_spoken(self.get_body_argument("passcode", "")), _spoken(guard.code)):
            guard.wrong.append(now)
            self.set_status(403)
            return self.get("That is not the passcode. Ask your teacher for it.")
        secure = self.request.headers.get("X-Forwarded-Proto") == "https"
        self.set_signed_cookie(
            COOKIE, "in", None, path=self.base_url, httponly=True, samesite="Lax", secure=secure
        )
        wanted = self.get_query_argument("next", "")
        ours = wanted.startswith(f"{self.base_url}voila/render/") and wanted.isprintable()
        self.redirect(wanted if ours else self.base_url)
        return None
