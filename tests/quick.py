"""`--quick` runs the first and last case of each test that needs no browser and is not `slow`."""

from itertools import groupby

import pytest
from hypothesis import settings

NEED_A_SERVER = {"browser", "hosting", "site"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help=__doc__)


def pytest_configure(config):
    examples = 10 if config.getoption("quick") else 60
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=examples
    )
    settings.load_profile("seeded")


def is_quick(test):
    needs_more = test.path.parent.name in NEED_A_SERVER or "playwright" in test.fixturenames
    return not (needs_more or test.get_closest_marker("slow"))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    kept = []
    for _, group in groupby(filter(is_quick, items), lambda test: (test.path, test.originalname)):
        first, *others = group
        kept += [first, *others[-1:]]
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = kept
