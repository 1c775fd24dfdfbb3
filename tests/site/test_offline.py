"""One learner's life with the site: a lesson, days with no network, and then a new version."""

import json
import shutil
from contextlib import contextmanager
from random import Random

import pytest
from playwright.sync_api import expect

from five_hundred.players import player
from five_hundred.table.saved import SavedGame
from five_hundred_widgets.site import pages
from five_hundred_widgets.site.build import build_site
from tests.browser.driving import PHONE, Table, from_menu
from tests.browser.storage import answers, stored, wait_until
from tests.formats.test_v1 import SAMPLES
from tests.site.driving import alive, saved_for_offline, turn
from tools.chromium import HURRY, QUIET, UNOPTIMISED, find_or_install
from tools.file_host import hosting
from tools.path_screen import BrowserScreen
from tools.path_walker import Walker
from tools.simulated import keys_for, knowing

GAME = "v1/saved/game/own"


class SiteScreen(BrowserScreen):
    def address_of(self, page):
        return self.server + page.replace(".ipynb", ".html")


@pytest.fixture
def start_browser(playwright, tmp_path):
    """Each start is a new process, on the same profile."""

    @contextmanager
    def started():
        errors = []
        with playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=find_or_install(playwright),
            args=[*QUIET, UNOPTIMISED],
            viewport=PHONE,
            reduced_motion="reduce",
        ) as context:
            context.on("weberror", lambda error: errors.append(error.error))
            context.add_init_script(HURRY)
            yield context.pages[0]
        assert errors == []

    return started


def deal_on(page):
    return SavedGame.read(json.loads(stored(page)[GAME])).record.last.now


def play_until(page, is_far_enough):
    table = Table(page, "play")
    while True:
        expect(table.board).to_have_attribute("data-waiting", "false", timeout=60_000)
        deal = deal_on(page)
        if not deal.to_act or is_far_enough(deal):
            return deal
        before = stored(page)[GAME]
        for key in keys_for(player("club")(deal.seen_by("S"), Random(0))):
            heard = table.board.get_attribute("data-heard")
            table.tile(key).press("Enter")
            expect(table.board).not_to_have_attribute("data-heard", heard)
        wait_until(page, lambda old=before: stored(page)[GAME] != old)


def keep_score(page):
    pad = Table(page, "score-pad")
    for key in ("NS", "7H", "8"):
        pad.press(key)
    expect(pad.board.locator("tbody")).to_contain_text("200")
    # Reading a file needs the libraries that come last.
    with page.expect_file_chooser() as chooser:
        pad.tile("load a sheet").click()
    chooser.value.set_files(SAMPLES / "score.csv")
    pad.tile("yes").click()
    expect(pad.status).to_contain_text("stand on 540")


def test_a_lesson_then_play_and_scoring_offline_then_an_update(
    site, start_browser, tmp_path, monkeypatch
):
    folder = shutil.copytree(site, tmp_path / "site")
    with hosting(folder) as host, start_browser() as page:
        Walker(knowing, "seed=tests", SiteScreen(page, host.url)).finish("01-win-a-trick.ipynb")
        turn(page, "All lessons", "Learn to play 500")
        saved_for_offline(page)
        page.get_by_role("button", name="Menu").click()
        expect(page.get_by_text("Ready to use offline.").last).to_be_visible()
        before = answers(page)
        assert before > 0

    with start_browser() as page:
        page.goto(f"{host.url}?seed=tests")
        expect(alive(page).get_by_role("link", name="Continue: Trumps and bowers")).to_be_visible()
        keep_score(turn(page, "Keep score", "Score pad"))
        from_menu(page, "Play")
        table = Table(turn(page, "Play", "Play"), "play")
        table.board.get_by_role("button", name="Expert").click()
        table.board.get_by_role("button", name="Deal", exact=True).click()
        wait_until(page, lambda: GAME in stored(page))
        assert play_until(page, lambda _: False).tricks
        table.board.locator(".fh-main").press("Enter")
        expect(page.get_by_role("group", name="Your hand").locator("[data-card]")).to_have_count(10)
        left_at = play_until(page, lambda _: True)

        usual_styles = pages.all_styles()
        monkeypatch.setattr(pages, "all_styles", lambda: usual_styles + "html { --version: 2; }")
        build_site(folder, "quick-guide", "")
        version = "getComputedStyle(document.documentElement).getPropertyValue('--version')"
        with hosting(folder, host.server_port) as host:
            page.evaluate("navigator.serviceWorker.ready.then(saved => saved.update())")
            page.evaluate("navigator.serviceWorker.ready.then(saved => { window.saved = saved; })")
            page.wait_for_function("saved.waiting")
            assets = [name for name, _ in host.sent if name.startswith("assets/")]
            assert [name.split("-")[0] for name in assets] == ["assets/styles"]

        # The deal goes on in the old version, and a second tab holds the new one back.
        assert page.evaluate(version) == ""
        other = page.context.new_page()
        other.goto(f"{host.url}glossary.html")
        turn(alive(other), "500: home", "Learn to play 500")
        assert other.evaluate(version) == ""
        other.close()

        turn(page, "500: home", "Learn to play 500")
        assert page.evaluate(version).strip() == "2"
        expect(page.get_by_role("button", name="Rules: Quick guide")).to_be_visible()
        expect(page.get_by_role("link", name="Back to your game")).to_be_visible()
        expect(page.locator(".fh-lesson[aria-current]")).to_contain_text("Trumps and bowers")
        assert answers(page) >= before
        assert deal_on(page) == left_at
        in_cache = "async name => (await (await caches.open(name)).keys()).map(key => key.url)"
        kept = page.evaluate(in_cache, f"five-hundred:{host.url}")
        assert len([address for address in kept if "assets/styles" in address]) == 1
