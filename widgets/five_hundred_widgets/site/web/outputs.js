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
   */
  constructor(element, send, signal) {
    this.element = element;
    this.sendToPython = send;
    this.signal = signal;
    /** @type {any} */
    this.scene = null;
    /** @type {(() => void) | null} */
    this.redraw = null;
    /** @type {object[] | null} Presses made before Python had spoken, or null once it has. */
    this.held = [];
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
      send: (message) => (this.held ? this.held.push(message) : this.sendToPython(message)),
    };
    this.element.replaceChildren();
    showPanel(this.element, channel, this.signal);
  }

  /**
   * Shows a scene from Python. An early press counts only if it was made on that very scene.
   * @param {any} scene
   */
  show(scene) {
    const isSame = this.held && isSameScene(scene, this.scene);
    const held = this.held?.filter((message) => isSame || "address" in message) ?? [];
    this.held = null;
    this.element.dataset.live = "true";
    this.draw(scene);
    held.forEach(this.sendToPython);
  }
}

/**
 * @param {any} one
 * @param {any} other
 */
export const isSameScene = (one, other) =>
  JSON.stringify({ ...one, opened: true }) === JSON.stringify({ ...other, opened: true });
