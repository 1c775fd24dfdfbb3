// The bar, and the house-rule questions that open from it.

import { h, morph } from "./dom.js";
import { useOwnTerms } from "./glossary.js";
import { learnerSwitch } from "./learners.js";
import { menu, placesView } from "./menu.js";
import { copy, linkWith } from "./sharing.js";

/** @type {import("./types").View} */
export function picker(root, send) {
  // A form of its own keeps its radio buttons apart from those of a second picker.
  const form = h("form", { class: "fh-picker" });
  root.append(form);
  /** @type {import("./types").PickerScene} */
  let shown;

  /** @param {string} name */
  const box = (name) => /** @type {HTMLInputElement} */ (form.querySelector(`[name=${name}]`));
  const status = () => /** @type {Element} */ (form.querySelector(".fh-share [role=status]"));
  const showLink = () => {
    const seed = box("seed").value.trim();
    const query = shown.query + (seed && `&${new URLSearchParams({ seed })}`);
    const tooLong = [...seed].length > shown.longest_seed;
    box("link").value = tooLong ? "" : linkWith(query);
    status().textContent = tooLong
      ? `A class code can have ${shown.longest_seed} characters at most.`
      : "";
  };

  /**
   * @param {string} title
   * @param {HTMLElement[]} contents
   */
  const fold = (title, contents) => {
    const open = form.querySelector(`details[data-id="${title}"][open]`) && "";
    const inside = h("div", { class: "fh-picker" }, contents);
    return h("details", { "data-id": title, open }, h("summary", {}, title), inside);
  };

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const { type, name, value } = /** @type {HTMLInputElement} */ (event.target);
    if (type === "radio") send({ [name]: name === "preset" ? value : Number(value) });
    else showLink();
  });
  form.addEventListener("click", async (event) => {
    if (event.target instanceof HTMLButtonElement && box("link").value)
      await copy(box("link"), status());
  });

  return (/** @type {import("./types").PickerScene} */ scene) => {
    shown = scene;
    const under = (/** @type {string} */ section) =>
      scene.questions.filter((question) => question.folded_under === section).map(questionView);
    const sections = new Set(scene.questions.map((question) => question.folded_under));
    sections.delete("");
    morph(form, [
      choices("preset", scene.asks, scene.presets),
      ...under(""),
      fold(
        "More house rules",
        [...sections].flatMap((section) => [
          h("h2", { "data-id": section }, section),
          ...under(section),
        ]),
      ),
      // Without a page there is nothing to link to.
      scene.differences && fold("Share these rules", [shareView()]),
      scene.differences &&
        h("a", { href: scene.differences }, "Playing somewhere new? See what differs"),
    ]);
    const chosen = new Map([["preset", scene.preset]]);
    for (const question of scene.questions) chosen.set(question.switch, String(question.chosen));
    for (const radio of form.querySelectorAll("input"))
      radio.checked = chosen.get(radio.name) === radio.value;
    if (scene.differences) showLink();
    if (form.contains(document.activeElement))
      form.querySelector(".fh-also:not(:empty)")?.scrollIntoView({ block: "nearest" });
  };
}

/** @param {import("./types").PickerScene["questions"][number]} question */
function questionView(question) {
  const answers = question.answers.map((answer, place) => [String(place), answer]);
  const view = choices(question.switch, question.asks, answers);
  view.append(h("p", { class: "fh-also", "aria-live": "polite" }, question.also));
  return view;
}

function shareView() {
  return h(
    "div",
    { class: "fh-share" },
    h(
      "label",
      {},
      "Class code, to give everybody the same questions (optional)",
      h("input", { name: "seed", autocomplete: "off" }),
    ),
    h("label", {}, "Link to this page", h("input", { name: "link", readonly: true })),
    h("button", { type: "button", class: "fh-button" }, "Copy the link"),
    h("span", { role: "status" }),
  );
}

/**
 * @param {string} name
 * @param {string} question
 * @param {string[][]} answers
 */
function choices(name, question, answers) {
  const radios = answers.map(([value, label]) =>
    h("label", {}, h("input", { type: "radio", name, value }), label),
  );
  return h("fieldset", { "data-id": name }, h("legend", {}, question), radios);
}

/** @type {import("./types").View} */
export function bar(root, send, signal) {
  const toggle = h("button", { type: "button", class: "fh-toggle", "aria-expanded": false });
  const done = h("button", { type: "button", class: "fh-button fh-main" }, "Done");
  const links = h("nav", { "aria-label": "Course" });
  const notForHere = h("p", { role: "status" });
  const drawer = h("div", { class: "fh-drawer", hidden: true }, notForHere);
  const notices = h("div", { class: "fh-notices", role: "status" });
  const who = learnerSwitch(send);
  const pages = menu(send, signal);
  const strip = h("div", { class: "fh-bar" }, links, who.toggle, toggle, pages.toggle);
  root.append(strip, who.list, drawer, notices, pages.list);
  const drawPicker = picker(drawer, send, signal);
  drawer.append(done);

  const flip = () => {
    drawer.hidden = !drawer.hidden;
    toggle.ariaExpanded = String(!drawer.hidden);
    toggle.focus();
  };
  toggle.addEventListener("click", flip);
  // Only one of the two is open at a time.
  toggle.addEventListener("click", pages.close);
  pages.toggle.addEventListener("click", () => {
    drawer.hidden = true;
    toggle.ariaExpanded = "false";
  });
  done.addEventListener("click", flip);
  drawer.addEventListener("keydown", ({ key }) => key === "Escape" && flip());
  notices.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    send({ leave: true });
    toggle.focus();
  });

  return (/** @type {import("./types").BarScene} */ scene) => {
    useOwnTerms(scene.own_terms);
    strip.dataset.opened = String(scene.opened);
    notForHere.textContent = scene.not_for_here;
    notForHere.hidden = !scene.not_for_here;
    toggle.textContent = scene.label;
    toggle.ariaLabel = `Rules: ${scene.label}`;
    const home = scene.places[0].href;
    morph(links, [
      // On Home it would be a choice that leads nowhere.
      scene.here === home
        ? h("span", { class: "fh-brand" }, "500")
        : h("a", { class: "fh-brand", href: home, "aria-label": "500: home" }, "500"),
      ...placesView(scene.places, scene.here),
    ]);
    morph(notices, [
      ...scene.notices.map((notice) => h("p", { class: "fh-alarm" }, notice)),
      scene.aside && h("p", { class: "fh-from-link" }, scene.aside),
      scene.from_link &&
        h(
          "p",
          { class: "fh-from-link" },
          scene.from_link,
          " ",
          h("button", { type: "button" }, "Use my own"),
        ),
    ]);
    who.draw(scene);
    pages.draw(scene);
    drawPicker(scene);
  };
}
