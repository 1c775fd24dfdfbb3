// The foot of Home: saved copies, starting again, and the learners who share this browser.

import { h, morph } from "./dom.js";
import { fileChooser } from "./files.js";
import { rich } from "./text.js";

/**
 * The second half of a double press, however slow, must not answer what has appeared under it.
 * @param {MouseEvent} press
 * @param {MouseEvent} last
 */
const isRepeat = (press, last) =>
  press.detail > 0 &&
  press.timeStamp - last.timeStamp < 1000 &&
  Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < 12;

/** @type {import("./types").View} */
export function keeping(root, send) {
  /** @type {import("./types").KeepingScene} */
  let shown;
  // Whether a link has asked for the next question, which must then be brought into view.
  let isCalled = false;
  const chooser = fileChooser(".json,application/json", () => shown.limit, send);
  const said = h("div", { class: "fh-said", role: "status" });
  const boxes = h("div", { class: "fh-names" });
  const buttons = h("div", { class: "fh-buttons" });
  const whole = h("div", { class: "fh-keeping" }, said, boxes, buttons, chooser);
  root.append(whole);

  const emptyBox = () => [...boxes.querySelectorAll("input")].find((box) => !box.value);

  /** @param {number} choice */
  function choose(choice) {
    if (shown.choices[choice] === shown.takes_file) return chooser.click();
    const inputs = [...boxes.querySelectorAll("input")];
    const typed = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    send({ choice, typed, turn: shown.turn });
  }
  /** @type {MouseEvent | undefined} */
  let lastPress;
  buttons.addEventListener("click", (press) => {
    const target = /** @type {Node} */ (press.target);
    const choice = [...buttons.children].findIndex((button) => button.contains(target));
    if (choice < 0 || (shown.question && lastPress && isRepeat(press, lastPress))) return;
    lastPress = press;
    choose(choice);
  });
  boxes.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const empty = emptyBox();
    if (empty && empty !== document.activeElement) empty.focus();
    else choose(0);
  });

  return (/** @type {import("./types").KeepingScene} */ scene) => {
    const isNew = shown && String(shown.choices) !== String(scene.choices);
    const wasUsed = whole.contains(document.activeElement) && shown.turn !== scene.turn;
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
    if (scene.opened && location.hash === `#${scene.name}`) {
      history.replaceState(history.state, "", location.pathname + location.search);
      isCalled = true;
      choose(scene.choices.indexOf(scene.linked));
    } else if (isCalled ? isNew : wasUsed) {
      isCalled = false;
      if (isNew)
        (emptyBox() ?? boxes.querySelector("input") ?? buttons.querySelector("button"))?.focus();
      whole.scrollIntoView({ block: "nearest" });
    }
  };
}
