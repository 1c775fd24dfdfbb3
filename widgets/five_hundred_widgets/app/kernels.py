"""One kernel for each open page, up to a limit."""

import sys
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Int

from five_hundred import SetupError

ABANDONED_SECONDS = 180
# Open files: for each learner, and for the server itself.
FILES_EACH, FILES_BESIDES = 20, 100

# Whether this request holds a seat that no kernel has taken yet.
_reserved = ContextVar("reserved", default=False)


def make_room(learners: int) -> None:
    """Raises the limit on open files, which is usually 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = max(soft, 10_240) if hard == resource.RLIM_INFINITY else hard
    if (room := (most - FILES_BESIDES) // FILES_EACH) < learners:
        raise SetupError(
            f"This system allows {most} open files, which is enough for {room} learners. "
            "Lower --max-learners, or raise the limit that `ulimit -Hn` shows."
        )
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


class OwnPython(KernelSpecManager):
    """Ignores the user's kernels: another 'python3' would not have the course installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class Seats(AsyncMappingKernelManager):
    """Counts each learner once: as a reservation until their kernel is listed, then as a kernel."""

    limit = Int(40).tag(config=True)
    _reservations = 0

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        # ZeroMQ's own limit of 1,023 would drop the learners after about the 170th.
        self.context.set(zmq.MAX_SOCKETS, self.context.get(zmq.SOCKET_LIMIT))

    def reserve(self) -> bool:
        if len(self) + self._reservations >= self.limit:
            return False
        self._reservations += 1
        _reserved.set(True)
        return True

    def release(self) -> None:
        if _reserved.get():
            self._reservations -= 1
            _reserved.set(False)

    async def start_kernel(self, **keywords: Any) -> str:  # type: ignore[override]
        try:
            # IPython's history file is shared and locked, and nobody here types code.
            return await super().start_kernel(
                extra_arguments=["--HistoryManager.enabled=False"], **keywords
            )
        finally:
            self.release()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # A phone's browser often closes a page without saying so.
        kernel = self.kernel_model(kernel_id)
        quiet = datetime.now(UTC) - datetime.fromisoformat(kernel["last_activity"])
        if not kernel["connections"] and quiet.total_seconds() > ABANDONED_SECONDS:
            await self.shutdown_kernel(kernel_id)
        else:
            await super().cull_kernel_if_idle(kernel_id)
