// Gives each panel its channel in JupyterLab and Voilà, through anywidget.

import { useGlossary } from "./glossary.js";
import { openInLab, shareKeysWithLab } from "./jupyterlab.js";
import { followLayout } from "./layout.js";
import { lifeline } from "./lifeline.js";
import { showPanel } from "./main.js";
import { inLab } from "./widget_manager.js";

/** @param {import("./types").Term[]} terms */
export function prepare(terms) {
  useGlossary(terms);
  shareKeysWithLab();
}

/**
 * A widget of the kit says how many rems wide it would like to be. Its `layout` overrides that.
 * @param {HTMLElement} element
 * @param {{ width?: number, disabled?: boolean }} scene
 */
function fit(element, { width, disabled }) {
  if (!width) return;
  element.classList.add("fh-kit");
  element.style.setProperty("--fh-width", `${width}rem`);
  element.toggleAttribute("inert", Boolean(disabled));
}

/** @param {import("./types").Context} context */
export function mount(context) {
  const { model, el, signal } = context;
  const { send, heard } = lifeline(context);
  /** @type {import("./types").Channel} */
  const channel = {
    send,
    scene: () => model.get("scene"),
    onScene(listener) {
      const changed = () => {
        heard(model.get("scene").answered);
        fit(el, model.get("scene"));
        listener();
      };
      model.on("change:scene", changed);
      signal.addEventListener("abort", () => model.off("change:scene", changed));
    },
  };
  el.classList.add("fh-widget");
  fit(el, model.get("scene"));
  followLayout(context);
  showPanel(el, channel, signal);
  if (inLab(model)) el.addEventListener("click", (event) => openInLab(event, model), { signal });
}
