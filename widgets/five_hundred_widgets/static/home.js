// Home: one way on, the path with what is done, and the short cuts.

import { h, morph } from "./dom.js";
import { withTerms } from "./glossary.js";
import { fanView, linkView, meterView } from "./navigation.js";

/** @typedef {import("./types").ContentsScene} Scene */

/** @type {import("./types").View} */
export function contents(root, send) {
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".fh-reminder button")) send({ export: true });
  });
  return (/** @type {Scene} */ scene) => {
    const forPlayers = h(
      "div",
      { class: "fh-short-cuts fh-for-players", "data-id": "for-players" },
      scene.for_players.map(({ href, label }) => h("a", { href }, h("strong", {}, label))),
    );
    const parts = scene.parts.map(partView);
    // A beginner has enough to look at, so these wait in the part that is folded away.
    if (!scene.plays) parts[parts.length - 1].append(forPlayers);
    morph(root, [
      heroView(scene),
      scene.from_teacher.length > 0 && fromTeacherView(scene.from_teacher),
      scene.plays && forPlayers,
      scene.reminder && reminderView(scene.reminder),
      ...parts,
      h("div", { class: "fh-short-cuts", "data-id": "short-cuts" }, scene.short_cuts.map(tileView)),
      h("div", { class: "fh-buttons fh-more", "data-id": "more" }, scene.extras.map(linkView)),
      scene.skills.length > 0 && skillsView(scene),
    ]);
  };
}

/** @param {Scene} scene */
function heroView({ lead, next }) {
  return h(
    "div",
    { class: "fh-hero" },
    h("div", {}, h("h1", {}, "Learn to play 500"), h("p", {}, lead)),
    fanView(["JD", "JH", "JK"]),
    h("a", { class: "fh-button fh-gold", href: next.href }, next.label),
  );
}

/** @param {Scene["from_teacher"]} links */
function fromTeacherView(links) {
  return h(
    "div",
    { class: "fh-short-cuts fh-from-teacher", "data-id": "teacher" },
    links.map(tileView),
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

/** @param {Scene["parts"][number]} part */
function partView({ title, rows, open }) {
  const done = rows.filter((row) => row.done).length;
  const rowViews = rows.map((row) =>
    h(
      "a",
      { class: "fh-lesson", href: row.href, "aria-current": row.next ? "step" : null },
      row.done
        ? h("span", { class: "fh-number fh-done", role: "img", "aria-label": "Done" }, "✓")
        : h("span", { class: "fh-number" }, row.mark),
      h("span", {}, row.title),
      !row.done && h("small", {}, row.skipped ? "Skipped" : `${row.minutes} min`),
    ),
  );
  return h(
    "details",
    { class: "fh-part", "data-id": title, open: open ? "" : null },
    h("summary", {}, `${title} · ${done} of ${rows.length}`),
    rowViews,
  );
}

/** @param {Scene["short_cuts"][number]} shortCut */
function tileView({ href, title, blurb }) {
  return h("a", { href }, h("strong", {}, title), h("span", {}, blurb));
}

/** @param {Scene} scene */
function skillsView({ skills, watch }) {
  const traps = watch.map((words) => h("li", {}, words));
  return h(
    "details",
    { class: "fh-part fh-skills", "data-id": "skills" },
    h("summary", {}, "Your skills"),
    traps.length > 0 && h("p", {}, "Traps that keep catching you:"),
    traps.length > 0 && withTerms(h("ul", { class: "fh-boxed" }, traps)),
    h("p", {}, "Four right out of five masters a skill. Review brings each one back."),
    skills.map(([title, meter]) => h("div", { class: "fh-skill" }, title, meterView(meter))),
  );
}
