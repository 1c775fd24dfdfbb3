"""Presses that come twice, out of turn or by keyboard do only what the learner meant."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, open_lesson
from tests.browser.storage import store
from tests.browser.test_play import at_the_table, stored_game
from tests.table.past_games import played_out
from tests.tables import KITTY, dealt


def test_tapping_out_of_turn_does_not_hold_the_computer_up(course, visit):
    north_to_lead = ["7H", "pass", "pass", "pass", f"discard {KITTY}"]
    page = at_the_table(course, visit(), dealt(), actions=north_to_lead)
    # The computer's pause is 0.9 s here, and the taps are closer than that.
    store(page, {"v1/saved/table": None})
    page = page.context.new_page()
    page.goto(f"{course.url}/voila/render/play.ipynb")
    table = Table(page, "play")
    for _ in range(30):
        if stored_game(page).record.last.now.trick.cards:
            break
        table.tile("JD").click()
        page.wait_for_timeout(500)
    assert stored_game(page).record.last.now.trick.cards


def test_focus_never_moves_to_undo_by_itself(course, visit):
    deal = dealt()
    # Undo can be pressed throughout the last three tricks, and the deal then ends.
    calls = ["7H", "pass", "pass", "pass", f"discard {KITTY}"]
    actions = played_out(deal, *calls).actions[:-12]
    page = at_the_table(course, visit(), deal, actions=actions)
    store(page, {"v1/saved/table": None})
    table = Table(open_lesson(page, page.url), "play")
    page.evaluate(
        "window.focused = []; addEventListener('focusin', e => focused.push(e.target.dataset.key))"
    )
    while stored_game(page).record.last.now.to_act:
        cards = table.board.locator(".fh-own button:not(.fh-dim)")
        if "Your turn" in table.board.locator(".fh-title").inner_text() and cards.count():
            cards.first.press("Enter")
        page.wait_for_timeout(100)
    expect(table.board.locator(".fh-main")).to_be_focused()
    assert "undo" not in page.evaluate("focused")


def test_a_double_tap_on_the_pad_answers_one_question(course, visit):
    page = visit(viewport=PHONE, has_touch=True)
    open_lesson(page, f"{course.url}/voila/render/score-pad.ipynb?players=3")
    pad = Table(page, "score-pad", how="tap")
    pad.press("1")
    pad.press("6S")
    # The second tap comes as soon as the next question is up, on the same number.
    page.wait_for_timeout(500)
    pad.board.evaluate(
        """board => {
            const tap = () => board.querySelector('[data-key="2"]').click();
            new MutationObserver(tap).observe(board, { attributeFilter: ['data-heard'] });
            tap();
        }"""
    )
    expect(pad.board).to_contain_text("Player 2")
    page.wait_for_timeout(500)
    expect(pad.board.locator(".fh-title")).to_contain_text("Player 2")
