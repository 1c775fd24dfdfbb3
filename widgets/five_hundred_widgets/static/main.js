// Connects a panel to its view.

import { board } from "./board.js";
import { h, morph } from "./dom.js";
import { learn, withTerms } from "./glossary.js";
import { keeping } from "./keeping.js";
import { inLab, lifeline } from "./lifeline.js";
import { contents, onward } from "./navigation.js";
import { bar, picker } from "./picker.js";
import { sheet } from "./sheet.js";
import { rich } from "./text.js";

export { learn };

/** @type {Record<string, import("./types").View>} */
const VIEWS = {
  bar,
  board,
  contents,
  keeping,
  onward,
  picker,
  prose: (root) => (scene) =>
    morph(root, [withTerms(h("p", { class: "fh-prose" }, rich(scene.text)))]),
  sheet,
};

/** @param {import("./types").Context} context */
export function mount(context) {
  const { model, el, signal } = context;
  const root = h("div", {});
  const [fault, lost] = [0, 1].map(() => h("div", { class: "fh-alarm", role: "alert" }));
  // Without this attribute JupyterLab takes letters and digits as its own shortcuts.
  el.append(h("div", { class: "fh", "data-lm-suppress-shortcuts": true }, root, fault, lost));

  /** @type {import("./types").Send} */
  const send = (message) => {
    line.sent();
    model.send(message);
  };
  const line = lifeline(lost, context, () => send({}));
  const view = VIEWS[model.get("scene").kind](root, send, signal);
  const draw = () => {
    const scene = model.get("scene");
    const unsaved = scene.kind !== "bar" && scene.unsaved;
    line.heard();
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

/**
 * In JupyterLab a link to a notebook opens a tab beside this one, as it does from Markdown.
 * @param {MouseEvent} event
 * @param {import("./types").Model} model
 */
async function openInLab(event, model) {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const { resolver, linkHandler } = model.widget_manager.rendermime;
  if (!href) return;
  event.preventDefault();
  const link = h("a", { hidden: true });
  linkHandler.handleLink(link, decodeURIComponent(await resolver.resolveUrl(href.split("#")[0])));
  document.body.append(link);
  link.click();
  link.remove();
}
