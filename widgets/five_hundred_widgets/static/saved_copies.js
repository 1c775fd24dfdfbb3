// Saving a copy of one's progress, loading one, and starting again.

import { h, morph } from "./dom.js";
import { fileChooser } from "./files.js";

/** @type {import("./types").View} */
export function savedCopies(root, send) {
  /** @type {import("./types").KeepingScene} */
  let shown;
  const chooser = fileChooser(".json,application/json", () => shown.limit, send);
  const buttons = h("div", { class: "fh-buttons" });
  const said = h("div", { class: "fh-said", role: "status" });
  root.append(h("div", { class: "fh-keeping" }, said, buttons, chooser));

  /** @type {(label: string, action: () => void) => HTMLElement} */
  const button = (label, action) => {
    const element = h("button", { type: "button", class: "fh-button" }, label);
    // The second half of a double click must not answer the question that has just appeared.
    element.addEventListener("click", ({ detail }) => detail < 2 && action());
    return element;
  };
  const choices = {
    nothing: [
      button("Save a copy", () => send({ export: true })),
      button("Load a copy", () => chooser.click()),
      button("Start again", () => send({ reset: "ask" })),
    ],
    reset: [
      button("No, keep them", () => send({ reset: "no" })),
      button("Yes, forget them", () => send({ reset: "yes" })),
    ],
    clash: [
      button("The one here", () => send({ keep: "here", turn: shown.turn })),
      button("The one in the copy", () => send({ keep: "copy", turn: shown.turn })),
    ],
  };

  return (/** @type {import("./types").KeepingScene} */ scene) => {
    const wanted = choices[scene.asking];
    shown = scene;
    morph(said, [
      scene.said && h("p", {}, scene.said),
      scene.question && h("p", { "data-id": "question" }, scene.question),
    ]);
    if (buttons.firstChild === wanted[0]) return;
    const focused = buttons.contains(document.activeElement);
    buttons.replaceChildren(...wanted);
    if (focused) wanted[0].focus();
  };
}
