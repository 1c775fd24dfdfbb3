// Notices when the kernel has gone, and brings the learner back to their question.

import { h } from "./dom.js";

const PATIENCE_MS = 5000;
const lastBoard = () => `five-hundred-board:${location.pathname}`;

/** @param {import("./types").Model} model */
export const inLab = (model) => Boolean(model.widget_manager.context);

/**
 * Returns what to call on sending a message, and on hearing the answer.
 * @param {HTMLElement} alarm
 * @param {import("./types").Context} context
 * @param {() => void} ping
 */
export function lifeline(alarm, { model, el, signal }, ping) {
  let waiting = 0;
  const lost = () => {
    const words = h("p", {}, "This page has lost touch with the course. Your answers are kept.");
    alarm.replaceChildren(words, inLab(model) ? labResume(model, words) : voilaResume(words));
    alarm.scrollIntoView({ block: "nearest" });
  };
  const check = () => {
    const { top, bottom, height } = el.getBoundingClientRect();
    const onScreen = !document.hidden && height > 0 && bottom > 0 && top < innerHeight;
    if (onScreen && el.querySelector(".fh-board")) ping();
  };
  // A kernel that restarts has forgotten this page, though it looks well.
  const onStatus = (/** @type {unknown} */ _, /** @type {string} */ status) => {
    if (/restarting|dead|disconnected|^connecting/.test(status)) check();
  };
  const kernel = model.widget_manager.kernel;
  for (const news of [kernel?.statusChanged, kernel?.connectionStatusChanged]) {
    news?.connect(onStatus);
    signal.addEventListener("abort", () => news?.disconnect(onStatus));
  }
  document.addEventListener("visibilitychange", check, { signal });
  return {
    sent: () => void (waiting ||= setTimeout(lost, PATIENCE_MS)),
    heard() {
      clearTimeout(waiting);
      waiting = 0;
      alarm.replaceChildren();
    },
  };
}

/** @param {HTMLElement} words */
function voilaResume(words) {
  const button = h("button", { type: "button", class: "fh-button fh-main" }, "Resume");
  button.addEventListener("click", async () => {
    try {
      // Reloading while the server is down would swap this page for the browser's error.
      await fetch(new URL("../static/voila.js", location.href), {
        method: "HEAD",
        cache: "no-store",
      });
      location.reload();
    } catch {
      words.textContent =
        "The course is not answering yet. Check that it is running, and try again.";
    }
  });
  return button;
}

/**
 * @param {import("./types").Model} model
 * @param {HTMLElement} words
 */
function labResume(model, words) {
  const button = h("button", { type: "button", class: "fh-button fh-main" }, "Resume");
  words.append(" Resume starts a new kernel and runs all the cells.");
  button.addEventListener("click", async () => {
    const { context, rendermime } = model.widget_manager;
    const name = context.sessionContext.session?.kernel?.name ?? "python3";
    // After a server restart the old session is gone too, and cannot be asked for a kernel.
    await context.sessionContext.shutdown().catch(() => {});
    await context.sessionContext.changeKernel({ name });
    // JupyterLab takes commands from the HTML output of a cell that the user has run. This is
    // such output, rendered as an Output widget's would be.
    const output = rendermime.createRenderer("text/html");
    const data = { "text/html": '<i data-commandlinker-command="notebook:run-all-cells"></i>' };
    await output.renderModel(rendermime.createModel({ data, trusted: true }));
    button.after(output.node);
    output.node.querySelector("i").click();
  });
  return button;
}

/** @param {string} name */
export function rememberBoard(name) {
  try {
    sessionStorage.setItem(lastBoard(), name);
  } catch {
    // The page will open at the top.
  }
}

/**
 * Scrolls to a board that the address names, or that was in use before a reload.
 * @param {HTMLElement} board
 * @param {string} name
 */
export function returnTo(board, name) {
  const visit = /** @type {PerformanceNavigationTiming} */ (
    performance.getEntriesByType("navigation")[0]
  );
  let wanted = location.hash.slice(1);
  try {
    const again = visit.type !== "navigate" || !document.body.dataset.voila;
    wanted = (again && sessionStorage.getItem(lastBoard())) || wanted;
  } catch {
    // The address alone decides.
  }
  // The panels above need a moment to take their full height.
  if (wanted === name) setTimeout(() => board.scrollIntoView({ block: "center" }), 300);
}
