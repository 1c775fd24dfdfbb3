"""Years of answers are read from one digest, which never stands in for what is not stored."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import from_menu, ready
from tests.browser.storage import store, stored, wait_for_answers, wait_until
from tests.browser.test_progress import HOME
from tests.browser.test_storage import FULL_DISK
from tools.long_history import years_of_answers

DIGEST = "v1/answer-digest"
RECORDS = years_of_answers(600)
# Counts the items that a page reads from IndexedDB.
COUNTING = """window.itemsRead = 0;
for (const name of ['get', 'getAll']) {
    const read = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...details) {
        const request = read.apply(this, details);
        request.onsuccess = () => itemsRead += [request.result ?? []].flat().length;
        return request;
    };
}"""


@pytest.fixture
def home(lesson):
    """It has years of answers, and a digest of them."""
    page = lesson(HOME)
    store(page, {f"v1/answer/{id}": json.dumps(record) for id, record in RECORDS.items()})
    page.reload()
    wait_until(page, lambda: DIGEST in stored(page))
    page.add_init_script(COUNTING)
    return page


def copied_after_a_reload(home):
    home.reload()
    with ready(home).expect_download() as download:
        from_menu(home, "Save a copy").click()
    return json.loads(download.value.path().read_text())["answers"]


def test_only_newer_answers_are_read_and_a_copy_has_them_all(home):
    newer = {"skill": "pack", "at": 1_800_000_000_000, "right": True}
    store(home, {"v1/answer/newer": json.dumps(newer)})
    assert copied_after_a_reload(home) == RECORDS | {"newer": newer}
    assert home.evaluate("itemsRead") < 10


def test_an_answer_that_an_earlier_release_has_removed_stays_removed(home):
    gone, *kept = RECORDS
    store(home, {f"v1/answer/{gone}": None})
    assert copied_after_a_reload(home).keys() == set(kept)


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: text.replace('"packed":"', '"packed":"A')],
    ids=["cut", "changed"],
)
def test_a_damaged_digest_is_made_again(home, damage):
    sound = stored(home)[DIGEST]
    store(home, {DIGEST: damage(sound)})
    assert copied_after_a_reload(home) == RECORDS
    wait_until(home, lambda: stored(home).get(DIGEST) == sound)


def test_starting_again_leaves_no_digest(home):
    home.reload()
    from_menu(ready(home), "Start again").click()
    home.get_by_role("button", name="Yes, forget them").click()
    wait_for_answers(home, 0)
    assert DIGEST not in stored(home)


def test_it_gives_up_its_room_on_a_full_disk(home):
    home.evaluate(FULL_DISK)
    home.get_by_role("button", name="Rules:").click()
    home.get_by_label("Quick guide").click()
    expect(home.get_by_text("nearly out of storage").first).to_be_attached()
    wait_until(home, lambda: DIGEST not in stored(home))
    wait_for_answers(home, len(RECORDS))
