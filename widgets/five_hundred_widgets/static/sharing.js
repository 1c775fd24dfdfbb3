// Links to this page, and copying them.

import { h } from "./dom.js";

/** @param {string} query For this page or, after a page's name and a "?", for that one. */
export function linkWith(query) {
  const [, page, rest] = query.match(/^([\w-]+)\?(.*)/) ?? [];
  // The ending stays, since it is .ipynb in the app and .html on the site.
  const path = page ? location.pathname.replace(/[^/.]*(\.\w+)?$/, `${page}$1`) : location.pathname;
  return `${location.origin}${path}?${rest ?? query}`;
}

/**
 * @param {HTMLInputElement} box
 * @param {Element} said
 */
export async function copy(box, said) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    said.textContent = "Copied.";
  } catch {
    // Browsers offer the clipboard only over HTTPS or on this computer.
    said.textContent = "The link is selected: copy it from the box.";
  }
}

/** @param {string} query */
export function shareView(query) {
  const box = /** @type {HTMLInputElement} */ (
    h("input", { readonly: true, value: linkWith(query) })
  );
  const button = h("button", { type: "button", class: "fh-button" }, "Copy the link");
  const said = h("span", { role: "status" });
  button.addEventListener("click", () => copy(box, said));
  return h("div", { class: "fh-share" }, h("label", {}, "Link to this deal", box), button, said);
}
