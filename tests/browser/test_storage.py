"""The move from localStorage, and storage that is large, nearly full, full or blocked."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import five_hundred_widgets
from tests.browser.driving import PHONE, Drilling, Table, from_menu, open_lesson, ready
from tests.browser.storage import answers, store, stored, wait_for_answers, wait_until
from tests.browser.test_progress import FIRST, HOME, beside, load, right, right_and_stored
from tests.formats.test_v1 import SAMPLES
from tests.formats.test_v2 import SAMPLE
from tools.file_host import hosting
from tools.long_history import years_of_answers

PREFIX = "five-hundred:/:"
RELEASED = {
    **json.loads((SAMPLES / "browser.json").read_text()),
    **json.loads((SAMPLES / "saved.json").read_text()),
}
GAME = "v1/saved/game/own"
FILL_LOCAL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem('junk' + n, 'x'.repeat(size)); } catch { size >>= 1; }
    }
}"""
FULL_DISK = """() => {
    window.isFull = true;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...details) {
        if (window.isFull) throw new DOMException('', 'QuotaExceededError');
        return put.apply(this, details);
    };
}"""
# Storage dies at one step, as when the tab is closed: nothing more is done from there on.
DYING = """(steps) => {
    window.died = false;
    const methods = [
        [IDBObjectStore.prototype, 'put'], [IDBObjectStore.prototype, 'delete'],
        [IDBTransaction.prototype, 'commit'],
        [Storage.prototype, 'setItem'], [Storage.prototype, 'removeItem'],
    ];
    const originals = methods.map(([owner, name]) => owner[name]);
    methods.forEach(([owner, name], n) => owner[name] = function (...details) {
        if (steps-- > 0) return originals[n].apply(this, details);
        window.died = true;
        if (!(this instanceof Storage)) (this.transaction ?? this).abort();
        throw new Error('The tab was closed.');
    });
    window.revive = () => methods.forEach(([owner, name], n) => owner[name] = originals[n]);
}"""
# What a new page does first, some days from now.
OPEN = """async (days) => {
    const { Database } = await import('./database.js');
    window.realNow ??= Date.now;
    Date.now = () => realNow() + days * 86400000;
    window.database = new Database('/');
    return database.read('first');
}"""


def put_locally(page, items):
    """As the last release stored them."""
    page.evaluate(
        "items => Object.assign(localStorage, items) && null",
        {PREFIX + key: text for key, text in items.items()},
    )


def local(page):
    everything = page.evaluate("({ ...localStorage })")
    return {k.removeprefix(PREFIX): text for k, text in everything.items() if k.startswith(PREFIX)}


def limit_storage(page, bytes):
    origin = page.evaluate("location.origin")
    page.quota = getattr(page, "quota", None) or page.context.new_cdp_session(page)
    page.quota.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": bytes})


@pytest.fixture
def bare(visit):
    """A page with the storage's scripts to hand, and no course."""
    with hosting(Path(five_hundred_widgets.__file__).parent / "static") as host:
        page = visit()
        page.goto(f"{host.url}base.css")
        yield page


@pytest.mark.parametrize("days", [0, 15], ids=["copying", "tidying"])
def test_a_move_that_is_cut_short_at_any_step_loses_nothing(bare, days):
    for steps in range(100):
        store(bare, dict.fromkeys(RELEASED))
        put_locally(bare, RELEASED)
        if days:
            bare.evaluate(OPEN, 0)
        bare.evaluate(DYING, steps)
        bare.evaluate(OPEN, days)
        died = bare.evaluate("revive(), died")
        assert bare.evaluate(OPEN, days) == RELEASED == stored(bare)
        assert local(bare) == ({} if days else RELEASED)
        if not died:
            break
    assert len(RELEASED) <= steps < 99


def test_a_change_that_is_cut_short_during_the_move_is_whole_or_not_made(bare):
    seen = set()
    for steps in range(4):
        put_locally(bare, RELEASED)
        bare.evaluate(OPEN, 0)
        bare.evaluate(DYING, steps)
        bare.evaluate("key => database.write({ first: { [key]: 'later' } })", GAME)
        bare.evaluate("revive()")
        now = bare.evaluate(OPEN, 0)
        assert now | {GAME: RELEASED[GAME]} == RELEASED
        seen.add(now[GAME])
    assert seen == {RELEASED[GAME], "later"}


