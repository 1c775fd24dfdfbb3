// One cell's place on the page: the site's half of the Channel that panels are drawn through.

import { showPanel } from "../../static/main.js";
import { pointLinksAtPages } from "./links.js";

// A newcomer's questions come from this seed, so that they are the ones drawn in the HTML.
export const FIRST_SEED = "welcome";

export class Output {
  /**
   * @param {HTMLElement} element
   * @param {import("../../static/types").Send} send
   * @param {AbortSignal} signal
   * @param {import("./types").Markings} markings For the scene that is drawn in the HTML.
   * @param {() => void} onMarked Called when one of them is shown.
   */
  constructor(element, send, signal, markings = {}, onMarked = () => {}) {
    this.element = element;
    this.sendToPython = send;
    this.signal = signal;
    /** @type {any} */
    this.scene = null;
    /** @type {(() => void) | null} */
    this.redraw = null;
    /** @type {object[] | null} Presses made before Python had spoken, or null once it has. */
    this.held = [];
    this.markings = markings;
    this.onMarked = onMarked;
    /** @type {any} The scene on which the first of those presses was made, if it was marked. */
    this.asked = null;
  }

  /** @param {any} scene */
  draw(scene) {
    this.scene = scene;
    if (this.redraw) this.redraw();
    else this.mount();
    pointLinksAtPages(this.element);
  }

  mount() {
    /** @type {import("../../static/types").Channel} */
    const channel = {
      scene: () => this.scene,
      onScene: (listener) => void (this.redraw = listener),
      send: (message) => this.send(message),
    };
    this.element.replaceChildren();
    showPanel(this.element, channel, this.signal);
  }

  /** @param {any} message */
  send(message) {
    if (!this.held) return this.sendToPython(message);
    this.held.push(message);
    const marking = message.turn === this.scene.turn && this.markings[message.press];
    // After any other press, such as Hint, only Python knows what a card would bring.
    this.markings = marking ? marking.then : {};
    if (!marking) return;
    this.asked ??= this.scene;
    this.onMarked();
    this.draw(marking.scene);
  }

  /**
   * Shows a scene from Python. An early press counts only if it was made on that very scene.
   * @param {any} scene
   */
  show(scene) {
    const isSame = this.held && isSameScene(scene, this.asked ?? this.scene);
    const held = this.held?.filter((message) => isSame || "address" in message) ?? [];
    if (this.held && !isSame) this.asked = null;
    this.held = null;
    // A marking stays up until Python has caught up with it.
    const isBehind = this.asked && (scene.heard ?? 0) < this.scene.heard;
    if (!(isBehind || this.signal.aborted)) {
      this.element.dataset.live = "true";
      this.draw(scene);
    }
    // An answer that has been marked must be recorded, even if its page has been left.
    if (this.asked || !this.signal.aborted) held.forEach(this.sendToPython);
  }
}

/**
 * @param {any} one
 * @param {any} other
 */
export const isSameScene = (one, other) =>
  JSON.stringify({ ...one, opened: true }) === JSON.stringify({ ...other, opened: true });
