import os
import re
import subprocess

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP
from tests.classroom.own_notebook import write_own_notebook
from tests.site.driving import PUBLISHED_AT
from tools.chromium import UNOPTIMISED, NoBrowser, launch
from tools.file_host import hosting
from tools.servers import FIVE_HUNDRED

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    try:
        chromium = launch(playwright, UNOPTIMISED)
    except NoBrowser as problem:
        pytest.exit(str(problem), returncode=1)
    yield chromium
    chromium.close()


@pytest.fixture
def visit(browser):
    """Opens a page as a new visitor. A script error or a request to another site fails the test."""
    contexts, problems = [], []

    def watch(request):
        if re.match(r"https?://(?!127\.0\.0\.1:)", request.url):
            problems.append(request.url)

    def new_page(viewport=DESKTOP, **options):
        contexts.append(context := browser.new_context(viewport=viewport, **options))
        context.on("request", watch)
        context.on("weberror", lambda error: problems.append(error.error))
        context.set_default_timeout(30_000)
        return context.new_page()

    yield new_page
    for context in contexts:
        for page in context.pages:
            # Leaving the page, unlike closing the browser, ends its kernel.
            page.goto("about:blank")
        context.close()
    assert problems == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder, built once however many processes share out the tests."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            write_own_notebook(shared / "own" / "Week 1.ipynb")
            options = ["--url", PUBLISHED_AT, "--notebooks", shared / "own"]
            subprocess.run([FIVE_HUNDRED, "site", shared / "site", *options], check=True)
    return shared / "site"


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running
