"""On each kind of screen, the main button and the learner's cards are in view without scrolling."""

import json
from functools import partial
from random import Random

import pytest

from five_hundred import Deal, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.links import position_query
from five_hundred.table.company import Sitter
from five_hundred.table.saved import SavedGame, Settings, Slot
from five_hundred.teaching.course import COMING_FROM, LESSONS
from tests.browser.driving import PHONE, Drilling, Table, open_lesson
from tests.browser.storage import store
from tests.table.test_moments import played
from tests.tables import dealt
from tools.simulated import slip

SIZES = ((360, 640), (820, 1180), (1280, 800))
SEVEN_HEARTS = played(dealt(), "7H", "pass", "pass", "pass")
FAMILY = (Sitter("Gran"), Sitter("Tom"), Sitter("Ann"), Sitter(level="club"))
OUT_OF_VIEW = """() => {
    scrollTo(0, 0);
    const wanted = [...document.querySelectorAll(
        '.fh-board .fh-main, .step-next, :is(.fh-own, .fh-hand) .fh-card, .fh-felt [data-key]'
    )].filter((each) => each.offsetParent);
    const hidden = wanted.filter((each) => {
        const { top, right, bottom, left } = each.getBoundingClientRect();
        return top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    return wanted.length ? hidden.map((each) => each.dataset.card ?? each.textContent) : ["all"];
}"""
TOUCHING = """(board) => {
    const all = (css) => [...board.querySelectorAll(css)];
    const words = all('.fh-tag, .fh-above, .fh-below, .fh-label, .fh-word > span');
    const touch = (a, b) =>
        Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < 2;
    return all('.fh-tag').flatMap((tag) => words
        .filter((other) => other !== tag)
        .filter((other) => touch(tag.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => `${tag.textContent} and ${other.textContent}`));
}"""


def game(deal, seat="S", **together):
    return SavedGame(GameRecord((deal,)), "seed", seat, **together)


# Each has an address, any game that is in Play, and a board with the keys to press in it.
SCREENS = {
    "bidding under a link's notice": (
        "play.ipynb?rules=minnesota&seed=a",
        game(DealRecord((Deal.shuffled(Rules.preset("minnesota"), 1, dealer="E"),))),
        "play",
    ),
    "a discard": ("play.ipynb", game(SEVEN_HEARTS.first(4), "N"), "play"),
    "a failed misère": (
        "play.ipynb",
        game(played(dealt(), "6S", "7D", "pass", "pass", "misere", "pass"), "N"),
        "play",
    ),
    "a won game": ("play.ipynb", game(played(dealt(totals={"NS": 460}), "7H")), "play"),
    "five scores": ("play.ipynb", game(played(Deal.shuffled(Rules(players=5), 3)), "1"), "play"),
    "together": (
        "play.ipynb",
        game(SEVEN_HEARTS.first(11), company=FAMILY),
        "play my+cards more play+together",
    ),
    "a puzzle": ("puzzles.ipynb", None, ""),
    "analysis": (f"analysis.ipynb?{position_query(BoardPosition(SEVEN_HEARTS, 'S', 6))}", None, ""),
    "a question": ("03-following-suit.ipynb", None, ""),
    "the score pad": ("score-pad.ipynb", None, ""),
}


@pytest.mark.parametrize("name", SCREENS)
def test_the_main_button_and_the_cards_are_in_view(course, visit, name):
    address, saved, presses = SCREENS[name]
    page = visit(reduced_motion="reduce")
    if saved:
        slot = Slot.TOGETHER if saved.company else Slot.OWN
        items = {
            "v1/saved/table": Settings(pace="by hand", showing=slot).written(),
            f"v1/saved/{slot.key}": saved.written(),
            "v1/rules": Rules(players=saved.record.rules.players).changes,
        }
        page.goto(f"{course.url}/nothing")
        store(page, {key: json.dumps(item) for key, item in items.items()})
    open_lesson(page, f"{course.url}/voila/render/{address}")
    board, *keys = presses.split() or [""]
    hidden = {}
    for key in ("", *keys):
        if key:
            Table(page, board).press(key.replace("+", " "))
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            hidden[key, width] = page.evaluate(OUT_OF_VIEW)
    assert {where: what for where, what in hidden.items() if what} == {}


@pytest.mark.parametrize("taught", LESSONS[3:5], ids=lambda taught: taught.slug)
def test_a_tag_touches_no_label_and_no_other_tag(lesson, taught):
    page = lesson(taught.file, viewport=PHONE, reduced_motion="reduce")
    touching = set()
    # The pack has no labels, and many cards to press.
    for skill in (skill for skill in taught.skills if skill != "pack"):
        drill, mind = Drilling(page, skill), partial(slip, random=Random(0))
        for _ in range(1 if skill == "dealing" else 5):
            for _ in drill.answer(mind):
                touching.update(drill.board.evaluate(TOUCHING))
                assert page.evaluate(OUT_OF_VIEW) == []
            drill.press("next")
    assert touching == set()


@pytest.mark.parametrize("name", COMING_FROM.values())
def test_another_games_sheet_fits_a_phone_under_every_links_notice(course, visit, name):
    page, heights = visit(viewport=PHONE), {}
    for preset in PRESETS:
        # With a class code, the notice takes two lines.
        open_lesson(page, f"{course.url}/voila/render/{name}?rules={preset}&seed=a")
        page.get_by_text("from your link").wait_for()
        heights[preset] = page.evaluate("document.documentElement.scrollHeight")
    assert heights == dict.fromkeys(PRESETS, PHONE["height"])
