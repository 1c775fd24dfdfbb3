// Saving a copy of one's progress, loading one, and starting again.

import { h, morph } from "./dom.js";

/** @type {import("./types").View} */
export function keeping(root, send) {
  const chooser = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", hidden: true, accept: ".json,application/json" })
  );
  const buttons = h("div", { class: "fh-buttons" });
  const said = h("p", { class: "fh-said", role: "status" });
  root.append(h("div", { class: "fh-keeping" }, said, buttons, chooser));
  let limit = 0;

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

  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const reader = new FileReader();
    // The bytes go as they are, since only the kernel can tell their encoding.
    reader.onloadend = () =>
      send({ size: file.size, file: String(reader.result).split(",")[1] ?? "" });
    if (file.size > limit) send({ size: file.size });
    else reader.readAsDataURL(file);
    chooser.value = "";
  });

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
