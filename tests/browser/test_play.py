import json
from random import Random

import pytest
from playwright.sync_api import expect

from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.players.principles import PRINCIPLES
from five_hundred.records.deals import GameRecord
from five_hundred.records.links import deal_query
from five_hundred.table.saved import SavedGame, Settings
from tests.browser.driving import PHONE, Table, open_lesson, ready, until_stored
from tests.browser.storage import store, stored
from tests.browser.test_access import ByKeyboard, assert_accessible, assert_reflows
from tests.engine.test_other_tables import five
from tests.table.test_hints import DISCARDED, top_trumps
from tests.tables import dealt
from tools.servers import FIVE_HUNDRED, free_port, running
from tools.simulated import keys_for

SAVED = "v1/saved/"


def stored_game(page, slot="own"):
    text = stored(page)[f"{SAVED}game/{slot}"]
    return SavedGame.read(json.loads(text))


def at_the_table(course, page, deal, seat="S", actions=()):
    """A game that was left after some `actions` of `deal`, played a press at a time."""
    record = GameRecord.of(deal)
    for action in actions:
        record = record.with_last(record.last.after(action))
    items = {
        "table": Settings(pace="by hand").written(),
        "game/own": SavedGame(record, "seed", seat).written(),
    }
    page.goto(f"{course.url}/nothing")
    for name, item in items.items():
        store(page, {SAVED + name: json.dumps(item)})
    store(page, {"v1/rules": json.dumps(deal.rules.changes)})
    return open_lesson(page, f"{course.url}/voila/render/play.ipynb")


def play_out(page, table, each=lambda deal: None):
    while True:
        deal = stored_game(page).record.last.now
        each(deal)
        if not deal.to_act:
            return
        mine = deal.to_act == "S"
        keys = keys_for(player("club")(deal.seen_by("S"), Random(0))) if mine else ["go"]
        with until_stored(page):
            for key in keys:
                table.press(key)


class Keys(ByKeyboard):
    def __init__(self, page, name):
        Table.__init__(self, page, name)
        self.copy = None


def test_a_whole_deal_by_keyboard_on_a_phone_finishes_a_game_and_undo_reopens_it(course, visit):
    # South is dealt North's fine hand.
    deal = dealt(totals={"NS": 460})
    hands = deal.hands | {"S": deal.hands["N"], "N": deal.hands["S"]}
    deal = type(deal).from_hands(deal.rules, hands, dealer="E", totals=deal.totals)
    page = at_the_table(course, visit(viewport=PHONE, reduced_motion="reduce"), deal)
    table, checked = Keys(page, "play"), set()

    def looks_right(now):
        assert table.height() <= PHONE["height"] or not now.to_act
        if now.phase not in checked:
            checked.add(now.phase)
            assert_accessible(page, ["light" if len(checked) % 2 else "dark"])
            assert_reflows(page)
        if len(now.tricks) == 3 and "reload" not in checked:
            checked.add("reload")
            page.reload()
            expect(ready(page).locator(".fh-own button")).to_have_count(len(now.hands["S"]))

    play_out(page, table, looks_right)
    expect(table.board.locator(".fh-title")).to_have_text("You win the game!")
    expect(table.board.locator("tbody tr")).to_have_count(1)
    with until_stored(page):
        table.press("undo")
    expect(table.board.locator(".fh-title")).to_contain_text("Your turn")
    assert stored_game(page).record.game.winner is None


def test_two_deals_with_the_same_score_make_two_rows(course, visit):
    page = at_the_table(course, visit(), dealt())
    record = GameRecord.of(dealt())
    for dealer in "NE":
        for _ in range(4):
            record = record.with_last(record.last.after("pass"))
        record = record.dealing(type(record.last.now).shuffled(record.rules, 1, dealer=dealer))
    saved = json.dumps(SavedGame(record, "seed", "S").written())
    store(page, {f"{SAVED}game/own": saved})
    page.reload()
    table = Table(ready(page), "play")
    table.press("more")
    table.press("score sheet")
    expect(table.board.locator("tbody tr")).to_have_text(["1All passed00", "2All passed00"])


def test_calling_a_partner_fits_a_phone_even_with_a_hint(course, visit):
    page = at_the_table(course, visit(viewport=PHONE), five(""), "1")
    table = Table(page, "play")
    for key in ("call 10H", "go", "go", "go", "go", "5C", "4C", "3C", "discard", "hint"):
        table.press(key)
    expect(table.tile("the odds")).to_be_visible()
    expect(table.tile("partner AS")).to_be_visible()
    assert table.height() <= PHONE["height"]
    assert table.tile("partner AS").bounding_box()["width"] >= 44


