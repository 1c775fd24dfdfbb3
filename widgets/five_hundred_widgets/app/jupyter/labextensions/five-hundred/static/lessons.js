// Brings a lesson or a workshop to life when it is opened in JupyterLab or Jupyter Notebook, at the
// learner's place.
//
// It runs by itself only if Jupyter trusts it, and its cells are exactly ours or are as the learner
// ran and saved them in this browser. Any other lesson waits for a press on a button.

import { fingerprint, knownEditions } from "./editions.js";

/** @typedef {any} Panel JupyterLab's NotebookPanel */

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const PATIENCE_MS = 12_000;
const SETTLED_MS = 3000;
const RUN_ALL = ["notebook:run-all-cells", "notebook:restart-run-all"];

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
      app.commands.commandExecuted.connect(
        (/** @type {unknown} */ _, /** @type {any} */ { id, result }) => {
          if (RUN_ALL.includes(id)) notebooks.get(tracker.currentWidget)?.afterRunAll(result);
        },
      );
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
    this.isLesson = false;
    /** @type {Set<string>} Code that is known to come to an end, if only with an error. */
    this.tried = new Set();
    /** @type {WeakMap<object, string>} What each cell held when it was last set going. */
    this.started = new WeakMap();
  }

  async begin() {
    const { panel } = this;
    // lifeline.js asks for this when the learner presses Resume.
    panel.node.addEventListener("five-hundred-resume", (/** @type {Event} */ event) => {
      event.preventDefault();
      this.runInNewKernel();
    });
    await panel.context.ready;
    if (!this.code.some(importsCourse)) return;
    const [editions, edition] = await Promise.all([knownEditions(), this.fingerprint()]);
    const hasOurName = Object.hasOwn(editions, panel.context.path.split("/").pop());
    const familiar = [...Object.values(editions).flat(), hasOurName && this.recall("saved")];
    const isFamiliar = edition !== null && familiar.includes(edition);
    // Somebody's own notebook that only uses the engine or the widgets is not a lesson.
    this.isLesson = isFamiliar || hasOurName || this.code.some(makesPage);
    if (!this.isLesson) return;
    if (isFamiliar) {
      this.tried = new Set(this.code);
      // Opening it again starts it again, so a closed lesson has no use for its kernel.
      const { kernelPreference } = panel.sessionContext;
      panel.sessionContext.kernelPreference = { ...kernelPreference, shutdownOnDispose: true };
    }
    this.followLearner();
    // JupyterLab reopens all of yesterday's tabs, and only the one in front need be started.
    while (!panel.isVisible) {
      if (panel.isDisposed) return;
      await pause(200);
    }
    panel.node.classList.add("fh-asleep");
    await panel.sessionContext.ready;
    if (await this.isAlive()) return this.returnToPlace();
    // The cells may have been changed while the tab was waiting.
    const mayRun = isFamiliar && edition === (await this.fingerprint());
    if (mayRun && this.codeCells.every(({ model }) => model.trusted)) return this.run();
    if (mayRun) return this.offer("This lesson is ready.", "Start", () => this.run());
    const words =
      "This is not as the course wrote it. Run it if the changes are yours, or you trust them.";
    return this.offer(words, "Run all cells", () => this.run());
  }

  /** Notes where the learner is, what they have run, and what they save. */
  followLearner() {
    const { panel, actions } = this;
    panel.node.addEventListener("click", (/** @type {Event} */ e) => this.keepPlace(e), true);
    actions.executionScheduled.connect((/** @type {unknown} */ _, /** @type {any} */ run) => {
      if (run.notebook !== panel.content) return;
      // Whoever runs the cells from the menu has no need of our button.
      this.dismissNotice();
      this.started.set(run.cell, sourceOf(run.cell));
    }, panel);
    actions.executed.connect((/** @type {unknown} */ _, /** @type {any} */ { cell, success }) => {
      const error = cell.model.type === "code" && errorOf(cell);
      const ended = success || (error && error.ename !== "KeyboardInterrupt");
      const code = this.started.get(cell);
      if (code && ended) this.tried.add(code);
    }, panel);
    panel.context.saveState.connect(
      async (/** @type {unknown} */ _, /** @type {string} */ state) => {
        if (state === "started" && this.code.every((code) => this.tried.has(code)))
          this.remember("saved", await this.fingerprint());
      },
    );
  }

  /** @returns {any[]} */
  get codeCells() {
    return this.panel.content.widgets.filter((/** @type {any} */ c) => c.model.type === "code");
  }

  /** The first cell that imports the course. */
  get opening() {
    return this.codeCells.find((cell) => importsCourse(sourceOf(cell)));
  }

  get code() {
    return this.codeCells.map(sourceOf).filter(Boolean);
  }

  fingerprint() {
    /** @type {any[]} */
    const cells = this.panel.content.widgets;
    return fingerprint(cells.map((c) => ({ cell_type: c.model.type, source: sourceOf(c) })));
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
    await this.actions.runCells(content, this.codeCells, sessionContext);
    if (await this.runPastSlips()) this.returnToPlace();
  }

  /**
   * Jupyter drops the cells after one that fails, and this runs them. The slip shows its own error.
   * It gives up, and returns false, if the opening cell failed, since all the others need that one.
   */
  async runPastSlips() {
    const { content, sessionContext } = this.panel;
    let cells = this.codeCells;
    if (!this.opening || errorOf(this.opening)) return false;
    while (cells.some(errorOf)) {
      cells = cells.slice(cells.findIndex(errorOf) + 1);
      // The kernel answers this once it has stopped dropping cells.
      await sessionContext.session?.kernel?.requestKernelInfo();
      if (cells.length) await this.actions.runCells(content, cells, sessionContext);
    }
    return true;
  }

  /**
   * Jupyter's own commands leave the notebook at its last cell.
   * @param {Promise<unknown>} running
   */
  async afterRunAll(running) {
    const { content } = this.panel;
    // The command has no result if the learner thought better of restarting.
    if (!this.isLesson || (await running) === undefined) return;
    const started = await this.runPastSlips();
    content.activeCellIndex = 0;
    await content.scrollToItem(0).catch(() => {});
    if (started) await this.returnToPlace();
  }

  async runInNewKernel() {
    const { sessionContext } = this.panel;
    const name = sessionContext.session?.kernel?.name ?? "python3";
    // After a server restart the old session is gone too, and cannot be asked for a kernel.
    await sessionContext.shutdown().catch(() => {});
    await sessionContext.changeKernel({ name });
    await this.run();
  }

  /** @param {"place" | "saved"} what */
  keyOf(what) {
    const prefix = { place: "five-hundred-lab", saved: "five-hundred-lab-saved" }[what];
    return `${prefix}:${new URL(this.baseUrl).pathname}:${this.panel.context.path}`;
  }

  /**
   * @param {"place" | "saved"} what
   * @param {string | null} value
   */
  remember(what, value) {
    try {
      if (value) localStorage.setItem(this.keyOf(what), value);
    } catch {
      // The lesson will open at the top, and ask before it runs the learner's changes.
    }
  }

  /** @param {"place" | "saved"} what */
  recall(what) {
    try {
      return localStorage.getItem(this.keyOf(what));
    } catch {
      return null;
    }
  }

  /** @param {Event} event */
  keepPlace({ target }) {
    if (!(target instanceof Element && target.closest(".fh-board, .jp-InputArea-editor"))) return;
    this.remember("place", this.codeCells.find(({ node }) => node.contains(target))?.model.id);
  }

  async returnToPlace() {
    const { content, node } = this.panel;
    this.dismissNotice();
    const deadline = performance.now() + PATIENCE_MS;
    const hasPanels = this.opening && makesPage(sourceOf(this.opening));
    while (hasPanels && !node.querySelector(".fh")) {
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
   * A test for the cell that a link has asked for, or else for the table or code that was last used.
   * @returns {(cell: any) => boolean}
   */
  wantedCell() {
    const step = wantedSteps.get(this.panel.context.path);
    wantedSteps.delete(this.panel.context.path);
    if (step) return ({ model }) => stepNames(model).includes(step);
    const cellId = this.recall("place");
    return ({ model }) => model.id === cellId;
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

/** @type {(cell: any) => string} */
const sourceOf = (cell) => cell.model.sharedModel.getSource();

/** @param {any} cell */
const errorOf = (cell) =>
  cell.model.outputs.toJSON().find((/** @type {any} */ out) => out.output_type === "error");

/** @param {string} code */
const importsCourse = (code) => /^\s*(from|import) five_hundred(_widgets)?\b/m.test(code);

/** @param {string} code */
const makesPage = (code) => /\bPage\(\)/.test(code);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
