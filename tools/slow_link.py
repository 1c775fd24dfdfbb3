"""A slow and breakable network between a browser and a server, both on loopback."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PACKET = 4096


class SlowLink:
    """Relays connections to `server_port`. Each direction's bandwidth is shared by them all."""

    port: int

    def __init__(self, server_port: int, round_trip: float, bits_a_second: float) -> None:
        self.server_port = server_port
        self.round_trip, self.bits_a_second = round_trip, bits_a_second
        self.loop = asyncio.new_event_loop()
        self.is_cut = False
        self._busy_until = {"up": 0.0, "down": 0.0}
        self._losing: set[str] = set()
        self._open: set[asyncio.StreamWriter] = set()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def lose(self, direction: str) -> None:
        """Silently drops all that goes "up" to the server, or "down" from it, until a cut."""
        self._losing.add(direction)

    def cut(self, seconds: float) -> None:
        """Breaks every connection, and refuses new ones for so long. It returns at once."""

        def begin() -> None:
            self.is_cut = True
            for writer in self._open:
                writer.transport.abort()
            self.loop.call_later(seconds, end)

        def end() -> None:
            self.is_cut = False
            self._losing.clear()

        self.loop.call_soon_threadsafe(begin)

    async def relay(self, browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        writers = {to_browser}
        with suppress(OSError, asyncio.CancelledError):
            # The handshake takes a round trip.
            await asyncio.sleep(self.round_trip)
            if not self.is_cut:
                server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
                writers.add(to_server)
                self._open |= writers
                await asyncio.gather(
                    self._carry(browser, to_server, "up"), self._carry(server, to_browser, "down")
                )
        self._open -= writers
        for writer in writers:
            writer.close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, direction: str
    ) -> None:
        def deliver(data: bytes) -> None:
            if direction not in self._losing and not writer.is_closing():
                writer.write(data)

        while data := await reader.read(PACKET):
            start = max(self.loop.time(), self._busy_until[direction])
            sent = self._busy_until[direction] = start + 8 * len(data) / self.bits_a_second
            self.loop.call_at(sent + self.round_trip / 2, deliver, data)
            await asyncio.sleep(sent - self.loop.time())
        await asyncio.sleep(self.round_trip / 2 + 0.01)
        writer.close()


@contextmanager
def slow_link(
    server_port: int, round_trip: float = 0.0, bits_a_second: float = 1e9
) -> Iterator[SlowLink]:
    """Runs a `SlowLink` in a thread of its own. `round_trip` is in seconds."""
    link = SlowLink(server_port, round_trip, bits_a_second)
    thread = threading.Thread(target=link.loop.run_forever, daemon=True)
    thread.start()
    listening = asyncio.start_server(link.relay, "127.0.0.1", 0)
    listener = asyncio.run_coroutine_threadsafe(listening, link.loop).result()
    link.port = listener.sockets[0].getsockname()[1]

    async def close() -> None:
        listener.close()
        relays = asyncio.all_tasks() - {asyncio.current_task()}
        for relay in relays:
            relay.cancel()
        await asyncio.gather(*relays, return_exceptions=True)

    try:
        yield link
    finally:
        asyncio.run_coroutine_threadsafe(close(), link.loop).result()
        link.loop.call_soon_threadsafe(link.loop.stop)
        thread.join()
        link.loop.close()
