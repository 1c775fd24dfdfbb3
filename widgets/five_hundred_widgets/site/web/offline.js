// Has the service worker keep the site on this device, says how that went, and takes its updates.

import { h } from "../../static/dom.js";
import { toast } from "./toast.js";

const WORDS = {
  saving: "Saving the course for offline use…",
  ready: "Ready to use offline.",
  waiting: "To use the course offline, close its other tabs and reload this page.",
  failed: "The course could not be saved for offline use. Check your connection and free space.",
  blocked: "This browser is blocking storage, so the course cannot be saved for offline use.",
  insecure: "To work offline, the course needs an address that starts with https.",
};
const CHECK_EVERY_MS = 600_000;
const TAKE_OVER_MS = 3000;

/** @type {keyof typeof WORDS} */
let state = "saving";
let checkedAt = 0;

/** @returns {Promise<ServiceWorkerRegistration | undefined>} This site's own, and no other's. */
async function registration() {
  try {
    const found = await navigator.serviceWorker.getRegistration(fiveHundred.base);
    return found && new URL(found.scope).pathname === fiveHundred.base ? found : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether a worker has every file of its release on this device.
 * @param {ServiceWorker | null | undefined} worker
 * @param {"check" | "mend"} request To mend is to fetch what it lacks first.
 * @returns {Promise<boolean>}
 */
async function isWhole(worker, request) {
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === "whole")));
}

/**
 * Home and the score pad have a line for it.
 * @param {keyof typeof WORDS} now
 */
function show(now) {
  state = now;
  const retry = h("button", { type: "button" }, "Try again");
  retry.addEventListener("click", keepOffline);
  const canRetry = state === "failed" || state === "blocked";
  document.documentElement.dataset.offline = state;
  document.getElementById("offline")?.replaceChildren(WORDS[state], " ", canRetry ? retry : "");
}

/** Says how things stand, having looked. A site that was saved and has lost files is mended. */
export async function showOfflineState() {
  if (!isSecureContext) show("insecure");
  else if (await isWhole((await registration())?.active, "check")) show("ready");
  else if (state === "ready") keepOffline();
  else show(state);
}

/** Saves the site, or whatever of it is missing, or else looks for a new version of it. */
export async function keepOffline() {
  if (!isSecureContext) return;
  document.addEventListener("visibilitychange", onReturning);
  addEventListener("online", keepOffline);
  if (await isWhole((await registration())?.active, "check")) {
    show("ready");
    return lookForUpdate();
  }
  show("saving");
  try {
    show(await save());
  } catch {
    show((await isStorageBlocked()) ? "blocked" : "failed");
  }
  if (state === "ready") toast(WORDS.ready);
}

function onReturning() {
  if (!document.hidden) keepOffline();
}

/** @returns {Promise<keyof typeof WORDS>} */
async function save() {
  const options = { scope: fiveHundred.base, updateViaCache: /** @type {const} */ ("none") };
  const saved = await navigator.serviceWorker.register(`${fiveHundred.base}sw.js`, options);
  if (!saved.active) await reaches(saved.installing ?? saved.waiting, "activated");
  if (!saved.active) return "failed";
  if (await isWhole(saved.active, "mend")) return "ready";
  // The host may have a new release, and no longer have the files of this one.
  await saved.update();
  await reaches(saved.installing, "installed");
  return (await isWhole(saved.waiting, "mend")) ? "waiting" : "failed";
}

/**
 * Waits until a worker is in that state, or has failed.
 * @param {ServiceWorker | null} worker
 * @param {ServiceWorkerState} wanted
 */
async function reaches(worker, wanted) {
  while (worker && worker.state !== wanted && worker.state !== "redundant")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}

async function isStorageBlocked() {
  try {
    await caches.keys();
    return !navigator.serviceWorker;
  } catch {
    return true;
  }
}

/** On a home screen the site may stay open for weeks. */
async function lookForUpdate() {
  if (document.hidden || Date.now() - checkedAt < CHECK_EVERY_MS) return;
  checkedAt = Date.now();
  // With no network there is simply no update.
  (await registration())?.update().catch(() => {});
}

/**
 * Has a new version that is waiting take over, unless the site is open in another tab too.
 * If it does, the caller must load a page afresh.
 * @param {AbortSignal} [tooLate]
 * @returns {Promise<boolean>}
 */
export async function takeUpdate(tooLate) {
  const waiting = (await registration())?.waiting;
  if (!waiting || tooLate?.aborted) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    let agreed = false;
    port1.onmessage = ({ data }) => (data ? (agreed = true) : resolve(false));
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    setTimeout(() => resolve(agreed), TAKE_OVER_MS);
    waiting.postMessage("take over", [port2]);
  });
}
