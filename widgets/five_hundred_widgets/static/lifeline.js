// Carries presses to the kernel. It mends a broken connection, sends again what the break lost,
// and offers Resume when the kernel has gone. A page has one, whatever its number of panels.

import { h } from "./dom.js";
import { inParts } from "./parts.js";
import { inLab, kernelOf } from "./widget_manager.js";

const CHECK_MS = 250;
// How long the kernel may be silent before each of these is done.
const ASK_SERVER_MS = 1500;
const RECONNECT_MS = 4000;
const ALARM_MS = 9000;
// A file being sent is given time for the slowest link that we expect.
const BYTES_A_MS = 25;

const WORDS = {
  gone: "This page has lost touch with the course. Your answers are kept.",
  unreachable: "The connection has dropped. Your answers are kept, and we will keep trying.",
  slow: "This is taking longer than usual. You can wait, or resume where you were.",
};

/** @typedef {{ id: string, send(): void, due: number }} Unanswered */

/** @type {Connection | undefined} */
let connection;

/**
 * Returns how a panel sends a message, and what it calls with the id of the last one answered.
 * @param {import("./types").Context} context
 */
export function lifeline({ model, el, signal }) {
  const shared = (connection ??= new Connection(model));
  /** @type {Unanswered[]} */
  const queue = [];
  shared.panels.set(el, queue);
  signal.addEventListener("abort", () => {
    shared.panels.delete(el);
    if (!shared.panels.size) shared.alarm?.remove();
  });
  return {
    /** @type {import("./types").Send} */
    send(message) {
      const id = Math.random().toString(36).slice(2);
      const send = () => {
        // @jupyterlab/services 7 would queue it, and then wait three seconds after reconnecting.
        if (!shared.connected) return;
        try {
          for (const part of inParts({ ...message, message_id: id })) model.send(part);
        } catch {
          shared.lose();
        }
      };
      queue.push({
        id,
        send,
        due: performance.now() + JSON.stringify(message).length / BYTES_A_MS,
      });
      send();
      shared.watch();
    },
    /** @param {string} id */
    heard(id) {
      queue.splice(0, queue.findIndex((message) => message.id === id) + 1);
    },
  };
}

class Connection {
  /** @param {import("./types").Model} model */
  constructor(model) {
    this.kernel = kernelOf(model);
    this.inLab = inLab(model);
    /** @type {Map<HTMLElement, Unanswered[]>} */
    this.panels = new Map();
    this.gone = false;
    this.watching = false;
    this.brokeAt = 0;
    this.reconnectedAt = 0;
    /** @type {HTMLElement | null} */
    this.alarm = null;

    this.kernel.statusChanged.connect(() => {
      // A kernel that restarts has forgotten this page, though it looks well.
      if (/restarting|dead/.test(this.kernel.status)) this.lose();
    });
    this.kernel.connectionStatusChanged.connect(() => {
      if (this.connected) for (const message of this.unanswered) message.send();
      this.brokeAt = this.connected ? 0 : this.brokeAt || performance.now();
      this.watch();
    });
    // A phone that has been asleep may not know that its kernel has been ended.
    document.addEventListener("visibilitychange", async () => {
      if (document.hidden || this.gone || this.kernel.isDisposed) return;
      if ((await askServer(this.kernel)) === "gone") this.lose();
    });
  }

  get connected() {
    return this.kernel.connectionStatus === "connected";
  }

  get unanswered() {
    return [...this.panels.values()].flat();
  }

  /** The milliseconds for which something has been amiss, or null if nothing is. */
  get silence() {
    const times = this.unanswered.map((message) => message.due);
    if (this.brokeAt) times.push(this.brokeAt);
    return times.length ? performance.now() - Math.min(...times) : null;
  }

  async watch() {
    if (this.watching) return;
    this.watching = true;
    while (!this.gone && this.silence !== null) {
      await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
      // Leaving a page disposes of its connection, and is no cause for alarm.
      if (this.kernel.isDisposed && !this.unanswered.length) break;
      if (this.kernel.isDisposed) this.lose();
      else if (!this.connected || (this.silence ?? 0) > ASK_SERVER_MS) await this.mend();
    }
    this.watching = false;
    if (!this.gone) this.alarm?.remove();
  }

  async mend() {
    const state = await askServer(this.kernel);
    const silence = this.silence ?? 0;
    if (state === "gone") return this.lose();
    if (this.gone || this.kernel.isDisposed) return;
    if (silence > ALARM_MS) this.say(state === "unreachable" ? WORDS.unreachable : WORDS.slow);
    // @jupyterlab/services 7 waits 10 to 30 seconds after a failed try, so we ask for the next.
    // A socket can also die without closing: an idle kernel would have answered by now.
    const stuck = !this.connected || (state === "idle" && silence > RECONNECT_MS);
    if (state === "unreachable") this.reconnectedAt = 0;
    else if (stuck && (!this.reconnectedAt || performance.now() - this.reconnectedAt > ALARM_MS)) {
      this.reconnectedAt = performance.now();
      this.kernel.reconnect().then(
        () => (this.reconnectedAt = this.unanswered.length ? this.reconnectedAt : 0),
        () => {},
      );
    }
  }

  lose() {
    this.gone = true;
    this.say(WORDS.gone);
  }

  /** @param {string} words */
  say(words) {
    const panels = [...this.panels.keys()].filter((panel) => panel.isConnected);
    if (!panels.length || (this.alarm?.isConnected && this.alarm.dataset.words === words)) return;
    const home = panels[0].closest(".jp-NotebookPanel") ?? document.body;
    const said = h("p", {}, words);
    if (this.inLab) said.append(" Resume runs all the cells again.");
    const button = h("button", { type: "button", class: "fh-button fh-main" }, "Resume");
    button.addEventListener("click", () => this.resume(said));
    // The page's own watch may have spoken already.
    home.querySelector(":scope > .fh-lost")?.remove();
    this.alarm = h(
      "div",
      { class: "fh fh-lost", "data-words": words },
      h("div", { class: "fh-alarm", role: "alert" }, said, button),
    );
    home.append(this.alarm);
  }

  /** @param {HTMLElement} said */
  async resume(said) {
    // Reloading while the server is down would swap this page for the browser's error.
    if ((await askServer(this.kernel)) === "unreachable") {
      said.textContent = "The course is not answering yet. Check your connection, and try again.";
      return;
    }
    if (!this.inLab) return location.reload();
    const request = new Event("five-hundred-resume", { bubbles: true, cancelable: true });
    said.dispatchEvent(request);
    if (request.defaultPrevented) {
      this.gone = true;
      this.panels.clear();
      this.alarm?.remove();
    } else {
      said.textContent = "Choose Restart Kernel and Run All Cells from the Kernel menu.";
    }
  }
}

/**
 * How the kernel is, according to the server.
 * @param {any} kernel
 * @returns {Promise<"idle" | "busy" | "gone" | "unreachable">}
 */
async function askServer({ id, serverSettings: { baseUrl, token } }) {
  const headers = new Headers({
    "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "",
  });
  if (token) headers.set("Authorization", `token ${token}`);
  try {
    const signal = AbortSignal.timeout(3000);
    const reply = await fetch(`${baseUrl}api/kernels/${id}`, {
      headers,
      signal,
      cache: "no-store",
    });
    // A proxy answers for a server that is down. A restarted server has forgotten the passcode.
    if (reply.status >= 500) return "unreachable";
    if (!reply.ok || reply.redirected) return "gone";
    return (await reply.json()).execution_state === "busy" ? "busy" : "idle";
  } catch {
    return "unreachable";
  }
}
