// Connects a panel to its view, and says so when the kernel stops answering.

import { board } from "./board.js";
import { h, morph } from "./dom.js";
import { bar, contents, onward } from "./navigation.js";
import { rich } from "./text.js";

const PATIENCE_MS = 6000;

/** @type {Record<string, import("./types").View>} */
const VIEWS = {
  bar,
  board,
  contents,
  onward,
  prose: (root) => (scene) => morph(root, [h("p", { class: "fh-prose" }, rich(scene.text))]),
};

/** @param {import("./types").Context} context */
export function mount(context) {
  const { model, el, signal } = context;
  const root = h("div", {});
  const alarm = h("div", { class: "fh-alarm", role: "alert" });
  // Without this attribute JupyterLab takes letters and digits as its own shortcuts.
  el.append(h("div", { class: "fh", "data-lm-suppress-shortcuts": true }, root, alarm));
  let waiting = 0;

  const lost = () => {
    const reload = h("button", { type: "button", class: "fh-button fh-main" }, "Resume");
    reload.addEventListener("click", () => location.reload());
    alarm.replaceChildren(h("p", {}, "This page has lost touch with the course."), reload);
    alarm.scrollIntoView({ block: "nearest" });
  };

  /** @type {import("./types").Send} */
  const send = (message) => {
    waiting ||= setTimeout(lost, PATIENCE_MS);
    model.send(message);
  };

  const view = VIEWS[model.get("scene").kind](root, send, context);
  const draw = () => {
    const scene = model.get("scene");
    morph(alarm, [scene.fault && h("p", {}, scene.fault)]);
    view(scene);
  };
  const heard = () => {
    clearTimeout(waiting);
    waiting = 0;
    draw();
  };
  draw();
  model.on("change:scene", heard);
  signal.addEventListener("abort", () => model.off("change:scene", heard));
  el.addEventListener("click", (event) => openInLab(event, model), { signal });
}

/**
 * In JupyterLab a link to a notebook opens a tab beside this one, as it does from Markdown.
 * @param {MouseEvent} event
 * @param {import("./types").Model} model
 */
async function openInLab(event, model) {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const { resolver, linkHandler } = model.widget_manager.rendermime ?? {};
  if (!href || !resolver || !linkHandler) return;
  event.preventDefault();
  const link = h("a", { hidden: true });
  linkHandler.handleLink(link, decodeURIComponent(await resolver.resolveUrl(href)));
  document.body.append(link);
  link.click();
  link.remove();
}
