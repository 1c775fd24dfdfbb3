// Has the service worker keep the site on this device, says how that went, and takes its updates.

import { h } from "../../static/dom.js";
import { toast } from "./toast.js";

const WORDS = {
  saving: "Saving the course for offline use…",
  ready: "Ready to use offline.",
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

/** Home and the score pad have a line for it. */
export async function showOfflineState() {
  if (!isSecureContext) state = "insecure";
  else if ((await registration())?.active) state = "ready";
  const retry = h("button", { type: "button" }, "Try again");
  retry.addEventListener("click", keepOffline);
  const canRetry = state === "failed" || state === "blocked";
  document.documentElement.dataset.offline = state;
  document.getElementById("offline")?.replaceChildren(WORDS[state], " ", canRetry ? retry : "");
}

/** Saves the site, or looks for a new version of it. */
export async function keepOffline() {
  if (!isSecureContext) return;
  document.addEventListener("visibilitychange", lookForUpdate);
  if ((await registration())?.active) return lookForUpdate();
  state = "saving";
  showOfflineState();
  try {
    const options = { scope: fiveHundred.base, updateViaCache: /** @type {const} */ ("none") };
    const saved = await navigator.serviceWorker.register(`${fiveHundred.base}sw.js`, options);
    state = (await installed(saved)) ? "ready" : "failed";
  } catch {
    state = (await isStorageBlocked()) ? "blocked" : "failed";
  }
  showOfflineState();
  if (state === "ready") toast(WORDS.ready);
}

/** @param {ServiceWorkerRegistration} saved */
async function installed(saved) {
  const worker = saved.installing ?? saved.waiting ?? saved.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return worker?.state === "activated";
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
