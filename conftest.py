"""Lets `pytest --nbval lessons` give the same verdict on anybody's computer."""

import os

import pytest
from nbval.plugin import IPyNbFile


def pytest_configure(config: pytest.Config) -> None:
    # A kernel that the user has installed as "python3" would not have the course.
    config.option.nbval_current_env = not config.option.nbval_kernel_name
    if config.option.nbval:
        # The outputs are stored under the default rules. --nbval-lax can try any others.
        os.environ.pop("FIVE_HUNDRED_RULES", None)


def pytest_collectstart(collector: pytest.Collector) -> None:
    # Only saved lessons have the widgets' pictures. The text beside each says what it shows.
    if isinstance(collector, IPyNbFile):
        collector.skip_compare += ("image/svg+xml", "text/html")
