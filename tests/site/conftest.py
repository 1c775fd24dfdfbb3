import os
import subprocess

import pytest
from filelock import FileLock

from tools.file_host import hosting
from tools.servers import FIVE_HUNDRED

PUBLISHED_AT = "https://example.org/500/"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder, built once however many processes share out the tests."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            subprocess.run(
                [FIVE_HUNDRED, "site", shared / "site", "--url", PUBLISHED_AT], check=True
            )
    return shared / "site"


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running
