// The site's script: it starts Python once, and opens each page that the learner turns to.

import { useGlossary } from "../../static/glossary.js";
import { keepOffline, showOfflineState, takeUpdate } from "./offline.js";
import { dataOf, openPage } from "./page.js";
import { toast } from "./toast.js";
import { followLinks } from "./turning.js";
import { recording, recordWhatWasLeft } from "./unrecorded.js";

/** @typedef {import("./line.js").Line} Line */

// Time for a first answer, before the rest of the site competes for the link.
const OFFLINE_AFTER_MS = 3000;

const firstPage = /** @type {import("./types").PageData} */ (dataOf(document));
const root = new URL(fiveHundred.base, location.href).href;
const workerAddress = new URL(firstPage.assets.worker.path, root);
const worker = new Worker(workerAddress, { type: "module" });

/** @type {Map<number, Line | void>} By visit, who hears its news. */
const lines = new Map();
let visits = 0;
let leaving = new AbortController();
let unanswered = 0;
let pythonIsUp = false;
/** @type {((isWorking: boolean) => void)[]} */
const awaitingQuiet = [];

/** @param {import("./types").PageData} data */
function visitPage(data) {
  leaving = new AbortController();
  if (!recording) beginVisit((ask) => recordWhatWasLeft(data.assets, ask, answered));
  beginVisit((ask) => openPage(data, ask, leaving.signal, answered));
  showOfflineState();
}

/** @param {(ask: import("./types").Ask) => Line | void} open */
function beginVisit(open) {
  const visit = ++visits;
  /** @type {import("./types").Ask} */
  const ask = (request) => {
    unanswered++;
    worker.postMessage({ visit, request });
  };
  lines.set(visit, open(ask));
}

/** @returns {Promise<boolean>} When Python next has no request left, whether it answered them. */
function answered() {
  return new Promise((resolve) => awaitingQuiet.push(resolve));
}

/** Resolves once every press has been answered, and so stored. Before Python is up none can be. */
function quiet() {
  return pythonIsUp && unanswered ? answered() : Promise.resolve();
}

/** Somebody who never chose rules follows the site's, and must not have them change unseen. */
function sayIfRulesChanged() {
  const key = `five-hundred-site-rules:${fiveHundred.base}`;
  try {
    const before = localStorage.getItem(key) ?? firstPage.rules;
    localStorage.setItem(key, firstPage.rules);
    if (before !== firstPage.rules && fiveHundred.visitor() === "returning")
      toast("This site’s rules have changed. Games that you have begun keep their own.");
  } catch {
    // With storage blocked, every visit is a first one.
  }
}

worker.onmessage = ({ data }) => {
  if (data.progress) return fiveHundred.progress(data.progress);
  if (data.trouble) {
    unanswered = 0;
    fiveHundred.trouble(data.trouble);
  } else {
    unanswered = Math.max(unanswered - 1, 0);
    lines.get(data.visit)?.hear(JSON.parse(data.news));
    if (!pythonIsUp) setTimeout(keepOffline, OFFLINE_AFTER_MS);
    pythonIsUp = true;
    fiveHundred.progress(1);
  }
  if (unanswered) return;
  for (const visit of lines.keys()) if (visit < visits) lines.delete(visit);
  for (const resume of awaitingQuiet.splice(0)) resume(!data.trouble);
};
worker.onerror = async (event) => {
  if (event.message) return fiveHundred.trouble(/Syntax/.test(event.message) ? "old" : "stopped");
  // A browser does not say why it would not load a script.
  const reply = await fetch(workerAddress).catch(() => null);
  const isScript = reply?.headers.get("Content-Type")?.includes("script");
  fiveHundred.trouble(reply?.ok && !isScript ? "mime" : "download");
};

worker.postMessage({ assets: firstPage.assets, root });
useGlossary(GLOSSARY);
visitPage(firstPage);
sayIfRulesChanged();
followLinks({
  quiet,
  leave: () => leaving.abort(),
  canShow: (data) => JSON.stringify(data.assets) === JSON.stringify(firstPage.assets),
  visit: visitPage,
});

// A page that has only just opened has nothing to lose, unless it has been pressed.
const untouched = new AbortController();
for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => untouched.abort());
takeUpdate(untouched.signal).then((taken) => taken && location.reload());
