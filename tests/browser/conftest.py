import pytest

from tests.browser.driving import SEED, open_lesson
from tests.widgets.test_bundles import check_bundles
from tools.servers import FIVE_HUNDRED, running


@pytest.fixture(scope="session", autouse=True)
def current_scripts():
    check_bundles()


@pytest.fixture(scope="session")
def course():
    with running([FIVE_HUNDRED]) as server:
        yield server


@pytest.fixture
def lesson(course, visit):
    def opened(name, **options):
        return open_lesson(visit(**options), f"{course.url}/voila/render/{name}?seed={SEED}")

    return opened
