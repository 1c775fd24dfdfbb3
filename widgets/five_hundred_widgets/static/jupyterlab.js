// What a panel does differently inside JupyterLab.

import { h } from "./dom.js";
import { rendererOf } from "./widget_manager.js";

/**
 * JupyterLab takes letters and arrows as its shortcuts, unless the focused element itself has this
 * attribute. It is lifted while Ctrl or Command is held, so that Ctrl+S still saves.
 */
export function shareKeysWithLab() {
  const beforeLabHears = (/** @type {KeyboardEvent} */ { target, ctrlKey, metaKey }) => {
    const ours = target instanceof Element && target.closest(".fh, [data-fh]");
    if (ours) target.toggleAttribute("data-lm-suppress-shortcuts", !(ctrlKey || metaKey));
  };
  addEventListener("keydown", beforeLabHears, true);
}

/**
 * In JupyterLab a link to a notebook opens a tab beside this one, as it does from Markdown.
 * @param {MouseEvent} event
 * @param {import("./types").Model} model
 */
export async function openInLab(event, model) {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const { resolver, linkHandler } = rendererOf(model);
  if (!href) return;
  event.preventDefault();
  const [address, fragment = ""] = href.split("#");
  const [file, query] = address.split("?");
  // A notebook has no address of its own, so storage.js lends the query to the whole tab.
  if (query) dispatchEvent(new CustomEvent("five-hundred-follow-link", { detail: query }));
  const path = decodeURIComponent(await resolver.resolveUrl(file));
  const link = h("a", { hidden: true });
  linkHandler.handleLink(link, path);
  document.body.append(link);
  link.click();
  link.remove();
  // The extension scrolls there, once that notebook is running.
  const detail = { path, step: decodeURIComponent(fragment) };
  if (fragment) dispatchEvent(new CustomEvent("five-hundred-go-to-step", { detail }));
}
