// Brings a lesson to life when it is opened in JupyterLab, at the learner's place.
//
// It runs by itself only if Jupyter trusts it and its cells are exactly ours. Any other notebook
// that uses the course waits for a press on a button that says what it does.

import { isUnedited } from "./editions.js";

/** @typedef {any} Panel JupyterLab's NotebookPanel */

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const PATIENCE_MS = 12_000;
const SETTLED_MS = 3000;

/** By a notebook's path, the step that a link has asked for: a heading, or a table's name. */
const wantedSteps = new Map();

/** @param {(name: string) => Promise<any>} sharedPackage */
export async function lessonsPlugin(sharedPackage) {
  const { INotebookTracker, NotebookActions } = await sharedPackage("@jupyterlab/notebook");
  return {
    id: "five-hundred:lessons",
    autoStart: true,
    requires: [INotebookTracker],
    activate(/** @type {any} */ app, /** @type {any} */ tracker) {
      const styles = document.createElement("link");
      Object.assign(styles, { rel: "stylesheet", href: new URL("lessons.css", import.meta.url) });
      document.head.append(styles);
      /** @type {WeakMap<Panel, OpenNotebook>} */
      const notebooks = new WeakMap();
      const { baseUrl } = app.serviceManager.serverSettings;
      addEventListener("five-hundred-go-to-step", (event) => {
        const { path, step } = /** @type {CustomEvent} */ (event).detail;
        wantedSteps.set(path, step);
        const panel = tracker.find((/** @type {Panel} */ open) => open.context.path === path);
        if (panel?.node.querySelector(".fh")) notebooks.get(panel)?.returnToPlace();
      });
      tracker.widgetAdded.connect((/** @type {unknown} */ _, /** @type {Panel} */ panel) => {
        const notebook = new OpenNotebook(panel, NotebookActions, baseUrl);
        notebooks.set(panel, notebook);
        notebook.begin();
      });
    },
  };
}

class OpenNotebook {
  /**
   * @param {Panel} panel
   * @param {any} actions JupyterLab's NotebookActions
   * @param {string} baseUrl
   */
  constructor(panel, actions, baseUrl) {
    this.panel = panel;
    this.actions = actions;
    this.baseUrl = baseUrl;
    /** @type {HTMLElement | null} */
    this.notice = null;
  }

  async begin() {
    const { panel } = this;
    // lifeline.js asks for this when the learner presses Resume.
    panel.node.addEventListener("five-hundred-resume", (/** @type {Event} */ event) => {
      event.preventDefault();
      this.runInNewKernel();
    });
    panel.node.addEventListener("click", (/** @type {Event} */ e) => this.keepPlace(e), true);
    await panel.context.ready;
    if (!this.codeCells.some(({ model }) => makesPage(model.sharedModel.getSource()))) return;
    // JupyterLab reopens all of yesterday's tabs, and only the one in front need be started.
    while (!panel.isVisible) {
      if (panel.isDisposed) return;
      await pause(200);
    }
    panel.node.classList.add("fh-asleep");
    await panel.sessionContext.ready;
    // Whoever runs the cells from the menu has no need of our button.
    const wake = (/** @type {unknown} */ _, /** @type {any} */ { notebook }) => {
      if (notebook === panel.content) this.dismissNotice();
    };
    this.actions.executionScheduled.connect(wake, panel);
    if (await this.isAlive()) return this.returnToPlace();
    const unedited = await this.isUnedited();
    if (unedited && this.codeCells.every(({ model }) => model.trusted)) return this.run();
    if (unedited) return this.offer("This lesson is ready.", "Start", () => this.run());
    const words = "This notebook is not as the course wrote it. Run it only if you trust it.";
    return this.offer(words, "Run all cells", () => this.run());
  }

  /** @returns {any[]} */
  get codeCells() {
    return this.panel.content.widgets.filter((/** @type {any} */ c) => c.model.type === "code");
  }

  isUnedited() {
    const cells = this.panel.content.widgets.map((/** @type {any} */ { model }) => ({
      cell_type: model.type,
      source: model.sharedModel.getSource(),
    }));
    return isUnedited(cells).catch(() => false);
  }

  /** Whether the kernel still has the widgets that the outputs show, as it does after a reload. */
  async isAlive() {
    const kernel = this.panel.sessionContext.session?.kernel;
    const outputs = this.codeCells.flatMap(({ model }) => model.outputs.toJSON());
    const shown = outputs.map((output) => output.data?.[WIDGET_VIEW]?.model_id).filter(Boolean);
    if (!kernel || !shown.length) return false;
    const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
    return shown.every((id) => id in reply.content.comms);
  }

