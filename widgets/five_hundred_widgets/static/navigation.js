// Home's lessons and progress, and the link onward.

import { drawing, h, morph } from "./dom.js";
import { withTerms } from "./glossary.js";

/** @param {import("./types").Meter} meter */
export function meterView({ filled, of, label }) {
  if (filled === of) return h("span", { class: "fh-mastered" }, `✓ ${label}`);
  const dots = Array.from({ length: of }, (_, dot) =>
    h("i", { class: dot < filled ? "fh-filled" : "" }),
  );
  return h("span", { class: "fh-dots", role: "img", "aria-label": label, title: label }, dots);
}

/** @param {import("./types").Lesson} lesson */
function lessonView({ href, number, title, blurb, skills = [] }) {
  const rows = skills.map((skill) =>
    h("li", {}, h("span", {}, skill.title, skill.due && h("em", {}, " · due")), meterView(skill)),
  );
  return h(
    "div",
    { class: "fh-lesson" },
    h(
      "a",
      { href },
      number !== undefined && h("span", { class: "fh-number" }, String(number)),
      h("strong", {}, title),
      h("span", {}, blurb),
    ),
    rows.length > 0 && h("ul", {}, rows),
  );
}

/** @param {string} words */
function reminderView(words) {
  return h(
    "div",
    { class: "fh-reminder", "data-id": "reminder" },
    h("span", { role: "status" }, words),
    h("button", { type: "button", class: "fh-button" }, "Save a copy"),
  );
}

/** @type {import("./types").View} */
export function contents(root, send) {
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".fh-reminder button")) send({ export: true });
  });
  return (/** @type {import("./types").ContentsScene} */ scene) => {
    const { steps, lessons, extras, watch, review, reminder } = scene;
    const fan = ["AH", "JD", "JH", "JK"].map((card) =>
      h("span", { class: "fh-card" }, drawing(card, "")),
    );
    const buttons = steps.map(({ href, label }, place) =>
      h("a", { class: `fh-button ${place ? "" : "fh-gold"}`, href }, label),
    );
    morph(root, [
      h(
        "div",
        { class: "fh-hero" },
        h(
          "div",
          {},
          h("h1", {}, "Learn to play 500"),
          h("p", {}, "Short lessons, real cards, and a reason for every answer."),
          h("div", { class: "fh-buttons" }, buttons),
        ),
        h("div", { class: "fh-fan" }, fan),
      ),
      reminder && reminderView(reminder),
      watch.length > 0 &&
        h(
          "div",
          { class: "fh-watch", "data-id": "watch" },
          h("h2", { class: "fh-shelf" }, "Traps that keep catching you"),
          withTerms(
            h(
              "ul",
              {},
              watch.map((words) => h("li", {}, words)),
            ),
          ),
          h("a", { class: "fh-button", href: review }, "Practise them in Review"),
        ),
      h("h2", { class: "fh-shelf" }, "The rules, one idea at a time"),
      h("div", { class: "fh-lessons" }, lessons.map(lessonView)),
      h("h2", { class: "fh-shelf" }, "Practise and look up"),
      h("div", { class: "fh-lessons fh-extras" }, extras.map(lessonView)),
    ]);
  };
}

/** @type {import("./types").View} */
export function onward(root) {
  return (/** @type {import("./types").Link} */ { href, label }) => {
    morph(root, [h("a", { class: "fh-button fh-main fh-onward", href }, label)]);
  };
}
