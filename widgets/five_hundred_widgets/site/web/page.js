// Brings the page that is in the document to life: its steps, its panels and its storage.

import { showSteps } from "../../app/jupyter/voila/templates/five-hundred/steps.js";
import { keepStorage } from "../../static/storage.js";
import { FIRST_SEED, Output } from "./outputs.js";

/** @typedef {import("../../static/types").Items} Items */

// As in hosts/browser.py.
const STORAGE = -1;

/**
 * While an answer has been marked and Python has yet to record it, the next page waits for this
 * before it reads what is stored.
 * @type {Promise<void> | null}
 */
let recording = null;

/**
 * @param {Document} page
 * @returns {import("./types").PageData | null}
 */
export const dataOf = (page) => JSON.parse(page.getElementById("page-data")?.textContent ?? "null");

/**
 * Returns what to call with each piece of news from Python.
 * @param {import("./types").PageData} data
 * @param {(request: import("./types").Request) => void} ask
 * @param {AbortSignal} signal Aborted when the page is left.
 * @param {() => Promise<void>} answered Resolves once Python has dealt with every request.
 */
export function openPage({ cells, rules, scenes, markings }, ask, signal, answered) {
  const html = document.documentElement;
  const earlierAnswer = recording;
  const visitor = (html.dataset.visitor = earlierAnswer ? "returning" : fiveHundred.visitor());
  const pressAgain = noteEarlyInput();

  let opened = false;
  // Python never hears of a page that is left before the storage has been read.
  const unheard = new Promise((resolve) =>
    signal.addEventListener("abort", () => opened || resolve(undefined)),
  );
  const awaitRecording = () => {
    recording ??= Promise.race([answered(), unheard]).then(() => void (recording = null));
  };

  /** @type {Map<string, Output>} */
  const outputs = new Map();
  for (const element of document.querySelectorAll("[data-cell]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { cell = "", trueFor = "" } = element.dataset;
    /** @param {object} message */
    const send = (message) => ask({ deliver: { to: Number(cell), message } });
    // An example's presses are not recorded, and it is true for anybody.
    const onMarked = trueFor === "new" ? awaitRecording : undefined;
    const isTrue = trueFor.split(" ").includes(visitor);
    const output = new Output(element, send, signal, isTrue ? markings?.[cell] : {}, onMarked);
    outputs.set(cell, output);
    // site.css hides what is untrue in these two, whose links are worth having at once.
    const keeps = element.matches(".bar, .contents") || isTrue;
    if (keeps && scenes[cell]) output.draw(scenes[cell]);
    else element.replaceChildren();
  }
  if (document.querySelector(".step")) showSteps(signal);
  delete html.dataset.seeking;
  html.dataset.started = "true";
  pressAgain();

  /** @type {(message: object) => void} */
  let store = () => {};
  /** @type {import("../../static/types").StorageChannel} */
  const channel = {
    base: fiveHundred.base,
    onMessage: (listener) => void (store = listener),
    send(message) {
      const { stored, answers } = /** @type {{ stored?: Items, answers?: number }} */ (message);
      if (stored) noteVisitor(stored, answers ? "returning" : "new");
      // The first message is what the browser has stored, with which Python opens the page.
      const first_seed = visitor === "new" ? FIRST_SEED : "";
      if (opened) ask({ deliver: { to: STORAGE, message } });
      else ask({ open: { cells, rules, first_seed, stored: message } });
      opened = true;
    },
  };
  if (earlierAnswer) earlierAnswer.then(() => keepStorage(channel, signal));
  else keepStorage(channel, signal);

  return (/** @type {import("./types").News} */ news) => {
    for (const message of news.for_storage) {
      if ("write" in message) noteVisitor(/** @type {Items} */ (message.write));
      // An answer is stored even if its page has just been left, but the address is not ours then.
      if (!(signal.aborted && "link" in message)) store(message);
    }
    for (const [cell, scene] of Object.entries(news.scenes)) outputs.get(cell)?.show(scene);
  };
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

/**
 * Drawing a panel again replaces its buttons and boxes. This notes what was pressed or typed
 * before the script came, and returns what does the same to the new ones.
 */
function noteEarlyInput() {
  const controls = () =>
    /** @type {HTMLInputElement[]} */ ([
      ...document.querySelectorAll("main :is(.step.current, .step-bar, main > .output) button"),
    ]);
  const boxes = () =>
    /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".fh-felt input")]);
  const place = controls().findIndex((button) => button === fiveHundred.pressed);
  const typed = boxes().map((box) => box.value);
  fiveHundred.pressed?.classList.remove("fh-sent");
  fiveHundred.pressed = null;
  return () => {
    if (boxes().length === typed.length) boxes().forEach((box, n) => (box.value ||= typed[n]));
    controls()[place]?.click();
  };
}
