// Draws what screens/document.py describes: blocks of words, buttons, fields and questions.

import { h } from "./dom.js";
import { shareView } from "./sharing.js";
import { tableView } from "./sheet.js";
import { rich } from "./text.js";
import { rowView } from "./tiles.js";

/** @typedef {import("./types").Block} Block */

/**
 * A block is a div whose class is named after its kind, unless it has a tag or a class here.
 * @type {Record<string, [tag: string, style?: string]>}
 */
const ELEMENTS = {
  paragraph: ["p"],
  small: ["p"],
  code: ["p"],
  alarm: ["p", "fh-alarm"],
  trap: ["p", "fh-trap"],
  heading: ["h2"],
  strong: ["strong"],
  words: ["span"],
  list: ["ol"],
  item: ["li"],
  buttons: ["div", "fh-buttons"],
  names: ["div", "fh-names"],
  section: ["div", "fh-section"],
  worksheet: ["div", "fh-paper fh-worksheet"],
  "blank-sheet": ["div", "fh-paper fh-blank-sheet"],
};

/** @type {Record<string, (details: any, contents: any[]) => Element>} */
const OWN_VIEWS = {
  grid: (grid, names) => scrolling("Learners by lessons", gridView(grid, names)),
  table: ({ table }) => tableView(table),
  "wide-table": ({ table, label }) => scrolling(label, tableView(table)),
  share: ({ share, label }) => shareView(share, label),
  qr: ({ image }) => h("img", { src: image, alt: "The link, as a QR code" }),
  bar: ({ filled }) => h("i", { style: `--share: ${filled}` }),
};

// In any other block, a button looks like a link.
const WITH_FULL_BUTTONS = ["buttons", "form", "setting", "drop"];

/**
 * @param {Block} block
 * @returns {(Node | string)[]}
 */
export function contentViews({ kind, contents }) {
  return contents.flatMap((content) => {
    if (typeof content === "string") return rich(content).filter(Boolean);
    if ("contents" in content) return blockView(content);
    if ("options" in content) return fieldView(content);
    return "rows" in content ? questionView(content) : buttonView(content, kind);
  });
}

/** @param {Block} block */
function blockView(block) {
  if (block.kind in OWN_VIEWS) return OWN_VIEWS[block.kind](block.details, block.contents);
  const [tag, style = `fh-doc-${block.kind}`] = ELEMENTS[block.kind] ?? ["div"];
  const view = h(tag, { class: style }, contentViews(block));
  // So that a button keeps the focus when a line arrives above its own.
  const key = block.kind === "line" && view.querySelector("button")?.dataset.key;
  view.dataset.id = key || block.kind;
  return view;
}

/**
 * @param {import("./types").Button} button
 * @param {string} outer The kind of block that it is in.
 */
function buttonView({ key, label, main, file }, outer) {
  const full = `fh-button ${main ? "fh-main" : ""}`;
  const style = WITH_FULL_BUTTONS.includes(outer) ? full : "fh-doc-link";
  const state = { "data-key": key, "data-id": key, "data-file": file || null };
  return h("button", { type: "button", class: style, ...state }, h("span", {}, rich(label)));
}

/** @param {import("./types").Field} field */
function fieldView({ key, label, value, options, style, live }) {
  const whole = { "data-id": key };
  const control = { name: key, "data-key": live ? key : null };
  if (style === "text")
    return h("label", whole, label, h("input", { ...control, value, autocomplete: "off" }));
  /** @param {string} option */
  const ifChosen = (option) => (value.split(" ").includes(option) ? "" : null);
  if (style === "menu") {
    const items = Object.entries(options).map(([it, words]) =>
      h("option", { value: it, selected: ifChosen(it) }, words),
    );
    return h("label", whole, label, h("select", control, items));
  }
  const type = style === "one" ? "radio" : "checkbox";
  const boxes = Object.entries(options).map(([it, words]) =>
    h("label", {}, h("input", { ...control, type, value: it, checked: ifChosen(it) }), words),
  );
  return h("fieldset", whole, h("legend", {}, label), boxes);
}

/**
 * A question to look at, with nothing to press. A box to write in is left empty.
 * @param {import("./types").Frame} question
 */
function questionView({ title, facts, rows, note }) {
  const factViews = facts.map((fact) => h("span", { class: "fh-fact" }, rich(fact)));
  const rowViews = rows.map((row) => {
    const tiles = row.tiles.map((tile) => ({
      ...tile,
      key: undefined,
      meaning: undefined,
      text: row.layout === "fields" && !tile.mark ? " " : tile.text,
    }));
    return rowView({ ...row, tiles }, true, "group");
  });
  const words = note && [
    note.headline && h("p", { class: "fh-headline" }, rich(note.headline)),
    ...note.lines.map((line) => h("p", {}, rich(line))),
    note.trap && h("p", { class: "fh-trap" }, rich(note.trap)),
  ];
  return h(
    "div",
    { class: "fh-board fh-still" },
    h("div", { class: "fh-head" }, h("div", { class: "fh-title" }, rich(title))),
    h(
      "div",
      { class: "fh-felt" },
      facts.length > 0 && h("div", { class: "fh-facts" }, factViews),
      rowViews,
    ),
    words &&
      h("div", { class: "fh-foot", "data-tone": "wrong" }, h("div", { class: "fh-note" }, words)),
  );
}

/**
 * @param {{ headings: string[], rows: string[], answers: number[] }} grid
 * @param {import("./types").Button[]} names
 */
function gridView({ headings, rows, answers }, names) {
  const rowViews = rows.map((row, place) =>
    h(
      "tr",
      { "data-id": names[place].key, "data-answers": answers[place] },
      h("th", { scope: "row" }, buttonView(names[place], "grid")),
      row.split(",").map(cellView),
    ),
  );
  const top = ["Learner", ...headings].map((words) => h("th", { scope: "col" }, words));
  return h(
    "table",
    { class: "fh-doc-grid" },
    h("thead", {}, h("tr", {}, top)),
    h("tbody", {}, rowViews),
  );
}

/** @param {string} cell A stage, and then " !" if a trap caught them twice there. */
function cellView(cell) {
  const [stage, shaky] = cell.split("!").map((part) => part.trim());
  const state = { "data-stage": stage, "data-shaky": shaky !== undefined };
  return h("td", state, stage === "done" ? "✓" : stage, shaky !== undefined && " !");
}

/**
 * A wide table scrolls by itself, which the keyboard must be able to do.
 * @param {string} label
 * @param {Element} table
 */
function scrolling(label, table) {
  const group = { role: "group", "aria-label": label, tabindex: 0 };
  return h("div", { class: "fh-doc-table", ...group }, table);
}
