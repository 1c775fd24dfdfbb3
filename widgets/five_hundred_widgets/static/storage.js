// Keeps the kernel's items in this browser. It reads none of them: see docs/formats.md.

// JupyterHub's users share an origin, so each base address has its own items.
const BASE = JSON.parse(
  document.getElementById("jupyter-config-data")?.textContent ?? "{}",
).baseUrl;
const PREFIX = `five-hundred:${BASE ?? "/"}:`;

/** @param {{ model: import("./types").Model, signal: AbortSignal }} context */
function initialize({ model, signal }) {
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
    if (trouble !== before) model.send({ trouble });
  }

  model.on("msg:custom", (message) => {
    if (message.write) write(message.write);
    if (message.download) download(message.download);
    if ("link" in message) {
      keepLink(message.link);
      history.replaceState(history.state, "", location.pathname + location.hash);
    }
  });

  const fromAnotherTab = (/** @type {StorageEvent} */ { key, newValue }) => {
    if (!key?.startsWith(PREFIX) || key === `${PREFIX}link`) return;
    // An import or a reset arrives as one event for each item.
    if (!Object.keys(changed).length) {
      setTimeout(() => {
        model.send({ changed });
        changed = {};
      }, 100);
    }
    changed[key.slice(PREFIX.length)] = newValue;
  };
  addEventListener("storage", fromAnotherTab, { signal });

  /** @type {Record<string, string | null>} */
  const stored = {};
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) stored[key.slice(PREFIX.length)] = localStorage.getItem(key);
    }
  } catch {
    trouble = "blocked";
  }
  model.send({ stored, link: link(), trouble });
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
