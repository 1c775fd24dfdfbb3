"""Finds a Chromium or Chrome for the browser tests, or installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "FIVE_HUNDRED_BROWSER"
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium would start a further process for each window's address bar, which no test sees.
QUIET += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"]
# With no graphics card, Chromium would imitate one, which costs more than drawing directly.
QUIET += ["--disable-gpu", "--disable-software-rasterizer"]
# For tests, which start Python afresh and end before optimising its WebAssembly could pay.
UNOPTIMISED = "--js-flags=--liftoff-only"
HELP = f"""The browser tests need Chromium or Chrome. None was found, and none could be installed.
Do one of these, then run the tests again:
  - Debian: sudo apt-get install chromium
  - elsewhere: install Chrome from google.com/chrome
  - or set {SETTING} to the full path of a Chromium, Chrome or Edge program"""

# A script for a page, which cuts the computer's pauses to a tenth.
HURRY = """{ const wait = setTimeout;
window.setTimeout = (f, ms, ...rest) => wait(f, f.name === 'ask' ? ms / 10 : ms, ...rest); }"""


class NoBrowser(Exception):
    pass


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        if not (path := shutil.which(chosen)):
            raise NoBrowser(f"{SETTING} is {chosen!r}, which is not a program. Mend or unset it.")
        return path
    installed = (*map(os.path.expandvars, PLACES), playwright.chromium.executable_path)
    found = [*map(shutil.which, COMMANDS), *(path for path in installed if Path(path).is_file())]
    return next(filter(None, found), None)


def find_or_install(playwright: Playwright) -> str:
    installers = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and sys.platform == "linux" and os.geteuid() == 0:
        installers.insert(0, [["apt-get", "update"], ["apt-get", "install", "-y", "chromium"]])
    while not (path := find(playwright)):
        if not installers:
            raise NoBrowser(HELP)
        for command in installers.pop(0):
            print("Installing a browser:", *command, flush=True)
            subprocess.run(
                command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            )
    return path


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find_or_install(playwright), args=[*QUIET, *flags]
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            print("Browser:", find_or_install(driver))
        except NoBrowser as problem:
            sys.exit(str(problem))
