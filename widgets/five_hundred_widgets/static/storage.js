// Keeps the kernel's items in this browser. It reads none of them: see docs/formats.md.

/**
 * Sends Python what is stored, and from then on stores what Python sends.
 * @param {import("./types").StorageChannel} channel
 * @param {AbortSignal} signal
 */
export function keepStorage(channel, signal) {
  const { send } = channel;
  const prefix = storagePrefix(channel.base);
  // The `storage` event never reaches the page that wrote, and all of JupyterLab is one page.
  const writtenHere = `${prefix}written`;
  /** @type {Record<string, string | null>} */
  let backlog = {};
  /** @type {Record<string, string | null>} */
  let changed = {};
  let trouble = "";

  /** @param {Record<string, string | null>} items */
  function write(items) {
    const before = trouble;
    // What failed before is tried again. Nothing old is ever removed to make room.
    backlog = { ...backlog, ...items };
    try {
      for (const [key, text] of Object.entries(backlog)) {
        if (text === null) localStorage.removeItem(prefix + key);
        if (text === null) delete backlog[key];
      }
      for (const [key, text] of Object.entries(backlog)) {
        localStorage.setItem(prefix + key, text ?? "");
        delete backlog[key];
      }
      trouble = "";
    } catch (error) {
      trouble =
        error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    if (trouble !== before) send({ trouble });
    dispatchEvent(new CustomEvent(writtenHere, { detail: { items, writer: channel } }));
    askToKeepStorage();
  }

  channel.onMessage((message) => {
    if (message.hello) sendStored();
    if (message.write) write(message.write);
    if (message.download) download(message.download);
    if ("link" in message) {
      keepLink(prefix, message.link);
      history.replaceState(history.state, "", location.pathname + location.hash);
      const detail = { link: message.link, items: {}, writer: channel };
      dispatchEvent(new CustomEvent(writtenHere, { detail }));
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
    if (key?.startsWith(prefix) && key !== `${prefix}link`)
      passOn(key.slice(prefix.length), newValue);
  };
  const fromAnotherNotebook = (/** @type {Event} */ event) => {
    const { items, link, writer } = /** @type {CustomEvent} */ (event).detail;
    if (writer === channel) return;
    for (const key of Object.keys(items)) passOn(key, items[key]);
    if (link !== undefined) send({ link });
  };
  addEventListener("storage", fromAnotherTab, { signal });
  addEventListener(writtenHere, fromAnotherNotebook, { signal });

  function sendStored() {
    /** @type {Record<string, string | null>} */
    const stored = {};
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(prefix)) stored[key.slice(prefix.length)] = localStorage.getItem(key);
      }
    } catch {
      trouble = "blocked";
    }
    // Today's deal goes by the learner's date, and a server may be in another time zone.
    stored["utc-offset"] = String(-new Date().getTimezoneOffset());
    send({ stored, link: link(prefix), trouble });
  }
  sendStored();
}

/**
 * JupyterHub's users share an origin, and so do a file host's sites. So each base has its own items.
 * @param {string} base
 */
const storagePrefix = (base) => `five-hundred:${base}:`;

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

/**
 * The query of the link that opened this tab, which holds from page to page.
 * @param {string} prefix
 */
function link(prefix) {
  // JupyterLab rewrites the address, and opens many notebooks on one visit.
  const query = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href)
    .searchParams;
  query.delete("token");
  const fresh = document.body.dataset.fhLinkRead ? "" : query.toString();
  document.body.dataset.fhLinkRead = "true";
  if (fresh) keepLink(prefix, fresh);
  try {
    return sessionStorage.getItem(`${prefix}link`) ?? fresh;
  } catch {
    return fresh;
  }
}

/**
 * @param {string} prefix
 * @param {string} query
 */
function keepLink(prefix, query) {
  try {
    sessionStorage.setItem(`${prefix}link`, query);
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

/**
 * anywidget's way in. It is in this file because an anywidget's module cannot import another.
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
        model.send(message);
      } catch {
        // In JupyterLab this outlives its notebook and its kernel.
      }
    },
  };
  // Whatever was on its way when the connection broke is lost, so the kernel sends it again.
  const kernel = model.widget_manager.kernel;
  kernel?.connectionStatusChanged.connect(() => {
    if (kernel.connectionStatus === "connected") channel.send({ reconnected: true });
  });
  keepStorage(channel, signal);
}

export default { initialize };
