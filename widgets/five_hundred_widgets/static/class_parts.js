// What the screens of the teacher's page share.

import { h } from "./dom.js";
import { rich } from "./text.js";
import { rowView } from "./tiles.js";

/**
 * @param {string} label
 * @param {object} message What a press sends to Python.
 * @param {{ kind?: string, ask?: string }} [options] Its class, and a question to confirm it by.
 */
export function button(label, message, { kind = "fh-button", ask } = {}) {
  const sends = { "data-send": JSON.stringify(message), "data-ask": ask };
  return h("button", { type: "button", class: kind, ...sends }, label);
}

export const MAIN = { kind: "fh-button fh-main" };
export const QUIET = { kind: "fh-class-link" };

/**
 * The message that opens a screen.
 * @param {string} screen
 * @param {object} [details]
 */
export const show = (screen, details) => ({ do: "show", screen, ...details });

/**
 * A screen's title, and the buttons beside it.
 * @param {string} title
 * @param {import("./dom.js").Child[]} buttons
 */
export function heading(title, buttons) {
  return h(
    "div",
    { class: "fh-class-head", "data-id": "head" },
    h("h1", { tabindex: -1 }, h("bdi", {}, title)),
    h("div", { class: "fh-buttons" }, buttons),
  );
}

export const back = () => button("Back to the class", show("overview"));

/**
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} parts
 */
export const box = (title, ...parts) =>
  h("div", { class: "fh-class-box", "data-id": title }, h("h2", {}, title), ...parts);

/**
 * A question to look at, with nothing to press.
 * @param {import("./types").BoardScene} question
 */
export function questionView({ title, facts, rows, note }) {
  const factViews = facts.map((fact) => h("span", { class: "fh-fact" }, rich(fact)));
  const rowViews = rows.map((row) => {
    const tiles = row.tiles.map((tile) => ({ ...tile, key: undefined, meaning: undefined }));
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
 * A wide table scrolls by itself, which the keyboard must be able to do.
 * @param {string} label
 * @param {Element} table
 */
export const scrolling = (label, table) =>
  h("div", { class: "fh-class-table", role: "group", "aria-label": label, tabindex: 0 }, table);
