// The foot of Home: saved copies, starting again, and the learners who share this browser.

import { h, morph } from "./dom.js";
import { fileChooser } from "./files.js";
import { rich } from "./text.js";

/** @type {import("./types").View} */
export function keeping(root, send) {
  /** @type {import("./types").KeepingScene} */
  let shown;
  const chooser = fileChooser(".json,application/json", () => shown.limit, send);
  const said = h("div", { class: "fh-said", role: "status" });
  const boxes = h("div", { class: "fh-names" });
  const buttons = h("div", { class: "fh-buttons" });
  const whole = h("div", { class: "fh-keeping" }, said, boxes, buttons, chooser);
  root.append(whole);

  /** @param {number} choice */
  function choose(choice) {
    if (shown.choices[choice] === shown.takes_file) return chooser.click();
    const inputs = [...boxes.querySelectorAll("input")];
    const typed = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    send({ choice, typed, turn: shown.turn });
  }
  buttons.addEventListener("click", ({ target, detail }) => {
    const choice = [...buttons.children].findIndex((b) => b.contains(/** @type {Node} */ (target)));
    // The second half of a double click must not answer the question that has just appeared.
    if (choice >= 0 && detail < 2) choose(choice);
  });
  boxes.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const empty = [...boxes.querySelectorAll("input")].find((box) => !box.value);
    if (empty && empty !== document.activeElement) empty.focus();
    else choose(0);
  });

  return (/** @type {import("./types").KeepingScene} */ scene) => {
    const isNew = shown && String(shown.choices) !== String(scene.choices);
    const wasInUse = whole.contains(document.activeElement);
    shown = scene;
    morph(said, [
      scene.said && h("p", {}, rich(scene.said)),
      scene.question && h("p", { "data-id": "question" }, rich(scene.question)),
    ]);
    morph(
      boxes,
      scene.boxes.map(({ label, words }) =>
        h(
          "label",
          { "data-id": label },
          label,
          h("input", { name: label, value: words, autocomplete: "off" }),
        ),
      ),
    );
    /** @param {string} label */
    const button = (label) =>
      h("button", { type: "button", class: "fh-button" }, h("span", {}, rich(label)));
    morph(buttons, scene.choices.map(button));
    if (!(isNew && wasInUse)) return;
    (boxes.querySelector("input") ?? buttons.querySelector("button"))?.focus();
    whole.scrollIntoView({ block: "nearest" });
  };
}
