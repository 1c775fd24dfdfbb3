// Keeps a kernel and this browser's items in step, for whichever learner is using the browser.

import { Database } from "./database.js";
import { ANSWER, EITHER, keepDigest, readWithDigest, removeAnAnswer } from "./digest.js";
import { FIRST } from "./overflow.js";
import { inParts } from "./parts.js";
import { keepLink, tabLink } from "./tab_link.js";
import { kernelOf } from "./widget_manager.js";

/** @typedef {import("./types").Items} Items */

// As in progress/household.py.
const HOUSEHOLD = "household";
const CURRENT = "v1/current";
// Room for some thousands of answers.
const SPARE_BYTES = 2_000_000;

/** @type {Database | undefined} On the site it outlives a page, with whatever it could not store. */
let shared;
// The learner whose items Python was last sent. On the site, Python too outlives a page.
let sentLearner = "";

/**
 * Sends Python what is stored, and from then on stores what Python sends.
 * @param {import("./types").StorageChannel} channel
 * @param {AbortSignal} signal
 */
export function keepStorage(channel, signal) {
  const { base, send } = channel;
  const database = (shared ??= new Database(base));
  // It reaches the other notebooks of one JupyterLab, as well as other tabs.
  const others = new BroadcastChannel(database.name);
  let learner = "";
  let toldTrouble = "";
  /** @type {Items} */
  let changed = {};
  // Each piece of news waits for the last, so that none overtakes a shelf that is being read.
  let lastNews = Promise.resolve();
  /** @param {() => unknown} task */
  const inTurn = (task) => {
    lastNews = lastNews
      .then(async () => void (signal.aborted || (await task())))
      .catch(reportError);
  };

  /** @param {Items} [news] What another tab has changed, and perhaps not yet stored. */
  async function sendStored(news) {
    const household = { ...(await database.read(HOUSEHOLD)), ...news };
    if (news && learner === (household[CURRENT] ?? FIRST)) return send({ household });
    learner = household[CURRENT] ?? FIRST;
    // An answer never changes, so a Python that has years of them is only told how many there are.
    const answers = learner === sentLearner ? await database.count(learner, ANSWER) : null;
    const { stored, digest, wantsDigest } =
      answers === null
        ? await readWithDigest(database, learner)
        : { stored: await database.read(learner, EITHER), digest: null, wantsDigest: false };
    // Today's deal goes by the learner's date, and a server may be in another time zone.
    stored["utc-offset"] = String(-new Date().getTimezoneOffset());
    changed = {};
    const link = toldLink ? {} : { link: tabLink(base) };
    toldLink = true;
    toldTrouble = database.trouble;
    if (signal.aborted) return;
    sentLearner = learner;
    const about = { learner, household, trouble: toldTrouble, erases: erasure(), ...link };
    send({ stored, digest, answers, ...about });
    inTurn(sendTrouble);
    if (wantsDigest) inTurn(() => toldTrouble || send({ wants_digest: true }));
  }
  let toldLink = false;

  async function sendTrouble() {
    // Answers need the room.
    if (database.trouble) keepDigest(database, learner, null);
    const trouble = database.trouble || ((await isNearlyFull()) ? "low" : "");
    if (trouble !== toldTrouble) send({ trouble: (toldTrouble = trouble) });
  }

  /** @param {Record<string, Items>} shelves */
  function write(shelves) {
    database.write(shelves).then(() => inTurn(sendTrouble));
    others.postMessage(shelves);
    if (shelves[HOUSEHOLD]) inTurn(() => sendStored(shelves[HOUSEHOLD]));
    askToKeepStorage();
  }

  /** @param {Items} items */
  function passOn(items) {
    // A game in another tab changes at every card.
    if (!Object.keys(changed).length) {
      const flush = () => {
        if (Object.keys(changed).length) send({ changed, learner });
        changed = {};
      };
      setTimeout(inTurn, 100, flush);
    }
    Object.assign(changed, items);
  }

  const linkEvent = `${database.name}:link`;
  channel.onMessage((message) => {
    if ("digest" in message) keepDigest(database, message.learner, message.digest);
    if (message.hello) {
      toldLink = false;
      sentLearner = "";
      inTurn(sendStored);
    }
    if (message.write) {
      if (removeAnAnswer(message.write)) keepDigest(database, message.learner, null);
      const household = message.household && { [HOUSEHOLD]: message.household };
      write({ [message.learner]: message.write, ...household });
    }
    if (message.download) download(message.download);
    if ("link" in message) {
      keepLink(base, message.link);
      history.replaceState(history.state, "", location.pathname + location.hash);
      dispatchEvent(new CustomEvent(linkEvent, { detail: { link: message.link, channel } }));
    }
  });

  /** @param {MessageEvent<Record<string, Items>>} event */
  const fromAnotherTab = ({ data: shelves }) => {
    database.giveWayTo(shelves);
    inTurn(() => shelves[learner] && passOn(shelves[learner]));
    if (shelves[HOUSEHOLD]) inTurn(() => sendStored(shelves[HOUSEHOLD]));
  };
  /** @param {StorageEvent} event */
  const fromAnEarlierRelease = ({ key, newValue }) => {
    const prefix = database.overflow.prefix(FIRST);
    if (learner !== FIRST || !key?.startsWith(prefix) || key === linkEvent || !newValue) return;
    inTurn(() => passOn({ [key.slice(prefix.length)]: newValue }));
  };
  /** @param {Event} event */
  const fromAnotherNotebook = (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.channel !== channel) inTurn(() => send({ link: detail.link }));
  };
  /** @param {Event} event */
  const fromALinkInLab = (event) => {
    const link = /** @type {CustomEvent} */ (event).detail;
    keepLink(base, link);
    inTurn(() => send({ link }));
  };
  addEventListener("five-hundred-follow-link", fromALinkInLab, { signal });
  others.addEventListener("message", fromAnotherTab, { signal });
  addEventListener("storage", fromAnEarlierRelease, { signal });
  addEventListener(linkEvent, fromAnotherNotebook, { signal });
  inTurn(sendStored);
  return { learner: () => learner };
}

