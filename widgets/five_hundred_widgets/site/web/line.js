// One page's line to Python, which opens it with what is stored and brings back the news.

import { keepStorage } from "../../static/storage.js";

/** @typedef {import("../../static/types").Items} Items */

// As in hosts/browser.py.
const STORAGE = -1;

export class Line {
  /**
   * @param {import("./types").PythonPage} page
   * @param {import("./types").Ask} ask
   * @param {AbortSignal} signal Aborted when the page is left.
   */
  constructor(page, ask, signal) {
    this.page = page;
    this.ask = ask;
    this.signal = signal;
    /** @type {Map<string, import("./outputs.js").Output>} By the number of their cells. */
    this.outputs = new Map();
    this.isOpened = false;
    /** @type {(message: object) => void} */
    this.store = () => {};
  }

  open() {
    /** @type {import("../../static/types").StorageChannel} */
    const channel = {
      base: fiveHundred.base,
      onMessage: (listener) => void (this.store = listener),
      send: (message) => {
        /** @type {{ stored?: Items, answers?: number, digest?: object }} */
        const { stored, answers, digest } = message;
        // With either of those, the answers are not among the items.
        if (stored) noteVisitor(stored, answers || digest ? "returning" : "new");
        // The first message is what the browser has stored, with which Python opens the page.
        if (this.isOpened) this.deliver(STORAGE, message);
        else this.ask({ open: { ...this.page, stored: message } });
        this.isOpened = true;
      },
    };
    keepStorage(channel, this.signal);
  }

  /**
   * @param {number | string} cell
   * @param {object} message
   */
  deliver(cell, message) {
    this.ask({ deliver: { to: Number(cell), message } });
  }

  /** @param {import("./types").News} news */
  hear(news) {
    for (const message of news.for_storage) {
      if ("write" in message) noteVisitor(/** @type {Items} */ (message.write));
      // An answer is stored even if its page has just been left, but the address is not ours then.
      if (!(this.signal.aborted && "link" in message)) this.store(message);
    }
    for (const [cell, scene] of Object.entries(news.scenes)) this.outputs.get(cell)?.show(scene);
  }
}

/**
 * Leaves word for `visitor` in early.js, which cannot wait for IndexedDB.
 * @param {Items} items
 * @param {string} [known] What is true without them, if not what was last noted.
 */
function noteVisitor(items, known) {
  const key = `five-hundred-visitor:${fiveHundred.base}`;
  try {
    let visitor = known ?? localStorage.getItem(key) ?? "new";
    if (items["v1/rules"]) visitor = "own-rules";
    else if (visitor === "new" && Object.keys(items).some((name) => name.includes("/")))
      visitor = "returning";
    localStorage.setItem(key, visitor);
  } catch {
    // Python puts the page right when it starts.
  }
}
