// The teacher's screens for one learner, one false belief, and one piece of work.

import {
  back,
  box,
  button,
  heading,
  MAIN,
  questionView,
  QUIET,
  scrolling,
  show,
} from "./class_parts.js";
import { h } from "./dom.js";
import { shareView } from "./sharing.js";
import { tableView } from "./sheet.js";

const ONLY_HERE =
  "Only this computer can open that link. Set the work on the site that your learners use.";

/** @param {import("./types").ClassLearner} scene */
export function learnerScreen(scene) {
  const { id, nickname, summary, stuck_on, beliefs, misses, newer, older } = scene;
  const ask = `Remove ${nickname} and their answers from the class? They keep their own progress.`;
  const beliefViews = beliefs.map((belief) =>
    h(
      "div",
      { class: "fh-class-line" },
      belief.words,
      button("Show", show("example", { id: belief.id }), QUIET),
    ),
  );
  return [
    heading(nickname, [back()]),
    h("p", {}, summary, stuck_on && ` Stuck on: ${stuck_on}.`),
    scene.on_server && codeView(scene),
    beliefs.length > 0 && box("They wrongly think", beliefViews),
    misses.length > 0 && h("h2", {}, "Questions missed, the newest first"),
    h("div", { class: "fh-class-misses", "data-id": "misses" }, misses.map(questionView)),
    h(
      "div",
      { class: "fh-buttons", "data-id": "pages" },
      newer !== null && button("Newer", show("learner", { id, number: newer })),
      older !== null && button("Older", show("learner", { id, number: older })),
    ),
    h(
      "form",
      { class: "fh-class-form", "data-send": JSON.stringify({ do: "rename", id }) },
      h(
        "label",
        {},
        "Nickname",
        h("input", { name: "nickname", value: nickname, autocomplete: "off" }),
      ),
      h("button", { class: "fh-button" }, "Rename"),
      button("Remove", { do: "remove", id }, { ask }),
    ),
  ];
}

/** @param {import("./types").ClassLearner} scene */
function codeView({ id, nickname, code }) {
  if (!code) {
    const make = button("Make a code to let them back in", { do: "code", id }, QUIET);
    return h("p", { "data-id": "code" }, "New device, or a wiped browser? ", make);
  }
  const how = "They open the learners’ link, press “I have a code”, and type it. It works once.";
  return box(
    `A code for ${nickname} alone`,
    h("p", { class: "fh-class-code" }, code),
    h("p", {}, `${how} It lasts an hour.`),
  );
}

/** @param {import("./types").ClassNewLink} scene */
export function newLinkScreen({ share }) {
  const words = "The old link no longer works. Keep this one private. The server also prints it";
  return [
    heading("Your new link", [back()]),
    h("p", {}, `${words} each time that it starts.`),
    shareView(share, "The teacher’s link"),
  ];
}

/** @param {import("./types").ClassExample} scene */
export function exampleScreen({ id, number, revealed, question }) {
  const onward = revealed
    ? button("Another", show("example", { id, number: number + 1 }), MAIN)
    : button("Show the answer", show("example", { id, number, revealed: true }), MAIN);
  return [
    heading("Ask the room", [question.rows.length > 0 && onward, back()]),
    h("div", { class: "fh-class-projected" }, questionView(question)),
  ];
}

/** @param {import("./types").ClassSetting} scene */
export function settingScreen({ lessons, quiz_length, most_deals }) {
  const kinds = [
    ["lessons", "Lessons"],
    ["quiz", `A quiz of ${quiz_length} questions`],
    ["deals", "The same deals for all"],
  ].map(([value, label], place) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "id", value, checked: place ? null : "" }),
      label,
    ),
  );
  const boxes = lessons.map((label, place) =>
    h("label", {}, h("input", { type: "checkbox", name: "lesson", value: place + 1 }), label),
  );
  const counts = Array.from({ length: most_deals }, (_, place) =>
    h("option", { selected: place === 2 ? "" : null }, String(place + 1)),
  );
  return [
    heading("Set work", [back()]),
    h(
      "form",
      { class: "fh-class-setting", "data-send": JSON.stringify({ do: "set work" }) },
      h("fieldset", {}, h("legend", {}, "What kind?"), kinds),
      h("fieldset", { class: "fh-for-lessons" }, h("legend", {}, "Which lessons?"), boxes),
      h(
        "label",
        { class: "fh-for-deals" },
        "How many deals?",
        h("select", { name: "deals" }, counts),
      ),
      h("button", { class: MAIN.kind }, "Set it"),
    ),
  ];
}

/** @param {import("./types").ClassWork} scene */
export function workScreen({ name, title, rules, is_set, table, key, share, on_server }) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const how = on_server
    ? "It is on your learners’ class page, and at the top of Home."
    : "Send your learners this link. Their results come in the files that they hand in.";
  return [
    heading(title, [back()]),
    is_set && h("p", {}, how),
    rules && h("p", { "data-id": "rules" }, rules),
    !on_server && shareView(share, "Link to this work"),
    !on_server && isLocal && h("p", { class: "fh-alarm", "data-id": "local" }, ONLY_HERE),
    table.length > 1 && scrolling("Results", tableView(table)),
    table.length > 1 && key && h("p", { class: "fh-class-small", "data-id": "key" }, key),
    is_set &&
      on_server &&
      h("div", { "data-id": "stop" }, button("Stop offering it", { do: "withdraw", id: name })),
  ];
}