  async run() {
    const { content, sessionContext } = this.panel;
    if (!sessionContext.session?.kernel) await sessionContext.changeKernel({ name: "python3" });
    this.dismissNotice();
    // A cell that fails shows its own error.
    if (await this.actions.runCells(content, this.codeCells, sessionContext)) this.returnToPlace();
  }

  async runInNewKernel() {
    const { sessionContext } = this.panel;
    const name = sessionContext.session?.kernel?.name ?? "python3";
    // After a server restart the old session is gone too, and cannot be asked for a kernel.
    await sessionContext.shutdown().catch(() => {});
    await sessionContext.changeKernel({ name });
    await this.run();
  }

  get placeKey() {
    return `five-hundred-lab:${new URL(this.baseUrl).pathname}:${this.panel.context.path}`;
  }

  /** @param {Event} event */
  keepPlace({ target }) {
    if (!(target instanceof Element && target.closest(".fh-board"))) return;
    const cell = this.codeCells.find(({ node }) => node.contains(target));
    try {
      if (cell) localStorage.setItem(this.placeKey, cell.model.id);
    } catch {
      // The lesson will open at the top.
    }
  }

  async returnToPlace() {
    const { content, node } = this.panel;
    this.dismissNotice();
    const deadline = performance.now() + PATIENCE_MS;
    while (!node.querySelector(".fh")) {
      if (this.panel.isDisposed) return;
      if (performance.now() > deadline && !this.notice) {
        this.offer("The cards did not load.", "Try again", () => this.runInNewKernel());
      }
      await pause(100);
    }
    this.dismissNotice();
    const place = content.widgets.findIndex(this.wantedCell());
    if (place < 0) return;
    content.activeCellIndex = place;
    await this.holdInView(place);
  }

  /**
   * Cells take their full height only as they come into view, which moves the ones below. So this
   * centres one again and again, until it has stopped moving or the learner takes over.
   * @param {number} place
   */
  async holdInView(place) {
    const { content, node } = this.panel;
    const holding = new AbortController();
    const { signal } = holding;
    for (const input of ["pointerdown", "wheel", "keydown"])
      node.addEventListener(input, () => holding.abort(), { capture: true, signal });
    const deadline = performance.now() + PATIENCE_MS;
    let top = NaN;
    let stillSince = performance.now();
    while (performance.now() < Math.min(deadline, stillSince + SETTLED_MS)) {
      await pause(250);
      if (signal.aborted || this.panel.isDisposed) break;
      const found = content.widgets[place]?.node.getBoundingClientRect().top;
      if (found !== top) stillSince = performance.now();
      await content.scrollToItem(place, "center").catch(() => {});
      top = content.widgets[place]?.node.getBoundingClientRect().top;
    }
    holding.abort();
  }

  /**
   * A test for the cell that a link has asked for, or else for the table that was last used.
   * @returns {(cell: any) => boolean}
   */
  wantedCell() {
    const step = wantedSteps.get(this.panel.context.path);
    wantedSteps.delete(this.panel.context.path);
    if (step) return ({ model }) => stepNames(model).includes(step);
    try {
      const cellId = localStorage.getItem(this.placeKey);
      return ({ model }) => model.id === cellId;
    } catch {
      return () => false;
    }
  }

  /**
   * @param {string} words
   * @param {string} label
   * @param {() => void} action
   */
  offer(words, label, action) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.addEventListener("click", action);
    this.notice = Object.assign(document.createElement("div"), { className: "fh-offer" });
    this.notice.setAttribute("role", "alert");
    this.notice.append(words, button);
    this.panel.node.append(this.notice);
  }

  dismissNotice() {
    this.notice?.remove();
    this.notice = null;
    this.panel.node.classList.remove("fh-asleep");
  }
}

/**
 * The names by which a link can lead to this cell: its heading with hyphens, or its table's name.
 * @param {any} cell
 * @returns {(string | undefined)[]}
 */
function stepNames(cell) {
  if (cell.type !== "code")
    return [
      cell.sharedModel
        .getSource()
        .match(/^#+ (.*)/)?.[1]
        .replaceAll(" ", "-"),
      cell.getMetadata("former_address"),
    ];
  return cell.outputs
    .toJSON()
    .map((/** @type {any} */ out) => out.metadata?.["five-hundred"]?.name);
}

/** @param {string} code */
const makesPage = (code) => /^\s*(from|import) five_hundred_widgets\b/m.test(code);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
