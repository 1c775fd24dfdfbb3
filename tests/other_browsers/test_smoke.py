"""A lesson and Play in Firefox and WebKit: `xvfb-run python run.py test -m other_browsers`."""

import time

import pytest

from five_hundred.records.links import deal_query
from tests.browser.driving import SEED
from tests.tables import dealt
from tools.file_host import hosting
from tools.simulated import falling, knowing, practice_of, sit

pytestmark = pytest.mark.other_browsers
PATIENCE_SECONDS = 60


class Board:
    """One board on the page that `driver` has open."""

    def __init__(self, driver, name):
        self.driver, self.selector = driver, f'.fh-board[data-name="{name}"]'

    def find(self, inside=""):
        return self.driver.find_elements("css selector", f"{self.selector} {inside}")

    def text(self, inside=""):
        return " ".join(part.get_property("textContent") for part in self.find(inside))

    def wait_until(self, condition):
        from selenium.common import StaleElementReferenceException
        from selenium.webdriver.support.wait import WebDriverWait

        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"Still waiting, at {self.driver.current_url}")

    def wait_for_page(self):
        opened = "return !!document.querySelector('[data-opened=true]')"
        self.wait_until(lambda: self.driver.execute_script(opened) and self.find())

    def press(self, key, typed=None):
        (tile,) = self.wait_until(lambda: self.find(f'[data-key="{key}"]:not([disabled])'))
        heard = self.find()[0].get_attribute("data-heard")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", tile)
        # Two quick presses in one place are a double press, which the table ignores.
        time.sleep(0.6)
        tile.click()
        self.wait_until(lambda: self.find()[0].get_attribute("data-heard") != heard)


def test_a_lesson_marks_answers_and_keeps_them_through_a_reload(address_of, driver):
    driver.get(f"{address_of('01-win-a-trick')}?seed={SEED}#trick-winner")
    board, copy = Board(driver, "trick-winner"), practice_of("trick-winner", seed=SEED)
    board.wait_for_page()

    def press(key, typed=None):
        board.press(key)
        copy.press(key, {})

    list(sit(copy, falling, press))
    assert "Not quite" in board.text("[role=status]")
    press("next")
    list(sit(copy, knowing, press))
    assert "Right." in board.text("[role=status]")

    driver.refresh()
    board.wait_for_page()
    board.wait_until(lambda: "Right." in board.text("[role=status]"))
    assert board.find('[aria-label^="1 of 4 right"]')


def test_a_card_can_be_played_in_play(address_of, driver):
    # North has the cards to win the bidding, so South passes and then follows.
    driver.get(f"{address_of('play')}?{deal_query(dealt())}")
    table = Board(driver, "play")
    table.wait_for_page()

    def held():
        return [card.get_attribute("data-key") for card in table.find(".fh-own button")]

    table.wait_until(lambda: "Your turn: bid" in table.text(".fh-title"))
    table.press("call pass")
    table.wait_until(lambda: "Your turn" in table.text(".fh-title") and len(held()) == 10)
    # An illegal card is explained and stays in the hand.
    for card in held():
        table.press(card)
        if card not in held():
            break
    assert len(held()) == 9


def test_the_site_keeps_score_offline(site, driver):
    pad = Board(driver, "score-pad")
    with hosting(site) as host:
        driver.get(host.url)
        saved = "return document.documentElement.dataset.offline === 'ready'"
        pad.wait_until(lambda: driver.execute_script(saved))
    driver.get(f"{host.url}score-pad.html")
    pad.wait_for_page()
    for key in ("NS", "7H", "8"):
        pad.press(key)
    assert "200" in pad.text("tbody")
