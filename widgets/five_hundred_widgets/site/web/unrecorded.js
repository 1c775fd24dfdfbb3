// Answers that a page has marked and Python has yet to record. They are kept, so that a reload
// loses none.

import { Line } from "./line.js";
import { Output } from "./outputs.js";

/** @typedef {import("./types").Unrecorded} Unrecorded */
/** @typedef {() => Promise<boolean>} Answered Resolves once Python has dealt with every request. */

// early.js reads this too.
const KEY = `five-hundred-unrecorded:${fiveHundred.base}`;

/**
 * While there are any, the next page waits for this before it reads what is stored.
 * @type {Promise<void> | null}
 */
export let recording = null;

/**
 * @param {Unrecorded} answers
 * @param {Line} line
 * @param {Answered} answered
 */
export function awaitRecording(answers, line, answered) {
  keep(answers);
  // Python never hears of a page that is left before the storage has been read.
  const unheard = new Promise((resolve) =>
    line.signal.addEventListener("abort", () => line.isOpened || resolve(false)),
  );
  recording ??= Promise.race([answered(), unheard]).then((isRecorded) => {
    if (isRecorded) keep(null);
    recording = null;
  });
}

/**
 * If any were left, this opens their page unseen and gives them again.
 * @param {import("./types").Assets} assets
 * @param {import("./types").Ask} ask
 * @param {Answered} answered
 */
export function recordWhatWasLeft(assets, ask, answered) {
  const answers = kept();
  // Another release may not be able to run that page's cells.
  if (answers?.release !== assets.course.path) return void keep(null);
  const done = new AbortController();
  const { page, cell, asked, held } = answers;
  const line = new Line(page, ask, done.signal);
  const send = (/** @type {object} */ message) => line.deliver(cell, message);
  const output = new Output(document.createElement("div"), send, AbortSignal.abort());
  line.outputs.set(cell, Object.assign(output, { scene: asked, asked, held }));
  awaitRecording(answers, line, answered);
  recording?.then(() => done.abort());
  line.open();
  return line;
}

/** @param {Unrecorded | null} answers */
function keep(answers) {
  try {
    if (answers) sessionStorage.setItem(KEY, JSON.stringify(answers));
    else sessionStorage.removeItem(KEY);
  } catch {
    // They are still recorded, unless the page is reloaded.
  }
}

/** @returns {Unrecorded | null} */
function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
