"""A plain file host on loopback, for the static site's tests and benchmark."""

import gzip
import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/club/500/"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
}


class FileHost(ThreadingHTTPServer):
    """Serves `folder` under `SUB_PATH` as GitHub Pages would: gzipped, and stale for ten minutes.

    `sent` has the name and bytes of each file sent. A file whose name starts with anything in
    `missing` is not found, and one in `held` waits until that event is set.
    """

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.types = dict(TYPES)
        self.sent: list[tuple[str, int]] = []
        self.missing: tuple[str, ...] = ()
        self.held: dict[str, threading.Event] = {}
        self.is_running = True

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


class _Handler(BaseHTTPRequestHandler):
    server: FileHost
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        host = self.server
        name = self.path.split("?")[0].removeprefix(SUB_PATH) or "index.html"
        for start, released in list(host.held.items()):
            if name.startswith(start):
                released.wait()
        path = host.folder / name
        if not host.is_running:
            # A connection that was kept open must not outlive the host.
            self.close_connection = True
        elif name.startswith(("/", *host.missing)) or ".." in name or not path.is_file():
            self.send_error(404)
        else:
            self._send(name, path.read_bytes(), host.types.get(path.suffix))

    def _send(self, name: str, data: bytes, text_type: str | None) -> None:
        tag = f'"{hashlib.sha256(data).hexdigest()}"'
        is_unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_unchanged else 200)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        if is_unchanged:
            self.end_headers()
            return
        self.send_header("Content-Type", text_type or "application/octet-stream")
        if text_type:
            data = _gzipped(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.server.sent.append((name, len(data)))
        self.wfile.write(data)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Says nothing: `sent` is the log."""


@lru_cache(maxsize=64)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


@contextmanager
def hosting(folder: Path, port: int = 0) -> Iterator[FileHost]:
    """Runs a `FileHost` in a thread of its own."""
    with FileHost(folder, port) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.is_running = False
            for released in host.held.values():
                released.set()
            host.shutdown()