def test_a_tab_of_the_last_release_keeps_working_and_its_answers_are_kept(course, visit):
    old = visit()
    old.goto(f"{course.url}/nothing")
    put_locally(old, RELEASED)
    home = open_lesson(old.context.new_page(), f"{course.url}/voila/render/{HOME}")
    assert stored(home) == RELEASED == local(old)

    put_locally(old, {"v1/answer/late": '{"skill":"misere-play","at":1,"right":true}'})
    expect(home.locator(".fh-skill")).to_have_count(2)
    home.get_by_role("button", name="Rules:").click()
    home.get_by_label("Quick guide").click()
    # The old tab follows a change, and so does not write over it.
    wait_until(old, lambda: local(old)["v1/rules"] != RELEASED["v1/rules"])
    home.reload()
    assert answers(ready(home)) == 2
    assert stored(home) == local(old)

    from_menu(home, "Start again").click()
    home.get_by_role("button", name="Yes, forget them").click()
    wait_for_answers(home, 0)
    home.reload()
    # Starting again keeps a game.
    expect(ready(home).get_by_role("link", name="Back to your game")).to_be_visible()
    expect(home.locator(".fh-skill")).to_have_count(0)


def test_storage_that_runs_out_is_told_before_and_after_and_catches_up(lesson):
    page = lesson(FIRST)
    drill = Drilling(page, "trick-winner")
    right_and_stored(drill)
    alarm = page.locator(".fh", has=drill.board).locator(".fh-alarm")
    page.evaluate(FULL_DISK)
    right(drill, 1)
    expect(alarm).to_contain_text("nearly out of storage")
    assert sum("/answer/" in key for key in local(page)) == 1
    page.evaluate(FILL_LOCAL_STORAGE)
    right(drill, 1)
    expect(alarm).to_contain_text("storage is full")
    assert answers(page) == 1
    page.evaluate("window.isFull = false")
    right(drill, 1)
    expect(alarm).to_be_empty()
    assert answers(page) == 4


def test_with_no_room_a_game_reaches_home_which_warns_and_saves_it_in_a_copy(
    course, visit, lesson, tmp_path
):
    page = visit()
    page.goto(f"{course.url}/nothing")
    limit_storage(page, 1)
    table = Table(open_lesson(page, f"{course.url}/voila/render/play.ipynb?seed=tests"), "play")
    table.press("deal")
    expect(table.board).to_contain_text("Your turn")
    open_lesson(page, f"{course.url}/voila/render/{HOME}")
    expect(page.get_by_text("nearly out of storage")).to_be_visible()
    with page.expect_download() as download:
        from_menu(page, "Save a copy").click()
    download.value.save_as(tmp_path / "copy.json")

    home = lesson(HOME, viewport=PHONE)
    expect(load(home, SAMPLE)).to_contain_text("your game")
    expect(load(home, tmp_path / "copy.json")).to_contain_text("Here: deal 2 (7 after 1 trick)")
    expect(home.get_by_role("img", name="7 spades")).to_be_visible()
    home.get_by_role("button", name="The one in the copy").click()
    expect(home.locator(".fh-said")).to_have_text("You took the one in the copy.")
    table = Table(beside(home, "play.ipynb"), "play")
    # The first copy brought house rules, and this game began without them.
    table.board.get_by_role("button", name="Carry on").click()
    expect(table.board).to_contain_text("bid or pass")


def test_blocked_storage_is_reported_and_a_copy_can_still_be_saved(course, visit):
    page = visit()
    page.add_init_script(
        """const get = () => { throw new DOMException('denied', 'SecurityError'); };
        for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
            Object.defineProperty(window, name, { get });"""
    )
    open_lesson(page, f"{course.url}/voila/render/{FIRST}?seed=tests")
    expect(page.get_by_text("blocking storage")).to_be_visible()
    right(Drilling(page, "trick-winner"), 2)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a copy").click()
    assert len(json.loads(download.value.path().read_text())["answers"]) == 2


def test_a_copy_too_long_for_one_message_loads_and_opens_again(lesson, tmp_path):
    records = years_of_answers(3_000)
    for record in records.values():
        record["later"] = "🂡" * 250
    copy = {"format": "five-hundred-progress", "version": 1, "answers": records}
    (tmp_path / "copy.json").write_text(json.dumps(copy))
    assert (tmp_path / "copy.json").stat().st_size > 9_000_000
    page = lesson(HOME)
    expect(load(page, tmp_path / "copy.json")).to_contain_text("Added 3000 answers")
    wait_for_answers(page, 3_000)
    page.reload()
    with ready(page).expect_download() as download:
        from_menu(page, "Save a copy").click()
    assert json.loads(download.value.path().read_text())["answers"] == records
