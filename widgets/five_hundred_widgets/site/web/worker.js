// Runs Python beside the page, so that long thinking never freezes it. One lives across page turns.

import { startPython } from "./python.js";
import { Snapshots } from "./snapshot.js";

/** @typedef {import("./types").Asset} Asset */

// By then the first answer is on the screen.
const UNHURRIED_MS = 3000;

class DownloadFailed extends Error {}

/** @type {ReturnType<typeof start>} */
let started;
/** @type {Snapshots} */
let snapshots;
// Requests are answered strictly in order, even when one must wait for a download.
let lastAnswered = Promise.resolve();

onmessage = ({ data }) => {
  if (data.assets) {
    snapshots = new Snapshots(data.assets, data.root);
    started = start(data.assets, data.root);
  }
  lastAnswered = lastAnswered
    .then(async () => {
      const answer = await started;
      if (data.request) postMessage({ visit: data.visit, news: await answer(data.request) });
    })
    .catch(report);
};
// Pyodide lets these escape when it cannot start.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});

/** @param {unknown} error */
async function report(error) {
  console.warn(error);
  if (error instanceof DownloadFailed) return postMessage({ trouble: "download" });
  // In case it is the cause, so that trying again starts afresh.
  await snapshots.forget();
  postMessage({ trouble: "stopped" });
}

/**
 * @param {import("./types").Assets} assets
 * @param {string} root The site's address.
 */
async function start(assets, root) {
  const total = assets.wasm.size + assets.standard.size + assets.course.size;
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => postMessage({ progress: (0.85 * (arrived += bytes)) / total });

  const standard = download(assets.standard, root, count);
  const wasm = download(assets.wasm, root, count);
  // On a slow link, Python can be starting while the course is still on its way.
  const course = wasm.then(() => download(assets.course, root, count));
  const runtime = import(new URL(assets.runtime.path, root).href).catch(() => {
    throw new DownloadFailed(assets.runtime.path);
  });
  const [image] = await Promise.all([snapshots.load(), standard, wasm.then(supplyWasm)]);
  const python = await startPython(standard, course, {
    createPyodideModule: (await runtime).default,
    indexURL: root,
    ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }),
  });
  if (!image) {
    const fresh = python.pyodide.makeMemorySnapshot();
    setTimeout(() => snapshots.replaceWith(fresh), UNHURRIED_MS);
  }
  postMessage({ progress: 0.95 });

  /** @type {Promise<void> | null} */
  let extras = null;
  const addExtras = () =>
    (extras ??= download(assets.extras, root, () => {}).then(python.add, (error) => {
      extras = null;
      throw error;
    }));
  let hasNetwork = false;
  let networkFailed = false;
  python.supply("five_hundred", () => {
    networkFailed = true;
    const zipped = downloadAndWait(assets.network, root);
    [hasNetwork, networkFailed] = [true, false];
    return zipped;
  });
  const addNetwork = async () => {
    const bundle = hasNetwork || (await download(assets.network, root, () => {}));
    if (bundle !== true && !hasNetwork) python.add(bundle);
  };
  // Only a computer player, or a file that is being loaded, cannot do without them.
  setTimeout(
    () =>
      addNetwork()
        .then(addExtras)
        .catch(() => {}),
    UNHURRIED_MS,
  );

  return async (/** @type {import("./types").Request} */ request) => {
    if ("deliver" in request && "file" in request.deliver.message) await addExtras();
    try {
      return python.ask(request);
    } finally {
      // Python may have taken it for a fault of its own, and carried on.
      if (networkFailed) throw new DownloadFailed(assets.network.path);
    }
  };
}

/**
 * For Python, which cannot go on without it. A worker may wait like this, and the page stays alive.
 * @param {Asset} asset
 * @param {string} root
 * @returns {ArrayBuffer}
 */
function downloadAndWait(asset, root) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(asset.path, root), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new DownloadFailed(asset.path);
  return request.response;
}

/**
 * Fetches a gzipped file and unzips it. The site zips its own large files,
 * because not every host would.
 * @param {Asset} asset
 * @param {string} root
 * @param {(bytes: number) => void} count
 * @param {RequestCache} cache
 * @returns {Promise<ArrayBuffer>}
 */
async function download(asset, root, count, cache = "default") {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    // Its name has its hash, and gzip has a checksum. `integrity` would hide all progress.
    const { ok, body, status } = await fetch(new URL(asset.path, root), { cache });
    if (!(ok && body)) throw new Error(`status ${status}`);
    const unzipped = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unzipped).arrayBuffer();
  } catch (cause) {
    // What the browser has kept may be damaged, and would be used again when the learner retries.
    if (cache === "default") return download(asset, root, () => {}, "reload");
    throw new DownloadFailed(asset.path, { cause });
  }
}

/**
 * Pyodide 314 cannot be handed its WebAssembly: it fetches one fixed name.
 * @param {ArrayBuffer} wasm
 */
function supplyWasm(wasm) {
  const usualFetch = fetch;
  self.fetch = async (address, options) => {
    if (!String(address).endsWith("pyodide.asm.wasm")) return usualFetch(address, options);
    self.fetch = usualFetch;
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  };
}
