// Somebody's own score sheet, with a choice above each column and beside each name.

import { h } from "./dom.js";
import { rich, spoken } from "./text.js";

/** @param {import("./types").MarkedSheet} sheet */
export function markedSheetView({ columns, rows, others }) {
  const choices = columns.map((column) => h("td", {}, selectView(column)));
  const headings = columns.map(({ label }) => h("th", { scope: "col" }, rich(label)));
  const lines = rows.map(([number, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, number),
      cells.map((cell) => h("td", {}, rich(cell))),
    ),
  );
  const head = [
    h("tr", {}, h("td", {}), choices),
    h("tr", {}, h("th", { scope: "col" }, "Row"), headings),
  ];
  return [
    h(
      "div",
      { class: "fh-own-sheet", role: "group", "aria-label": "Your sheet", tabindex: 0 },
      h("table", {}, h("thead", {}, head), h("tbody", {}, lines)),
    ),
    others.length > 0 &&
      h(
        "div",
        { class: "fh-choosers", "data-id": "others" },
        others.map((other) =>
          h(
            "label",
            { "data-id": other.label },
            h("span", {}, rich(other.label)),
            selectView(other),
          ),
        ),
      ),
  ];
}

/** @param {import("./types").Chooser} chooser */
function selectView({ label, options, chosen }) {
  return h(
    "select",
    { "aria-label": spoken(label), "data-chosen": chosen },
    options.map(({ key, words }) => h("option", { value: key }, spoken(words))),
  );
}

/**
 * A list remembers what was last picked in it, whatever its attributes say.
 * @param {HTMLElement} root
 */
export function showChosen(root) {
  for (const list of root.querySelectorAll("select")) list.value = list.dataset.chosen ?? "";
}
