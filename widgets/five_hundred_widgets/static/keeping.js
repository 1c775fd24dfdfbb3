// Saving a copy of one's progress, loading one, and starting again.

import { h, morph } from "./dom.js";
import { fileChooser } from "./files.js";

/** @type {import("./types").View} */
export function keeping(root, send) {
  let limit = 0;
  const chooser = fileChooser(".json,application/json", () => limit, send);
  const buttons = h("div", { class: "fh-buttons" });
  const said = h("p", { class: "fh-said", role: "status" });
  root.append(h("div", { class: "fh-keeping" }, said, buttons, chooser));

  /** @type {(label: string, action: () => void) => HTMLElement} */
  const button = (label, action) => {
    const element = h("button", { type: "button", class: "fh-button" }, label);
    element.addEventListener("click", action);
    return element;
  };
  const usual = [
    button("Save a copy", () => send({ export: true })),
    button("Load a copy", () => chooser.click()),
    button("Start again", () => send({ reset: "ask" })),
  ];
  const asking = [
    button("No, keep them", () => send({ reset: "no" })),
    button("Yes, forget them", () => send({ reset: "yes" })),
  ];

  return (/** @type {{ asking: boolean, said: string, limit: number }} */ scene) => {
    const wanted = scene.asking ? asking : usual;
    limit = scene.limit;
    morph(said, [scene.said]);
    if (buttons.firstChild === wanted[0]) return;
    const focused = buttons.contains(document.activeElement);
    buttons.replaceChildren(...wanted);
    if (focused) wanted[0].focus();
  };
}