def test_a_shared_deal_plays_itself_up_to_the_learner_who_gets_a_hint(course, visit):
    page = open_lesson(visit(), f"{course.url}/voila/render/play.ipynb?{deal_query(dealt())}")
    table = Table(page, "play")
    expect(table.board.locator(".fh-title")).to_have_text("Your turn: bid or pass.")
    expect(table.board.get_by_role("img", name="jack of diamonds")).to_be_visible()
    table.press("hint")
    expect(table.status).to_contain_text("ass.")
    table.press("close")
    table.press("more")
    table.press("share deal")
    assert table.board.get_by_label("Link to this deal").input_value() == page.url.split("#")[0]


def test_a_hint_leads_to_why_not_the_odds_and_its_lesson_by_keyboard_on_a_phone(course, visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    table = Keys(at_the_table(course, page, top_trumps(), actions=DISCARDED), "play")
    for keys, words, scheme in (
        (["hint"], "Draw trumps: lead the joker.", "light"),
        (["why not", "5D"], "is not as good.", "dark"),
        (["back to the game", "the odds"], "times in 10", "light"),
    ):
        for key in keys:
            table.press(key)
        expect(table.status).to_contain_text(words)
        assert table.height() <= PHONE["height"]
        expect(table.tile("KS")).to_be_in_viewport(ratio=1)
        assert_accessible(page, [scheme])
    table.press("the odds")
    page.get_by_role("link", name="Lesson: Draw trumps").press("Enter")
    page.wait_for_url(f"**/{PRINCIPLES['draw-trumps'].step}")
    page.go_back()
    expect(ready(page).locator(".fh-own button")).to_have_count(10)


def test_a_game_survives_its_kernel_and_then_its_server_being_killed(visit):
    port, page = free_port(), visit()
    table = Table(page, "play")

    def carries_on(calls, key):
        with page.expect_navigation():
            page.get_by_role("button", name="Resume").click()
        expect(ready(page).locator(".fh-call .fh-word")).to_have_text(calls)
        with until_stored(page):
            table.press(key)

    with running([FIVE_HUNDRED], port=port) as server:
        at_the_table(server, page, dealt())
        with until_stored(page):
            table.press("go")
        north = table.board.locator(".fh-call .fh-word").first.text_content()
        server.kernels()[0].kill()
        table.tile("go").click()
        carries_on([north], "go")
        calls = table.board.locator(".fh-call .fh-word").all_text_contents()
        server.process.kill()
        table.tile("call pass").click()
    with running([FIVE_HUNDRED], port=port):
        carries_on(calls, "call pass")
        expect(table.status).to_contain_text("You pass.")


SCREENS = [(360, 640), (640, 360), (768, 1024), (1280, 800)]
# Whatever of the table is outside the window, or too small to press.
MISFITS = """() => {
    const felt = document.querySelector('.fh-felt').getBoundingClientRect();
    const parts = document.querySelectorAll('.fh-felt :is(.fh-tile, .fh-plate, .fh-fact)');
    return [...parts].filter((part) => {
        const box = part.getBoundingClientRect();
        const small = part.matches('[data-key], .fh-own *') && box.width < 43.9;
        const outside = box.left < 0 || box.right > felt.right + 1 || box.bottom > innerHeight + 1;
        return box.width && (small || outside);
    }).map((part) => part.outerHTML.slice(0, 120));
}"""


@pytest.mark.parametrize("players", [3, 4, 6])
def test_the_table_fills_any_window_with_cards_big_enough_to_press(course, visit, players):
    deal = Deal.shuffled(Rules(players=players), 1)
    page = at_the_table(course, visit(reduced_motion="reduce"), deal, deal.to_act)
    table = Table(page, "play")
    discard = [str(card) for card in deal.kitty]
    for keys in ([], ["call 10H", *["go"] * (players - 1)], [*discard, "discard"]):
        for key in keys:
            table.press(key)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            table.board.evaluate("board => board.scrollIntoView()")
            assert page.evaluate(MISFITS) == []
            assert table.board.bounding_box()["width"] == width
            assert height - 53 <= table.height() <= height + 1


def test_the_four_colour_pack_is_drawn_on_other_pages(course, visit):
    page = at_the_table(course, visit(), dealt())
    table = Table(page, "play")
    table.press("more")
    with until_stored(page):
        table.press("Four colours")
    open_lesson(page, f"{course.url}/voila/render/cheat-sheet.ipynb")
    inks = """['D', 'H', 'C', 'S'].map(
        (suit) => getComputedStyle(document.querySelector(`#fh-A${suit} path`)).fill)"""
    assert len(set(page.evaluate(inks))) == 4
