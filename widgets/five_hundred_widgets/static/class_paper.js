// What a teacher prints: a worksheet with its answer key, and a blank score sheet.

import { back, heading, MAIN, questionView, show } from "./class_parts.js";
import { h } from "./dom.js";
import { tableView } from "./sheet.js";
import { rich } from "./text.js";

const printButton = () =>
  h("button", { type: "button", class: MAIN.kind, "data-local": "print" }, "Print");

/** @param {import("./types").ClassWorksheet} scene */
export function worksheetScreen({
  lessons,
  lesson,
  seed,
  title,
  edition,
  lacking,
  questions,
  key,
}) {
  const options = lessons.map((label, place) =>
    h("option", { value: place + 1, selected: place + 1 === lesson ? "" : null }, label),
  );
  const asked = questions.map((question, place) =>
    questionView({ ...question, title: `${place + 1}. ${question.title} *${question.how}*` }),
  );
  const answers = key.map(({ answer, why, traps }) =>
    h(
      "li",
      {},
      h("p", {}, h("strong", {}, rich(answer))),
      why.map((line) => h("p", {}, rich(line))),
      traps.map((line) => h("p", { class: "fh-trap" }, rich(line))),
    ),
  );
  const paper = h(
    "div",
    { class: "fh-paper fh-worksheet" },
    h("h2", {}, title),
    h(
      "p",
      { class: "fh-class-line" },
      h("span", { class: "fh-name-line" }, "Name:"),
      h("bdi", {}, edition),
    ),
    h("div", { class: "fh-class-misses" }, asked),
    h(
      "div",
      { class: "fh-answer-key" },
      h("h2", {}, `Answers. ${title}`),
      h("p", {}, edition),
      h("ol", {}, answers),
    ),
  );
  return [
    heading("Worksheet", [!lacking && printButton(), back()]),
    h(
      "form",
      { class: "fh-class-form", "data-live": "", "data-send": JSON.stringify(show("worksheet")) },
      h("label", {}, "Lesson", h("select", { name: "number" }, options)),
      h("label", {}, "Sheet: change it for other cards", h("input", { name: "seed", value: seed })),
    ),
    lacking ? h("p", { class: "fh-alarm" }, lacking) : paper,
  ];
}

/** @param {import("./types").ClassScoreSheet} scene */
export function scoreSheetScreen({ title, table, values, lines }) {
  const scoring = [
    tableView(values),
    h(
      "div",
      {},
      lines.map((line) => h("p", {}, rich(line))),
    ),
  ];
  return [
    heading("Blank score sheet", [printButton(), back()]),
    h(
      "div",
      { class: "fh-paper fh-blank-sheet" },
      h("h2", {}, title),
      tableView(table),
      h("div", { class: "fh-section" }, scoring),
    ),
  ];
}
