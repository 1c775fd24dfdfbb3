"""One kernel for each open page, up to a limit."""

import asyncio
import sys
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Int, default

from five_hundred import SetupError

ABANDONED_SECONDS = 180
# Long enough for a kernel to end on a busy server.
MOVING_SECONDS = 8
# How long a seat is kept after its page has gone.
KEPT_SECONDS = 2
# Open files: for each learner, and for the server itself.
FILES_EACH, FILES_BESIDES = 20, 100
# macOS calls its hard limit unlimited, but may refuse more than this.
FILES_ON_MACOS = 10_240
# There the server waits in select(), which takes 512 sockets. A page adds up to 12.
MOST_ON_WINDOWS = 40


def make_room(learners: int) -> None:
    """Refuses more learners than the system can serve, after raising what limits it can."""
    if sys.platform == "win32":
        if learners > MOST_ON_WINDOWS:
            raise SetupError(
                f"On Windows one server has room for {MOST_ON_WINDOWS} learners. "
                "Lower --max-learners, and start another server on another --port for the rest."
            )
        return
    import resource

    # The soft limit on open files is usually 256 or 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = FILES_BESIDES + FILES_EACH * learners
    if hard == resource.RLIM_INFINITY:
        most, remedy = max(soft, FILES_ON_MACOS), f"run `ulimit -n {needed}` first"
    else:
        most, remedy = hard, f"raise the limit that `ulimit -Hn` shows to {needed}"
    if most < needed:
        room = max(0, (most - FILES_BESIDES) // FILES_EACH)
        raise SetupError(
            f"This system allows {most} open files, which is enough for {room} learners. "
            f"Lower --max-learners, or {remedy}."
        )
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


class OwnPython(KernelSpecManager):
    """Ignores the user's kernels: another 'python3' would not have the course installed."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


class BookingStage(Enum):
    """How far a visit has got: LOADING, perhaps GIVEN_UP, then SENT, then ENDING."""

    # Voilà is running the page's cells.
    LOADING = auto()
    # The learner left during that. The kernel stays, or Voilà would go on waiting for its cells.
    GIVEN_UP = auto()
    # The page has been sent, or has failed.
    SENT = auto()
    # Its kernel has been told to end.
    ENDING = auto()


@dataclass(eq=False)
class Booking:
    """One request for a page: who made it, its kernel, and how far the visit has got."""

    browser: str
    kernel: str = ""
    stage: BookingStage = BookingStage.LOADING

    def give_up(self) -> None:
        if self.stage is BookingStage.LOADING:
            self.stage = BookingStage.GIVEN_UP


# Voilà starts the kernel, and has no way to pass the booking along.
_booking: ContextVar[Booking] = ContextVar("booking")


async def _wait_while(blocked: Callable[[], bool]) -> None:
    deadline = time.monotonic() + MOVING_SECONDS
    while blocked() and time.monotonic() < deadline:
        await asyncio.sleep(0.02)


class Seats(AsyncMappingKernelManager):
    """Counts each learner once: as a booking until their kernel is listed, then as a kernel."""

    limit = Int(40).tag(config=True)

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        # ZeroMQ's own limit of 1,023 would drop the learners after about the 170th.
        self.context.set(zmq.MAX_SOCKETS, self.context.get(zmq.SOCKET_LIMIT))
        self._booked: set[Booking] = set()
        # By kernel, until a moment after it has ended.
        self._seated: dict[str, Booking] = {}
        self._moving = 0

    @property
    def _free(self) -> int:
        return self.limit - len(self) - len(self._booked)

    @property
    def _just_left(self) -> int:
        return sum(kernel not in self for kernel in self._seated)

    async def reserve(self, booking: Booking) -> bool:
        """A learner who is turning the page waits for their old seat, ahead of any newcomer."""
        if any(seated.browser == booking.browser for seated in self._seated.values()):
            self._moving += 1
            await _wait_while(lambda: self._free < 1)
            self._moving -= 1
            free = self._free
        else:
            await _wait_while(lambda: 0 < self._free - self._moving <= self._just_left)
            free = self._free - self._moving
        if free < 1:
            return False
        self._booked.add(booking)
        _booking.set(booking)
        return True

    async def release(self, booking: Booking) -> None:
        """The page has been sent, or has failed."""
        self._booked.discard(booking)
        given_up = booking.stage is BookingStage.GIVEN_UP
        booking.stage = BookingStage.SENT
        if given_up:
            await self.leave(booking.kernel)

    async def leave(self, kernel_id: str) -> None:
        """Ends a page's kernel. A page may say goodbye more than once."""
        if not (kernel_id in self and (booking := self._seated.get(kernel_id))):
            return
        booking.give_up()
        if booking.stage is BookingStage.SENT:
            booking.stage = BookingStage.ENDING
            await self.shutdown_kernel(kernel_id)

    async def start_kernel(self, **keywords: Any) -> str:  # type: ignore[override]
        booking = _booking.get()
        try:
            # IPython's history file is shared and locked, and nobody here types code.
            booking.kernel = await super().start_kernel(
                extra_arguments=["--HistoryManager.enabled=False"], **keywords
            )
        finally:
            self._booked.discard(booking)
        self._seated[booking.kernel] = booking
        return booking.kernel

    def remove_kernel(self, kernel_id: str) -> KernelManager:
        # The goodbye can outrun the request for the next page.
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._seated.pop, kernel_id, None)
        return super().remove_kernel(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # It may have ended while the culler was waiting for another.
        if kernel_id not in self:
            return
        # One that is still starting is listed without this, and Jupyter's culler would fail too.
        if not self.get_kernel(kernel_id).trait_has_value("last_activity"):
            return
        if self._is_abandoned(kernel_id):
            await self.leave(kernel_id)
        else:
            await super().cull_kernel_if_idle(kernel_id)

    def _is_abandoned(self, kernel_id: str) -> bool:
        """A phone's browser often closes a page without saying so."""
        kernel = self.kernel_model(kernel_id)
        quiet = datetime.now(UTC) - datetime.fromisoformat(kernel["last_activity"])
        return not kernel["connections"] and quiet.total_seconds() > ABANDONED_SECONDS
