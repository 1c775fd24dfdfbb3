// The class at a glance: learners by lessons, who is stuck, and what to teach next.

import { box, button, heading, MAIN, questionView, QUIET, scrolling, show } from "./class_parts.js";
import { h } from "./dom.js";

/** @typedef {import("./types").ClassOverview} Scene */

/** @type {Record<string, string>} */
const SIGNS = { done: "✓", now: "now", begun: "begun", "": "" };
const KEY = "✓ is done. A ! marks where the same trap caught them twice. Press a name to see more.";
const CHANGE_KEY = "Make a new teacher’s link? The old one will stop working everywhere.";

/** @param {Scene} scene */
export function overviewScreen(scene) {
  const { learners, join, most_missed: worst } = scene;
  const count = learners.length ? ` · ${learners.length} ${join ? "joined" : "handed in"}` : "";
  const stuck = learners.filter((learner) => learner.stuck_on);
  const side = [
    stuck.length > 0 && box("Stuck", stuck.map(stuckView)),
    scene.beliefs.length > 0 && beliefsView(scene),
    join && box("Join", joinView(join), button("Show it large", show("joining"), QUIET)),
  ];
  const main = [
    scene.locked && h("p", { class: "fh-alarm" }, scene.locked),
    ...scene.sharers.map(sharersView),
    learners.length > 0 && scrolling("Learners by lessons", gridView(scene)),
    learners.length > 0 && h("p", { class: "fh-class-small", "data-id": "key" }, KEY),
    join && !learners.length && h("p", {}, "Nobody has joined yet."),
    h(
      "div",
      { class: "fh-class-misses", "data-id": "under" },
      scene.work.length > 0 &&
        box(
          "Work",
          scene.work.map((work) => workView(work, learners.length)),
        ),
      worst &&
        box(`Most missed: ${worst.missers} of ${learners.length}`, questionView(worst.question)),
    ),
    !join && dropView(learners.length > 0),
    moreView(scene),
  ];
  return [
    heading(scene.class_title + count, [
      button("Set work", show("setting")),
      button("Worksheet", show("worksheet")),
      learners.length > 0 && button("CSV", { do: "csv" }),
    ]),
    h(
      "div",
      { class: "fh-class-columns", "data-id": "columns" },
      h("div", { "data-id": "main" }, main),
      h("div", { class: "fh-class-side", "data-id": "side" }, side),
    ),
  ];
}

/** @param {Scene} scene */
export function joiningScreen({ class_title, join, learners }) {
  const names = learners.map(({ nickname }) => h("bdi", {}, nickname));
  return [
    heading(class_title, [button("See the class", show("overview"), MAIN)]),
    join && joinView(join),
    h("p", { class: "fh-class-more" }, h("strong", {}, `${learners.length} joined`), names),
  ];
}

/** @param {Scene} scene */
function gridView({ headings, learners }) {
  const rows = learners.map(({ id, nickname, answers, cells }) =>
    h(
      "tr",
      { "data-id": id, "data-answers": answers },
      h("th", { scope: "row" }, button(nickname, show("learner", { id }), QUIET)),
      cells.map(([stage, shaky]) =>
        h("td", { "data-stage": stage, "data-shaky": shaky }, SIGNS[stage] + (shaky ? " !" : "")),
      ),
    ),
  );
  const top = ["Learner", ...headings].map((words) => h("th", { scope: "col" }, words));
  return h(
    "table",
    { class: "fh-class-grid" },
    h("thead", {}, h("tr", {}, top)),
    h("tbody", {}, rows),
  );
}

/** @param {NonNullable<Scene["join"]>} join */
function joinView({ link, qr, local }) {
  const onlyHere = "Only this computer can open it. For phones, start again with --ip 0.0.0.0.";
  return h(
    "div",
    {},
    h(
      "div",
      { class: "fh-class-join" },
      h("img", { src: qr, alt: "The link, as a QR code" }),
      h("p", {}, "Scan, then pick a nickname."),
      h("strong", {}, link),
    ),
    local && h("p", { class: "fh-class-small" }, onlyHere),
  );
}

/** @param {Scene["sharers"][number]} sharers */
const sharersView = ({ words, ask, id, into }) =>
  h(
    "div",
    { class: "fh-class-box", "data-id": `sharers ${into} ${id}` },
    h("p", {}, words),
    button("They are one person", { do: "merge", id, into }, { ...QUIET, ask }),
  );

/** @param {Scene["learners"][number]} learner */
const stuckView = ({ id, nickname, stuck_on }) =>
  h(
    "div",
    { class: "fh-class-line", "data-id": id },
    button(nickname, show("learner", { id }), QUIET),
    stuck_on,
  );

/** @param {Scene} scene */
function beliefsView({ beliefs, learners }) {
  const views = beliefs.map(({ id, words, holders }) =>
    h(
      "div",
      { class: "fh-class-belief", "data-id": id },
      h("p", {}, words),
      h(
        "div",
        { class: "fh-class-line" },
        h("i", { style: `--share: ${holders / learners.length}` }),
        h("span", {}, `${holders} of ${learners.length}`),
        button("Show", show("example", { id }), QUIET),
      ),
    ),
  );
  return box("Teach this next", h("p", { class: "fh-class-small" }, "They wrongly think:"), views);
}

/**
 * @param {Scene["work"][number]} work
 * @param {number} learners
 */
const workView = ({ name, title, finished }, learners) =>
  h(
    "div",
    { class: "fh-class-line", "data-id": name },
    button(title, show("work", { id: name }), QUIET),
    `${finished} of ${learners} done`,
  );

/** @param {boolean} hasSome */
function dropView(hasSome) {
  const how = "Learners make them under Hand in, at the foot of Home. A saved copy will do too.";
  return h(
    "div",
    { class: "fh-class-drop", "data-id": "drop" },
    h("strong", {}, `Drop ${hasSome ? "more" : "your learners’"} files here`),
    h("p", {}, hasSome ? "This page forgets them when you close it, so keep the files." : how),
    h("button", { type: "button", class: MAIN.kind, "data-local": "files" }, "Choose files"),
  );
}

/** @param {Scene} scene */
function moreView({ on_server, learners, work }) {
  const ask = "Delete every learner, answer and piece of work? Learners keep their own progress.";
  return h(
    "div",
    { class: "fh-class-more", "data-id": "more" },
    button("Blank score sheet", show("score sheet"), QUIET),
    on_server &&
      h(
        "button",
        { type: "button", class: QUIET.kind, "data-local": "files" },
        "Add handed-in files",
      ),
    on_server &&
      button("Change the teacher’s link", { do: "change key" }, { ...QUIET, ask: CHANGE_KEY }),
    learners.length + work.length > 0 &&
      button("Delete everything", { do: "clear" }, { ...QUIET, ask }),
  );
}
