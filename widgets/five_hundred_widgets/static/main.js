// Connects a panel to its view.

import { board } from "./board.js";
import { h, morph } from "./dom.js";
import { underlinedAbove, useGlossary, withTerms } from "./glossary.js";
import { contents } from "./home.js";
import { inLab, openInLab, shareKeysWithLab } from "./jupyterlab.js";
import { lifeline } from "./lifeline.js";
import { ending, onward } from "./navigation.js";
import { bar, picker } from "./picker.js";
import { savedCopies } from "./saved_copies.js";
import { sheet } from "./sheet.js";
import { rich } from "./text.js";

/** @param {import("./types").Term[]} terms */
export function prepare(terms) {
  useGlossary(terms);
  shareKeysWithLab();
}

/** @type {Record<string, import("./types").View>} */
const VIEWS = {
  bar,
  board,
  contents,
  ending,
  keeping: savedCopies,
  onward,
  picker,
  prose: (root) => (scene) =>
    morph(root, [
      withTerms(h("p", { class: "fh-prose" }, rich(scene.text)), underlinedAbove(root)),
    ]),
  sheet,
};

/** @param {import("./types").Context} context */
export function mount(context) {
  const { model, el, signal } = context;
  const root = h("div", {});
  const fault = h("div", { class: "fh-alarm", role: "alert" });
  el.append(h("div", { class: "fh" }, root, fault));

  const { send, heard } = lifeline(context);
  const view = VIEWS[model.get("scene").kind](root, send, signal);
  const draw = () => {
    const scene = model.get("scene");
    const unsaved = scene.kind !== "bar" && scene.unsaved;
    heard(scene.answered);
    morph(fault, [
      (scene.fault || unsaved) && h("p", {}, scene.fault || unsaved),
      unsaved && h("button", { type: "button", class: "fh-button" }, "Save a copy"),
    ]);
    view(scene);
  };
  draw();
  model.on("change:scene", draw);
  signal.addEventListener("abort", () => model.off("change:scene", draw));
  fault.addEventListener(
    "click",
    ({ target }) => target instanceof HTMLButtonElement && send({ export: true }),
  );
  if (inLab(model)) el.addEventListener("click", (event) => openInLab(event, model), { signal });
}
