// The bar with its rules picker, Home's lessons, and the link onward.

import { drawing, h, morph } from "./dom.js";

const STORED_RULES = "five-hundred/preset";

/** @type {import("./types").View} */
export function bar(root, send) {
  root.addEventListener("change", (event) => {
    const preset = /** @type {HTMLSelectElement} */ (event.target).value;
    try {
      localStorage.setItem(STORED_RULES, preset);
    } catch {
      // With storage blocked, the choice still holds for this page.
    }
    send({ preset });
  });
  try {
    const preset = localStorage.getItem(STORED_RULES);
    if (preset) send({ preset });
  } catch {
    // Nothing was stored.
  }
  return (/** @type {{ home: string, preset: string, choices: string[][] }} */ scene) => {
    const options = scene.choices.map(([value, label]) => h("option", { value }, label));
    morph(root, [
      h(
        "nav",
        { class: "fh-bar", "aria-label": "Course" },
        h("a", { class: "fh-brand", href: scene.home, "aria-label": "500: home" }, "500"),
        h("a", { href: scene.home }, "Lessons"),
        h("select", { "aria-label": "Rules" }, options),
      ),
    ]);
    /** @type {HTMLSelectElement} */ (root.querySelector("select")).value = scene.preset;
  };
}

/** @type {import("./types").View} */
export function contents(root) {
  return (/** @type {{ lessons: import("./types").Lesson[] }} */ { lessons }) => {
    const fan = ["AH", "JD", "JH", "JK"].map((card) =>
      h("span", { class: "fh-card" }, drawing(card, "")),
    );
    const tiles = lessons.map(({ href, number, title, blurb, minutes }) =>
      h(
        "a",
        { class: "fh-lesson", href },
        h("span", { class: "fh-number" }, String(number)),
        h("strong", {}, title),
        h("span", {}, `${blurb} · ${minutes} min`),
      ),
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
          h(
            "a",
            { class: "fh-button fh-gold", href: lessons[0].href },
            `Start: ${lessons[0].title}`,
          ),
        ),
        h("div", { class: "fh-fan" }, fan),
      ),
      h("h2", { class: "fh-shelf" }, "The rules, one idea at a time"),
      h("div", { class: "fh-lessons" }, tiles),
    ]);
  };
}

/** @type {import("./types").View} */
export function onward(root) {
  return (/** @type {{ href: string, label: string }} */ { href, label }) => {
    morph(root, [h("a", { class: "fh-button fh-main fh-onward", href }, label)]);
  };
}
