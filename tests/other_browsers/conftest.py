"""Real Firefox and WebKit, through drivers that are already installed."""

import os
import shutil

import pytest

from tools.servers import FIVE_HUNDRED, running


def program(*names, remedy):
    """Given a driver's path, selenium never runs the manager that would download one."""
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.fail(f"{names[0]} is not on the PATH. {remedy}", pytrace=False)


def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program(
        "firefox-esr", "firefox", remedy="On Debian: apt-get install firefox-esr"
    )
    options.add_argument("--headless")
    driver = program("geckodriver", remedy="Install geckodriver from conda-forge or Homebrew.")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    from selenium import webdriver

    driver = program("WebKitWebDriver", remedy="On Debian: apt-get install webkit2gtk-driver")
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        pytest.fail("WebKit needs a display. Put xvfb-run before the command.", pytrace=False)
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))


@pytest.fixture(scope="module")
def course():
    with running([FIVE_HUNDRED]) as server:
        yield server


@pytest.fixture(params=["app", "site"])
def address_of(request):
    """Gives the address of a page, by its notebook's name without .ipynb."""
    if request.param == "app":
        return (request.getfixturevalue("course").url + "/voila/render/{}.ipynb").format
    return (request.getfixturevalue("host").url + "{}.html").format


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param() as browser:
        yield browser
        # Leaving the page, unlike closing the browser, ends its kernel.
        browser.get("about:blank")
