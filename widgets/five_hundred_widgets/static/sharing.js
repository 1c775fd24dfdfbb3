// Links to this page, and copying them.

import { h } from "./dom.js";

/** @param {string} query For this page or, after a page's name and a "?", for that one. */
export function linkWith(query) {
  const [, page, rest] = query.match(/^([\w-]+)\?(.*)/) ?? [];
  // The ending stays, since it is .ipynb in the app and .html on the site.
  const path = page ? location.pathname.replace(/[^/.]*(\.\w+)?$/, `${page}$1`) : location.pathname;
  return `${location.origin}${path}?${rest ?? query}`.replace(/\?$/, "");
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
    said.textContent = "It is selected: copy it from the box.";
  }
}

/**
 * @param {string} shared A query as for `linkWith` and, on a second line, any words to go first.
 * @param {string} title
 */
export function shareView(shared, title = "Link to this deal") {
  const [query, words] = shared.split("\n");
  const value = words ? `${words} ${linkWith(query)}` : linkWith(query);
  const box = /** @type {HTMLInputElement} */ (h("input", { readonly: true, value }));
  const button = h(
    "button",
    { type: "button", class: "fh-button" },
    words ? "Copy" : "Copy the link",
  );
  const said = h("span", { role: "status" });
  button.addEventListener("click", () => copy(box, said));
  const label = h("label", {}, words ? "A line to share" : title, box);
  return h("div", { class: "fh-share" }, label, button, said);
}
