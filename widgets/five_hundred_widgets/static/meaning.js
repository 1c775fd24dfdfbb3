// A small dialog that says what a word or a call means. Whatever is behind it carries on.

import { h } from "./dom.js";
import { rich } from "./text.js";

/**
 * @param {string} heading
 * @param {string} meaning Each line is a paragraph.
 */
export function showMeaning(heading, meaning) {
  const close = h("button", { type: "button", class: "fh-button fh-main" }, "Close");
  const lines = meaning.split("\n").map((line) => h("p", {}, rich(line)));
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      { class: "fh fh-meaning", "aria-label": heading, "aria-describedby": "fh-meaning" },
      h("h2", {}, heading),
      h("div", { id: "fh-meaning" }, lines),
      close,
    )
  );
  dialog.addEventListener(
    "click",
    ({ target }) => (target === close || target === dialog) && dialog.close(),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
