"""Starts kernels by forking a warm process. Most of a page load was otherwise spent on imports."""

import multiprocessing
import os
import sys
import tempfile
from multiprocessing import forkserver
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

# macOS's system libraries are not safe across a fork, and Windows has none.
CAN_FORK = sys.platform == "linux"


def warm_up(socket_folder: str) -> None:
    """Starts the process that kernels will be forked from."""
    # multiprocessing puts its socket in the temporary folder.
    tempfile.tempdir = socket_folder
    forkserver.set_forkserver_preload([f"{__package__}.warm"])
    forkserver.ensure_running()


class _AsPopen:
    """As much of a `subprocess.Popen` as the provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process, self.pid = process, process.pid
        self.kill, self.terminate = process.kill, process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()

    def send_signal(self, number: int) -> None:
        if self.pid and self.poll() is None:
            os.kill(self.pid, number)


class _Forker(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **keywords: Any) -> KernelConnectionInfo:
        from five_hundred_widgets.app.warm import run_kernel

        # Voilà's keys are members of an enum, and unpickling one would import all of Voilà.
        environment = {getattr(key, "value", key): text for key, text in keywords["env"].items()}
        arguments = (cmd, keywords.get("cwd") or ".", environment)
        process = multiprocessing.get_context("forkserver").Process(
            target=run_kernel, args=arguments
        )
        process.start()
        self.process, self.pid = _AsPopen(process), process.pid  # type: ignore[assignment]
        return self.connection_info


class ForkedKernel(ServerKernelManager):
    """Manages a kernel that is forked from the warm process."""

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.provisioner = _Forker(kernel_spec=self.kernel_spec, parent=self)
