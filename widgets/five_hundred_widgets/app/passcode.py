"""One passcode for a whole class. It guards every page and websocket."""

import time
from collections import deque
from hmac import compare_digest
from typing import Any
from urllib.parse import parse_qsl, urlencode

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.httputil import url_concat
from tornado.web import RequestHandler
from traitlets import Unicode

from five_hundred.teaching.course import CLASS
from five_hundred_widgets.app.template_page import TemplatePage

COOKIE = "five-hundred-class"
# Holds the teacher's key while they type the passcode.
KEY_COOKIE, KEY_SECONDS = "five-hundred-teacher", 600
WRONG_A_MINUTE = 30


def _spoken(code: str) -> bytes:
    """A passcode is read out in class, so case and spaces do not count."""
    return "".join(code.casefold().split()).encode()


def _set_cookie(handler: RequestHandler, name: str, value: str, path: str) -> None:
    secure = handler.request.headers.get("X-Forwarded-Proto") == "https"
    handler.set_signed_cookie(
        name, value, None, path=path, httponly=True, samesite="Lax", secure=secure
    )


def passcode_address(handler: RequestHandler, login: str) -> str:
    """Where to send somebody who has not given the passcode, and from where to bring them back.

    An address is shown, remembered and logged, so the teacher's key waits in a cookie instead.
    """
    query = dict(parse_qsl(handler.request.query))
    if key := query.pop("teacher", ""):
        _set_cookie(handler, KEY_COOKIE, key[:100], login)
    return url_concat(login, {"next": f"{handler.request.path}?{urlencode(query)}".rstrip("?")})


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


class PasscodePage(TemplatePage):
    """Asks for the passcode, and checks it."""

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
        _set_cookie(self, COOKIE, "in", self.base_url)
        self.redirect(self._wanted())
        return None

    def _wanted(self) -> str:
        wanted = self.get_query_argument("next", "")
        if not (wanted.startswith(f"{self.base_url}voila/render/") and wanted.isprintable()):
            return str(self.base_url)
        key = self.get_signed_cookie(KEY_COOKIE, max_age_days=KEY_SECONDS / 86_400)
        self.clear_cookie(KEY_COOKIE, path=self.request.path)
        is_teachers_page = wanted.partition("?")[0].endswith(f"/{CLASS}")
        return url_concat(wanted, {"teacher": key.decode()} if key and is_teachers_page else None)
