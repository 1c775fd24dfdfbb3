"""Looks at what a browser has stored, and puts things there, without the course's own scripts."""

import time

_WITH_STORE = """async (mode, work) => {
    const config = document.getElementById('jupyter-config-data')?.textContent ?? '{}';
    const base = window.fiveHundred?.base ?? JSON.parse(config).baseUrl ?? '/';
    const request = indexedDB.open(`five-hundred:${base}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore('items');
    await new Promise((resolve) => request.onsuccess = resolve);
    const transaction = request.result.transaction('items', mode);
    const requests = work(transaction.objectStore('items'));
    await new Promise((resolve) => transaction.oncomplete = resolve);
    request.result.close();
    return requests.map((each) => each.result);
}"""
PATIENCE_SECONDS = 30


def shelves(page):
    """Every item in IndexedDB, by shelf and key."""
    script = f"({_WITH_STORE})('readonly', (store) => [store.getAllKeys(), store.getAll()])"
    found = {}
    for (shelf, key), text in zip(*page.evaluate(script), strict=True):
        found.setdefault(shelf, {})[key] = text
    return found


def stored(page, shelf="first"):
    return shelves(page).get(shelf, {})


def answers(page, shelf="first"):
    script = f"""([shelf]) => ({_WITH_STORE})('readonly', (store) =>
        [store.count(IDBKeyRange.bound([shelf, 'v1/answer/'], [shelf, 'v1/answer/~']))])"""
    return page.evaluate(script, [shelf])[0]


def store(page, items, shelf="first"):
    """An item that is None is removed."""
    page.evaluate(
        f"""([shelf, items]) => ({_WITH_STORE})('readwrite', (store) => {{
            for (const [key, text] of Object.entries(items))
                text === null ? store.delete([shelf, key]) : store.put(text, [shelf, key]);
            return [];
        }})""",
        [shelf, items],
    )


def wait_until(page, is_so):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < deadline, "It was never stored."
        page.wait_for_timeout(20)


def wait_for_answers(page, count, shelf="first"):
    wait_until(page, lambda: answers(page, shelf) == count)