/** Browsers say only over HTTPS. Elsewhere the first sign is that IndexedDB overflows. */
async function isNearlyFull() {
  const estimate = await navigator.storage?.estimate?.().catch(() => null);
  return (estimate?.quota ?? Infinity) - (estimate?.usage ?? 0) < SPARE_BYTES;
}

/** Apple's browsers erase a site after a week's use without it, unless it is installed. */
function erasure() {
  if (!navigator.vendor.startsWith("Apple") || matchMedia("(display-mode: standalone)").matches)
    return "";
  return document.querySelector("link[rel=manifest]") ? "unless installed" : "always";
}

/** Otherwise a browser may erase it to make room. Firefox asks its user, so we ask once a tab. */
function askToKeepStorage() {
  try {
    if (sessionStorage.getItem("five-hundred-asked-to-persist")) return;
    sessionStorage.setItem("five-hundred-asked-to-persist", "yes");
    navigator.storage?.persist?.().catch(() => {});
  } catch {
    // Storage is blocked, and the page has said so.
  }
}

/** @param {{ name: string, text: string }} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * anywidget's way in.
 * @param {{ model: import("./types").Model, signal: AbortSignal }} context
 */
function initialize({ model, signal }) {
  const settings = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  /** @type {import("./types").StorageChannel} */
  const channel = {
    base: settings.baseUrl ?? "/",
    onMessage: (listener) => model.on("msg:custom", listener),
    send(message) {
      try {
        for (const part of inParts(message)) model.send(part);
      } catch {
        // In JupyterLab this outlives its notebook and its kernel.
      }
    },
  };
  const { learner } = keepStorage(channel, signal);
  // Whatever was on its way when the connection broke is lost, so the kernel sends it again.
  const kernel = kernelOf(model);
  kernel?.connectionStatusChanged.connect(() => {
    if (kernel.connectionStatus === "connected")
      channel.send({ reconnected: true, learner: learner() });
  });
}

export default { initialize };
