"""Lets `pytest --nbval lessons` give the same verdict on anybody's computer."""

import os
from functools import partial
from tempfile import TemporaryDirectory

import nbval.kernel
import pytest
from jupyter_client import KernelManager
from nbval.plugin import IPyNbFile


def pytest_configure(config: pytest.Config) -> None:
    # A kernel that the user has installed as "python3" would not have the course.
    config.option.nbval_current_env = not config.option.nbval_kernel_name
    if config.option.nbval:
        # The outputs are stored under the default rules. --nbval-lax can try any others.
        os.environ.pop("FIVE_HUNDRED_RULES", None)
    if os.name == "posix":
        # A TCP port that is chosen for a kernel can be taken by another test before it starts.
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        nbval.kernel.KernelManager = partial(KernelManager, transport="ipc", ip=f"{folder.name}/k")


def pytest_collectstart(collector: pytest.Collector) -> None:
    # Only saved lessons have the widgets' pictures. The text beside each says what it shows.
    if isinstance(collector, IPyNbFile):
        collector.skip_compare += ("image/svg+xml", "text/html")
