"""Where a learner's kernel leaves word for the teacher's that a write has failed.

That may be because the disk is full, so the board is in the server's memory. Kernels reach it by
datagrams on loopback, which carry a token that only they are given.
"""

import json
import math
import os
import secrets
import socket
import socketserver
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hmac import compare_digest
from threading import Thread

from five_hundred.engine.words import counted, listed

# The server sets this variable to the board's port and token.
BOARD_SETTING = "FIVE_HUNDRED_CLASS_BOARD"
LOOPBACK = "127.0.0.1"
MOST_NAMED = 5
# macOS sends no datagram over 9,216 bytes.
LONGEST = 9000
ANSWER_SECONDS = 0.5


class _Board(socketserver.UDPServer):
    def __init__(self) -> None:
        super().__init__((LOOPBACK, 0), _Visitor)
        self.token = secrets.token_hex(16).encode()
        # By a learner's id: their nickname, the rest of a sentence about them, and when it lapses.
        self.pinned: dict[str, tuple[str, str, float]] = {}

    def pin(self, id: str, nickname: str, words: str, seconds: float) -> None:
        is_news = words not in self._about()
        self.pinned.pop(id, None)
        if words:
            self.pinned[id] = nickname, words, time.monotonic() + seconds
        if words and is_news:
            # The teacher's page may be closed.
            with suppress(OSError):
                print(nickname, words, file=sys.stderr, flush=True)

    def sentences(self) -> list[str]:
        return [f"{_some_of(sorted(names))} {words}" for words, names in self._about().items()]

    def _about(self) -> dict[str, list[str]]:
        """The nicknames of whom each thing is said."""
        about = defaultdict[str, list[str]](list)
        for nickname, words, until in self.pinned.values():
            if time.monotonic() < until:
                about[words].append(nickname)
        return about


class _Visitor(socketserver.BaseRequestHandler):
    server: _Board

    def handle(self) -> None:
        data, connection = self.request
        token, _, notice = data.partition(b" ")
        if not compare_digest(token, self.server.token):
            return
        if notice:
            self.server.pin(*json.loads(notice))
        else:
            connection.sendto(json.dumps(self.server.sentences()).encode(), self.client_address)


def _some_of(nicknames: list[str]) -> str:
    if more := len(nicknames[MOST_NAMED:]):
        return listed([*nicknames[:MOST_NAMED], counted(more, "other")])
    return listed(nicknames)


@contextmanager
def noticeboard() -> Iterator[None]:
    """Keeps the board, and tells every later kernel where it is."""
    with _Board() as board:
        Thread(target=board.serve_forever, args=[0.05], daemon=True).start()
        os.environ[BOARD_SETTING] = f"{board.server_address[1]} {board.token.decode()}"
        try:
            yield
        finally:
            del os.environ[BOARD_SETTING]
            board.shutdown()


def pin(id: str, nickname: str = "", words: str = "", seconds: float = math.inf) -> None:
    """Says what has befallen a learner or, with no `words`, that all is well again."""
    _send(json.dumps([id, nickname, words, seconds]))


def notices() -> list[str]:
    """What the teacher should be told."""
    return list(json.loads(_send("") or "[]"))


def _send(notice: str) -> bytes:
    """With no `notice`, it returns the board's answer. A server that is ending gives none."""
    port, _, token = os.environ.get(BOARD_SETTING, "").partition(" ")
    if not port:
        return b""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as connection:
        connection.settimeout(ANSWER_SECONDS)
        connection.connect((LOOPBACK, int(port)))
        connection.send(f"{token} {notice}".encode())
        if not notice:
            return connection.recv(LONGEST)
    return b""
