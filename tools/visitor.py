"""A visitor with no browser, who speaks Jupyter's real websocket protocol to a loopback server."""

import asyncio
import json
import re
from typing import Any
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

PROTOCOL = "v1.kernel.websocket.jupyter.org"
XSRF = "0123456789abcdef"
PATIENCE = 120

Content = dict[str, Any]


class Visitor:
    """`widgets` has each widget's state by its id, and `stored` what a browser would keep."""

    socket: WebSocketClientConnection

    def __init__(self, base: str, cookie: str = "") -> None:
        self.base, self.session = base, uuid4().hex
        self.headers = {"Cookie": f"_xsrf={XSRF}; {cookie}", "X-XSRFToken": XSRF}
        self.widgets: dict[str, Content] = {}
        self.stored: dict[str, str] = {}
        self.refusals: list[str] = []

    async def open(self, path: str) -> "Visitor":
        link = path.partition("?")[2]
        page = await self._fetch(path)
        self.kernel = re.findall(r'"kernelId": "([^"]+)"', page)[0]
        address = f"ws{self.base[4:]}/api/kernels/{self.kernel}/channels?session_id={self.session}"
        request = HTTPRequest(address, headers=self.headers, request_timeout=PATIENCE)
        self.socket = await websocket_connect(request, subprotocols=[PROTOCOL])
        self.widgets, control = {}, uuid4().hex
        await self.send(
            "comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        )
        await self.ask("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        for widget, state in self.widgets.items():
            if state.get("_anywidget_id", "").endswith("Storage"):
                await self.tell(widget, {"stored": self.stored, "link": link})
        return self

    async def leave(self) -> None:
        self.socket.close()
        await self._fetch(f"/voila/api/shutdown/{self.kernel}", method="POST", body="")

    def board(self, name: str) -> str:
        return next(
            w for w, state in self.widgets.items() if state.get("scene", {}).get("name") == name
        )

    def scene(self, name: str) -> Content:
        scene: Content = self.widgets[self.board(name)]["scene"]
        return scene

    async def press(self, name: str, key: str, typed: Content | None = None) -> float:
        message = {"press": key, "turn": self.scene(name)["turn"], "typed": typed}
        return await self.tell(self.board(name), message)

    async def tell(self, widget: str, message: object) -> float:
        return await self.ask(
            "comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": message}}
        )

    async def ask(self, kind: str, content: Content) -> float:
        """Waits until the message is dealt with. Returns the seconds to a widget's first change."""
        clock = asyncio.get_running_loop().time
        start, changed, refused = clock(), 0.0, len(self.refusals)
        sent = await self.send(kind, content)
        while len(self.refusals) == refused:
            parent, reply = await self.receive()
            if parent == sent and reply.get("data", {}).get("method") == "update":
                changed = changed or clock() - start
            if parent == sent and reply.get("execution_state") == "idle":
                break
        return changed

    async def send(self, kind: str, content: Content) -> str:
        header = {
            "msg_id": uuid4().hex,
            "msg_type": kind,
            "session": self.session,
            "version": "5.3",
        }
        parts = [json.dumps(part).encode() for part in (header, {}, {"version": "1.0.0"}, content)]
        await self.socket.write_message(serialize_msg_to_ws_v1(parts, "shell"), binary=True)
        return header["msg_id"]

    async def receive(self) -> tuple[str, Content]:
        frame = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
        if frame is None:
            raise ConnectionError("The server closed the socket.")
        _, (_, parent, _, body, *_) = deserialize_msg_from_ws_v1(frame)
        content = json.loads(body)
        data = content.get("data", {})
        if content.get("text", "").startswith("Refused"):
            self.refusals.append(content["text"])
        self.widgets |= {widget: item["state"] for widget, item in data.get("states", {}).items()}
        if data.get("method") == "update":
            self.widgets.setdefault(content["comm_id"], {}).update(data["state"])
        written = self.stored | data.get("content", {}).get("write", {})
        self.stored = {key: text for key, text in written.items() if text is not None}
        return json.loads(parent).get("msg_id", ""), content

    async def _fetch(self, path: str, **options: Any) -> str:
        client = AsyncHTTPClient(force_instance=True)
        try:
            reply = await client.fetch(
                self.base + path, headers=self.headers, request_timeout=PATIENCE, **options
            )
        finally:
            client.close()
        return reply.body.decode()
