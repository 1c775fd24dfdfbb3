// Keeps one whole release of the site on this device, and serves only that.
//
// Files are kept by their hash, so a new release fetches only those that differ. It then waits
// until a page asks it to take over, or until the site has been closed.

const worker = /** @type {any} */ (self);
/** @type {string} */
const ROOT = worker.registration.scope;
const CACHE = `five-hundred:${ROOT}`;

/** @param {string} path */
const keyOf = (path) => new URL(`${ROOT}${path}?${encodeURIComponent(RELEASE[path])}`).href;

/**
 * A file of this release, from the device, or else fetched, checked and kept.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function kept(path) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(path));
  if (found) return found;
  // A name with a hash in it cannot be stale, and the page may have only just fetched it.
  const options = { integrity: RELEASE[path] };
  const fetched = await fetch(ROOT + path, {
    ...options,
    cache: path.startsWith("assets/") ? "force-cache" : "no-cache",
  }).catch(() => fetch(ROOT + path, { ...options, cache: "reload" }));
  // Some hosts redirect play.html to play, and a browser refuses a page that was redirected.
  const type = fetched.headers.get("Content-Type") ?? "";
  const copy = new Response(await fetched.blob(), { headers: { "Content-Type": type } });
  await cache.put(keyOf(path), copy.clone());
  return copy;
}

async function keepAll() {
  const paths = Object.keys(RELEASE);
  // A few at a time, so that the learner's own requests are not held up.
  const keepSome = async () => {
    for (let path; (path = paths.pop());) await kept(path);
  };
  await Promise.all([keepSome(), keepSome(), keepSome()]);
}

/** The browser, or any other page of this origin, may have emptied the cache. */
async function isWhole() {
  const keys = await (await caches.open(CACHE)).keys();
  const held = new Set(keys.map((request) => request.url));
  return Object.keys(RELEASE).every((path) => held.has(keyOf(path)));
}

/**
 * Tells a page whether every file is on the device, if need be after fetching what is not.
 * @param {MessagePort} asker
 * @param {boolean} mending
 */
async function report(asker, mending) {
  if (mending) await keepAll().catch(() => {});
  asker.postMessage((await isWhole().catch(() => false)) ? "whole" : "partial");
}

async function forgetOtherReleases() {
  // A later release that is on its way in shares this cache, and will tidy it in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(RELEASE).map(keyOf));
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
}

/** @param {MessagePort} asker */
async function takeOverIfAlone(asker) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter((/** @type {any} */ tab) => pathOf(tab.url)).length <= 1;
  asker.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

/**
 * Which of this release's files an address means, if any.
 * @param {string} address
 */
function pathOf(address) {
  if (!address.startsWith(ROOT)) return undefined;
  const path = address.slice(ROOT.length).replace(/[?#].*/, "") || "index";
  return [path, `${path}.html`].find((name) => Object.hasOwn(RELEASE, name));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(forgetOtherReleases().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (/** @type {any} */ event) => {
  const [asker] = event.ports;
  event.waitUntil(
    event.data === "take over" ? takeOverIfAlone(asker) : report(asker, event.data === "mend"),
  );
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  // If the device has lost the file and the host has moved on, the page checks what it is given.
  if (path) event.respondWith(kept(path).catch(() => fetch(event.request)));
});
