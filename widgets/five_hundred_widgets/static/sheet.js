// Headings, paragraphs and tables. A sheet with a title prints alone, on one page.

import { h, morph } from "./dom.js";
import { withTerms } from "./glossary.js";
import { rich } from "./text.js";
import { rowView } from "./tiles.js";

/** @type {import("./types").View} */
export function sheet(root, _, signal) {
  root.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && print());
  printAlone(root, signal);

  return (/** @type {import("./types").Sheet} */ { title, sections }) => {
    const body = h("div", { class: "fh-sections" }, sections.map(sectionView));
    if (!title) return morph(root, [body]);
    morph(root, [
      h("button", { type: "button", class: "fh-button fh-main" }, "Print this sheet"),
      h("div", { class: "fh-paper" }, h("h2", {}, title), body),
    ]);
  };
}

/**
 * Makes the browser print only the paper inside `root`.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function printAlone(root, signal) {
  // The copy goes straight into the body, so that the style sheet can hide everything else.
  const copyToBody = () => {
    const paper = root.querySelector(".fh-paper");
    // In JupyterLab it may be in a tab behind. Safari cannot say before 17.4. In a lesson it
    // prints from any step.
    // eslint-disable-next-line no-restricted-properties -- It is called only where it exists.
    const behind = !root.closest(".step") && paper?.checkVisibility?.() === false;
    if (!paper || behind || document.querySelector(".fh-printing")) return;
    const copy = h("div", { class: "fh fh-printing" }, paper.cloneNode(true));
    document.body.append(copy);
    addEventListener("afterprint", () => copy.remove(), { once: true });
  };
  addEventListener("beforeprint", copyToBody, { signal });
}

/** @param {import("./types").Sheet["sections"][number]} section */
function sectionView({ heading, lines, table, picture }) {
  const seen = new Set();
  return h(
    "div",
    { class: "fh-section" },
    heading && h("h3", {}, heading),
    picture && rowView(picture, true),
    table.length > 0 && tableView(table, withTerms),
    lines.map((line) => withTerms(h("p", {}, rich(line)), seen)),
  );
}

/**
 * @param {string[][]} table
 * @param {typeof withTerms} markTerms
 */
export function tableView([head, ...rows], markTerms = (cell) => cell) {
  const rowViews = rows.map(([name, ...cells]) => {
    const inRow = new Set([name]);
    const views = cells.map((cell, place) =>
      markTerms(h("td", { "data-column": head[place + 1] }, rich(cell)), inRow),
    );
    return h("tr", {}, h("th", { scope: "row" }, rich(name)), views);
  });
  const headings = head.map((words) => h("th", { scope: "col" }, rich(words)));
  return h(
    "table",
    { "data-columns": head.length },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rowViews),
  );
}
