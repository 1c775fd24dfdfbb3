// Keeps the kernel's items in this browser. It reads none of them: see docs/formats.md.

// JupyterHub's users share an origin, so each base address has its own items.
const BASE = JSON.parse(
  document.getElementById("jupyter-config-data")?.textContent ?? "{}",
).baseUrl;
const PREFIX = `five-hundred:${BASE ?? "/"}:`;
// The `storage` event never reaches the page that wrote, and all of JupyterLab is one page.
const WRITTEN_HERE = `${PREFIX}written`;

/** @param {{ model: import("./types").Model, signal: AbortSignal }} context */
function initialize({ model, signal }) {
  /** @type {Record<string, string | null>} */
  let backlog = {};
  /** @type {Record<string, string | null>} */
  let changed = {};
  let trouble = "";
  const kernel = model.widget_manager.kernel;

  /** @param {object} message */
  function send(message) {
    try {
      model.send(message);
    } catch {
      // In JupyterLab this outlives its notebook and its kernel.
    }
  }

  /** @param {Record<string, string | null>} items */
  function write(items) {
    const before = trouble;
    // What failed before is tried again. Nothing old is ever removed to make room.
    backlog = { ...backlog, ...items };
    try {
      for (const [key, text] of Object.entries(backlog)) {
        if (text === null) localStorage.removeItem(PREFIX + key);
        if (text === null) delete backlog[key];
      }
      for (const [key, text] of Object.entries(backlog)) {
        localStorage.setItem(PREFIX + key, text ?? "");
        delete backlog[key];
      }
      trouble = "";
    } catch (error) {
      trouble =
        error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    if (trouble !== before) send({ trouble });
    dispatchEvent(new CustomEvent(WRITTEN_HERE, { detail: { items, writer: model } }));
    askToKeepStorage();
  }

  model.on("msg:custom", (message) => {
    if (message.hello) sendStored();
    if (message.write) write(message.write);
    if (message.download) download(message.download);
    if ("link" in message) {
      keepLink(message.link);
      history.replaceState(history.state, "", location.pathname + location.hash);
      const detail = { link: message.link, items: {}, writer: model };
      dispatchEvent(new CustomEvent(WRITTEN_HERE, { detail }));
    }
  });

  /** @type {(key: string, text: string | null) => void} */
  const passOn = (key, text) => {
    // An import or a reset arrives as one event for each item.
    if (!Object.keys(changed).length) {
      setTimeout(() => {
        send({ changed });
        changed = {};
      }, 100);
    }
    changed[key] = text;
    delete backlog[key];
  };
  const fromAnotherTab = (/** @type {StorageEvent} */ { key, newValue }) => {
    if (key?.startsWith(PREFIX) && key !== `${PREFIX}link`)
      passOn(key.slice(PREFIX.length), newValue);
  };
  const fromAnotherNotebook = (/** @type {Event} */ event) => {
    const { items, link, writer } = /** @type {CustomEvent} */ (event).detail;
    if (writer === model) return;
    for (const key of Object.keys(items)) passOn(key, items[key]);
    if (link !== undefined) send({ link });
  };
  addEventListener("storage", fromAnotherTab, { signal });
  addEventListener(WRITTEN_HERE, fromAnotherNotebook, { signal });

  // Whatever was on its way when the connection broke is lost, so the kernel sends it again.
  kernel?.connectionStatusChanged.connect(() => {
    if (kernel.connectionStatus === "connected") send({ reconnected: true });
  });

  function sendStored() {
    /** @type {Record<string, string | null>} */
    const stored = {};
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) stored[key.slice(PREFIX.length)] = localStorage.getItem(key);
      }
    } catch {
      trouble = "blocked";
    }
    send({ stored, link: link(), trouble });
  }
  sendStored();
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

/** The query of the link that opened this tab, which holds from page to page. */
function link() {
  // JupyterLab rewrites the address, and opens many notebooks on one visit.
  const query = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href)
    .searchParams;
  query.delete("token");
  const fresh = document.body.dataset.fhLinkRead ? "" : query.toString();
  document.body.dataset.fhLinkRead = "true";
  if (fresh) keepLink(fresh);
  try {
    return sessionStorage.getItem(`${PREFIX}link`) ?? fresh;
  } catch {
    return fresh;
  }
}

/** @param {string} query */
function keepLink(query) {
  try {
    sessionStorage.setItem(`${PREFIX}link`, query);
  } catch {
    // With storage blocked, a link holds for its own page only.
  }
}

/** @param {{ name: string, text: string }} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default { initialize };
