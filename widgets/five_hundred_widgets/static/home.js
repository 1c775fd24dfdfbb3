// Home: a trick for a newcomer or one next step for anybody else, and then the lessons.

import { board } from "./board.js";
import { drawing, h, morph } from "./dom.js";
import { withTerms } from "./glossary.js";
import { placesView } from "./menu.js";
import { fanView, linkView, meterView } from "./navigation.js";

/** @typedef {import("./types").ContentsScene & import("./types").BoardScene} Scene */

/** @type {import("./types").View} */
export function contents(root, send, signal) {
  const words = h("div", { class: "fh-welcome" });
  const trick = h("div", { class: "fh-first-trick" });
  const ways = h("div", { class: "fh-ways" });
  const door = h("div", { class: "fh-door" }, words, trick, ways);
  const below = h("div", { class: "fh-below-door" });
  const tabs = h("nav", { class: "fh-tabs", "aria-label": "Places" });
  root.append(h("div", { class: "fh-home" }, door, below), tabs);
  const drawTrick = board(trick, send, signal);

  // A notice, a long reason or what unfolds may put them past the foot of a phone.
  const showWays = () => ways.scrollIntoView({ block: "nearest" });
  const focusOnward = () => {
    ways.querySelector("a")?.focus({ preventScroll: true });
    showWays();
  };
  let wasSettled = false;

  ways.addEventListener("toggle", showWays, true);
  below.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const { preset } = target.dataset;
    send(preset ? { preset } : { export: true });
    // The offer is about to go.
    if (preset) focusOnward();
  });

  return (/** @type {Scene} */ scene) => {
    const isNew = scene.rows.length > 0;
    /** @param {string} id */
    const openIfItWas = (id) => root.querySelector(`details[data-id="${id}"][open]`) && "";
    root.dataset.newcomer = String(isNew);
    trick.hidden = !isNew;
    drawTrick(scene);
    // The board moves the focus in the next frame, and knows of no button outside itself.
    if (scene.settled && !wasSettled && trick.contains(document.activeElement))
      requestAnimationFrame(focusOnward);
    wasSettled = scene.settled;
    morph(words, isNew ? welcomeView() : greetingView(scene));
    morph(ways, [
      h("a", { class: "fh-button fh-gold", href: scene.next.href }, scene.next.label),
      ...(isNew ? otherWaysView(scene, openIfItWas("before")) : []),
    ]);
    morph(below, [
      regionView(scene),
      scene.from_teacher.length > 0 && fromTeacherView(scene.from_teacher),
      scene.also.length > 0 && alsoView(scene.also),
      scene.reminder && reminderView(scene.reminder),
      ...scene.parts.map((part) => partView(part, isNew, openIfItWas(part.title))),
      scene.skills.length > 0 && skillsView(scene, openIfItWas("skills")),
    ]);
    morph(tabs, placesView(scene.places, scene.places[0].href));
  };
}

const welcomeView = () => [
  h("h1", {}, "Learn 500, ", h("span", {}, "the card game")),
  h("p", {}, "Team up, win rounds of cards called tricks, and race to 500 points."),
];

/** @param {Scene} scene */
const greetingView = ({ greeting, lead }) => [
  h("h1", {}, greeting),
  h("p", {}, lead),
  fanView(["JD", "JH", "JK"]),
];

/**
 * @param {Scene} scene
 * @param {string | null} open
 */
const otherWaysView = ({ hurry, played_before }, open) => [
  linkView(hurry),
  h(
    "details",
    { "data-id": "before", open },
    h("summary", { class: "fh-button" }, "I’ve played before"),
    h("div", { class: "fh-buttons" }, played_before.map(linkView)),
  ),
];

/**
 * A language is only a hint of where somebody plays, so this asks.
 * @param {Scene} scene
 */
function regionView({ regions }) {
  const region = regions.find(({ language }) => language === navigator.language.toLowerCase());
  if (!region) return null;
  const offer = h("button", { type: "button", "data-preset": region.preset }, region.offer);
  return h("p", { class: "fh-region", "data-id": "region" }, region.asks, " ", offer);
}

/** @param {Scene["from_teacher"]} links */
function fromTeacherView(links) {
  return h(
    "div",
    { class: "fh-short-cuts fh-from-teacher", "data-id": "teacher" },
    links.map(({ href, title, blurb }) =>
      h("a", { href }, h("strong", {}, title), h("span", {}, blurb)),
    ),
  );
}

/** @param {Scene["also"]} links */
function alsoView(links) {
  return h(
    "div",
    { class: "fh-short-cuts", "data-id": "also" },
    links.map(({ href, label }) => h("a", { href }, h("strong", {}, label))),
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

/**
 * @param {Scene["parts"][number]} part
 * @param {boolean} isNew
 * @param {string | null} unfolded
 */
function partView({ title, rows, open }, isNew, unfolded) {
  const done = rows.filter((row) => row.done).length;
  const heading = isNew ? title : `${title} · ${done} of ${rows.length}`;
  const lessons = h("div", { class: "fh-lessons" }, rows.map(lessonView));
  const part = { class: "fh-part", "data-id": title };
  return open
    ? h("div", part, h("h2", {}, heading), lessons)
    : h("details", { ...part, open: unfolded }, h("summary", {}, heading), lessons);
}

/** @param {Scene["parts"][number]["rows"][number]} row */
function lessonView({ href, card, title, minutes, done, stars, next }) {
  const [earned, label] = stars
    ? ["★".repeat(stars).padEnd(3, "☆"), `Done, with ${stars} of 3 stars`]
    : ["✓", "Done"];
  return h(
    "a",
    { class: "fh-lesson fh-boxed", href, "aria-current": next ? "step" : null },
    h("span", { class: "fh-card" }, drawing(card, "")),
    h("strong", {}, title),
    done
      ? h("span", { class: "fh-stars fh-done", role: "img", "aria-label": label }, earned)
      : h("small", {}, `${minutes} min`),
  );
}

/**
 * @param {Scene} scene
 * @param {string | null} open
 */
function skillsView({ skills, watch }, open) {
  const traps = watch.map((words) => h("li", {}, words));
  return h(
    "details",
    { class: "fh-part fh-skills", "data-id": "skills", open },
    h("summary", {}, "Your skills"),
    traps.length > 0 && h("p", {}, "Traps that keep catching you:"),
    traps.length > 0 && withTerms(h("ul", { class: "fh-boxed" }, traps)),
    h("p", {}, "Four right out of five masters a skill. Review brings each one back."),
    skills.map(([title, meter]) => h("div", { class: "fh-skill" }, title, meterView(meter))),
  );
}
