"""The kernel's websocket, which lets through only what a lesson page sends."""

import json
import time

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

# A larger file comes in parts.
LARGEST_MESSAGE = 8_000_000
PER_SECOND, BURST = 40, 200
ALLOWED = {"comm_open", "comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}


class LessonSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Refuses code, large messages and floods, and passes the rest to the kernel."""

    _allowance, _last = float(BURST), 0.0

    async def open(self, kernel_id: str) -> None:
        # Nagle's algorithm would hold every answer back by about 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)

    def write_error(self, status_code: int, **_: object) -> None:
        """Jupyter's error page cannot be made under Voilà, and no socket would show it."""
        self.finish()

    def on_message(self, message: bytes | str) -> None:
        if refusal := self._refusal(message):
            self.connection.write_stderr(f"Refused: {refusal}.", {})
        else:
            super().on_message(message)

    def _refusal(self, message: bytes | str) -> str:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + PER_SECOND * (now - self._last))
        self._last = now
        if len(message) > LARGEST_MESSAGE:
            return f"a message may have at most {LARGEST_MESSAGE // 10**6} MB"
        if self._allowance < 1:
            return "too many messages"
        # A large message counts as several, but all the parts of the largest file must get through.
        self._allowance -= 1 + len(message) / 1_000_000
        try:
            kind, content = self._read(message)
            # Any other target would let a visitor make widgets of their own in the kernel.
            widget = kind == "comm_open" and content["target_name"] != "jupyter.widget.control"
            return "" if kind in ALLOWED and not widget else "a lesson does not send that"
        except (ValueError, LookupError, TypeError, RecursionError):
            return "that is not a kernel message"

    def _read(self, message: bytes | str) -> tuple[str, dict[str, object]]:
        if not self.connection.subprotocol:
            whole = json.loads(message)
            return whole["header"]["msg_type"], whole["content"]
        # The first eight bytes count the parts, and the library would trust any number.
        if not isinstance(message, bytes) or int.from_bytes(message[:8], "little") > 16:
            raise ValueError
        _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(message)
        return json.loads(header)["msg_type"], json.loads(content)
