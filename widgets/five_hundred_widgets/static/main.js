// Draws a panel, whichever host carries its scenes and messages.

import { followAddress } from "./address.js";
import { board } from "./board.js";
import { documentBoard } from "./document.js";
import { h, morph } from "./dom.js";
import { contents } from "./home.js";
import { improve } from "./improve.js";
import { ending, onward } from "./navigation.js";
import { bar, picker } from "./picker.js";
import { prose } from "./prose.js";
import { sheet } from "./sheet.js";

/** @type {Record<string, import("./types").View>} */
const VIEWS = {
  bar,
  board,
  classroom: documentBoard,
  contents,
  ending,
  improve,
  keeping: documentBoard,
  onward,
  picker,
  prose,
  sheet,
};

/**
 * @param {HTMLElement} element
 * @param {import("./types").Channel} channel
 * @param {AbortSignal} signal Aborted when the panel leaves the page.
 */
export function showPanel(element, channel, signal) {
  const root = h("div", {});
  const fault = h("div", { class: "fh-alarm", role: "alert" });
  element.append(h("div", { class: "fh" }, root, fault));

  const view = VIEWS[channel.scene().kind](root, channel.send, signal);
  const showAddress = followAddress(element, channel.send, signal);
  const draw = () => {
    const scene = channel.scene();
    const unsaved = scene.kind !== "bar" && scene.unsaved;
    morph(fault, [
      (scene.fault || unsaved) && h("p", {}, scene.fault || unsaved),
      unsaved && h("button", { type: "button", class: "fh-button" }, "Save a copy"),
    ]);
    // Until the learner's settings have come, a scene does not say.
    if ("four_colours" in scene) document.body.dataset.fhFourColours = String(scene.four_colours);
    view(scene);
    if ("address" in scene) showAddress(scene);
  };
  draw();
  channel.onScene(draw);
  fault.addEventListener(
    "click",
    ({ target }) => target instanceof HTMLButtonElement && channel.send({ export: true }),
  );
}
