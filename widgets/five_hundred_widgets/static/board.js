// The card table: a question above, the felt, and the explanation and buttons below.

import { rememberBoard, returnTo } from "./bookmark.js";
import { chartView } from "./chart.js";
import { DOUBLE_MS, drawing, h, isDoublePress, morph } from "./dom.js";
import { keepDrafts } from "./drafts.js";
import { feltView } from "./felt.js";
import { fileChooser } from "./files.js";
import { noUnderlines, underlinedAbove, withTerms } from "./glossary.js";
import { keepOneTabStop, moveFocus } from "./keys.js";
import { markedSheetView, showChosen } from "./marked_sheet.js";
import { showMeaning } from "./meaning.js";
import { withMotion } from "./motion.js";
import { linkView, meterView } from "./navigation.js";
import { pacer } from "./pace.js";
import { shareView } from "./sharing.js";
import { tableView } from "./sheet.js";
import { showLitMove, sidePanelView } from "./side_panels.js";
import { sound } from "./sounds.js";
import { rich, spoken, unmarked } from "./text.js";
import { rowView } from "./tiles.js";

/** @typedef {import("./types").BoardScene} Scene */

/** @type {import("./types").View} */
export function board(root, send, signal) {
  const title = h("div", { class: "fh-title", tabindex: -1 });
  const meter = h("div", { class: "fh-meter" });
  const felt = h("div", { class: "fh-felt" });
  const status = h("div", { class: "fh-note", role: "status" });
  const buttons = h("div", { class: "fh-buttons" });
  const extras = h("div", { class: "fh-extras" });
  const sheet = h("div", { class: "fh-running" });
  const marked = h("div", { class: "fh-marked" });
  const comparison = h("div", { class: "fh-section fh-comparison" });
  const leading = h("div", { class: "fh-leading" });
  const panels = h("div", { class: "fh-panels", role: "group", "aria-label": "More about this" });
  const regions = [felt, leading, panels];
  const foot = h(
    "div",
    { class: "fh-foot" },
    comparison,
    leading,
    status,
    marked,
    extras,
    buttons,
    sheet,
  );
  const front = h(
    "div",
    { class: "fh-front" },
    h("div", { class: "fh-head" }, title, meter),
    felt,
    foot,
  );
  const frame = h("div", { class: "fh-board", role: "group" }, front, panels);
  root.append(frame);

  /** @type {Scene} */
  let shown;
  let last = { key: "", turn: -1, at: 0 };
  /** @type {PointerEvent | undefined} */
  let lastTouch;
  let touchedTwice = false;
  const restoreDraft = keepDrafts(felt);
  // Whether the next scene answers a press, and so may move the focus.
  let awaited = false;
  const pace = pacer(() => send({ press: "go", turn: shown.turn }), frame, signal);

  /** @param {string} key */
  function press(key) {
    if (shown.buttons.some((button) => button.key === key && button.file)) {
      const chooser = fileChooser(
        "",
        () => shown.limit,
        (file) => send({ ...file, press: key, turn: shown.turn }),
      );
      buttons.querySelector(".fh-sent")?.classList.remove("fh-sent");
      return chooser.click();
    }
    rememberBoard(shown.name);
    const boxes = [...felt.querySelectorAll("input")];
    last = { key, turn: shown.turn, at: performance.now() };
    awaited = true;
    // Enough for Python to see that it is too long, and say so. A huge paste would not get there.
    const sendable = (/** @type {string} */ text) =>
      [...text].slice(0, shown.longest_typed + 1).join("");
    send({
      press: key,
      turn: shown.turn,
      typed: Object.fromEntries(boxes.map((b) => [b.name, sendable(b.value)])),
    });
  }

  /**
   * Python is not told, so the status and the computer's pace are left as they are.
   * @param {string} meaning
   */
  function explain(meaning) {
    showMeaning("What it shows", meaning).addEventListener("close", () => {
      // The calls may have left the table meanwhile.
      if (!frame.contains(document.activeElement)) title.focus({ preventScroll: true });
      regions.forEach(keepOneTabStop);
    });
  }

  /** Shows every bid, until the bids leave the table. */
  function unfold() {
    const hidden = [...felt.querySelectorAll("button.fh-folded")];
    const first = hidden.find((tile) => !tile.matches(".fh-dim")) ?? hidden[0];
    frame.dataset.unfolded = "true";
    if (first instanceof HTMLElement) first.focus();
    keepOneTabStop(felt);
  }

  // Not every phone counts taps, as a mouse counts clicks.
  frame.addEventListener("pointerdown", (touch) => {
    touchedTwice = touch.pointerType === "touch" && !!lastTouch && isDoublePress(lastTouch, touch);
    lastTouch = touch;
  });

  /**
   * Whether this is the second half of a double press, which must not land on whatever has just
   * appeared under the finger.
   * @param {HTMLElement} button
   * @param {MouseEvent} click
   */
  function isDoubled(button, click) {
    if (!last.key || last.turn === shown.turn) return false;
    if (button.dataset.key !== last.key) return click.detail > 1 || (click.detail && touchedTwice);
    if (button.closest(".fh-steps")) return false;
    // An example may be stepped through quickly, but no answer is given twice in a moment.
    const answers = shown.meter || shown.count || felt.contains(button);
    return answers && performance.now() - last.at < DOUBLE_MS;
  }

  frame.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || button.ariaDisabled || extras.contains(button)) return;
    const box = button.nextElementSibling;
    if (box instanceof HTMLInputElement) {
      box.value = /^[-−]/.test(box.value) ? box.value.slice(1) : `−${box.value}`;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      box.focus();
      return;
    }
    if (isDoubled(button, event)) return;
    if (button.matches(".fh-unfold")) return unfold();
    if (button.dataset.meaning) return explain(button.dataset.meaning);
    // It shows only if the answer is slow, and the next scene takes it off.
    button.classList.add("fh-sent");
    press(button.dataset.key ?? "");
  });

  marked.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) press(target.value);
  });

  frame.addEventListener("keydown", (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement))
      return moveFocus(event, regions.find((part) => part.matches(":focus-within")) ?? felt);
    event.preventDefault();
    const empty = [...felt.querySelectorAll("input")].find(
      (box) => !box.value && box !== event.target,
    );
    if (empty) empty.focus();
    else press(shown.buttons[0].key);
  });

  /**
   * @param {Scene} scene
   * @param {Scene} before
   * @param {Element | null} left What had the focus when `scene` was drawn.
   */
  function refocus(scene, before, left) {
    // Somebody who has moved on since then would lose their next key press.
    const movedOn = ![left, document.body].includes(document.activeElement);
    // Focus never moves by itself to a lesser button, where Enter could undo or delete something.
    const mains = (frame.closest(".step") ?? frame).querySelectorAll(".fh-main, .step-next");
    const main = /** @type {HTMLElement[]} */ ([...mains]).find((button) => button.offsetParent);
    const answering = !scene.settled && felt.querySelector("[data-key], input");
    const justSettled = scene.settled && !before.settled;
    const adrift = !frame.contains(document.activeElement) || document.activeElement === title;
    if ((justSettled || adrift) && !movedOn)
      (answering ? title : (main ?? title)).focus({ preventScroll: true });
    regions.forEach(keepOneTabStop);
    // A move that is pressed in the list is shown on the table, which may be off the screen.
    if (panels.contains(document.activeElement)) {
      if (document.activeElement?.closest(".fh-moves")) bringIntoView(felt);
      return;
    }
    // On a screen too short for the whole table, show the part that has just changed.
    const whole = front.offsetHeight ? front : frame;
    if (whole.offsetHeight <= innerHeight) bringIntoView(whole);
    else if (scene.settled || speaks(scene)) bringIntoView(foot);
    else if (before.settled || (scene.felt && !before.felt)) bringIntoView(title);
  }

  return (/** @type {Scene} */ scene) => {
    frame.setAttribute("aria-label", spoken(scene.title));
    if (!shown) returnTo(frame, scene.name);
    frame.dataset.name = scene.name;
    frame.dataset.heard = String(scene.heard ?? 0);
    frame.dataset.waiting = String(scene.wait > 0);
    frame.dataset.unfinished = String(scene.unfinished);
    frame.dataset.lacking = String(scene.lacking);
    frame.dataset.asking = String(scene.asking);
    // Advice that comes unasked at every turn has no buttons, and must not make the table jump.
    const isCoached = scene.note?.by_coach || scene.note?.tone === "coach";
    frame.dataset.coached = String(isCoached && scene.buttons.length > 0);
    frame.dataset.seated = String(Boolean(scene.felt));
    if (!scene.rows.some((row) => row.layout === "grid")) delete frame.dataset.unfolded;
    foot.dataset.tone = scene.note?.tone ?? "plain";
    const hadFocus = frame.contains(document.activeElement);
    // After a reload or Back, the cards are simply where they were.
    const isMove = shown?.opened === scene.opened && shown.followed === scene.followed;
    withMotion(felt, isMove, () => {
      const named = scene.other_rules ? [scene.other_rules, ...scene.facts] : scene.facts;
      const facts = named.map((fact) =>
        withTerms(h("span", { class: "fh-fact" }, rich(fact)), noUnderlines),
      );
      const flying = [...felt.querySelectorAll(".fh-flying")];
      const parts = scene.felt
        ? [feltView(scene.felt, scene, facts)]
        : [
            facts.length > 0 && h("div", { class: "fh-facts" }, facts),
            ...scene.rows.map((row) => rowView(row, scene.settled)),
          ];
      morph(felt, [...parts, ...flying]);
      for (const holder of [leading, panels]) {
        const own = scene.panels.filter((panel) => panel.leading === (holder === leading));
        morph(
          holder,
          own.map((panel) => sidePanelView(panel, scene.settled)),
        );
      }
      morph(title, [withTerms(h("span", {}, rich(scene.title)), noUnderlines)]);
      morph(meter, [scene.meter && meterView(scene.meter), scene.count]);
      morph(status, scene.note ? noteView(scene.note, underlinedAbove(frame)) : []);
      morph(buttons, [...scene.links.map(linkView), ...scene.buttons.map(buttonView)]);
      morph(marked, scene.marked_sheet ? markedSheetView(scene.marked_sheet) : []);
      showChosen(marked);
      morph(extras, [scene.share && shareView(scene.share)]);
      morph(comparison, [scene.comparison.length > 0 && tableView(scene.comparison)]);
      morph(sheet, [
        scene.table.length > 0 && tableView(scene.table),
        scene.chart.length > 0 && chartView(scene.chart, scene.chart_goal),
      ]);
    });
    if (isMove) sound(shown, scene);
    pace(scene.wait);
    restoreDraft(scene);
    // Moving focus lays the page out, which can wait for the frame that shows it.
    const lostFocus = hadFocus && !frame.contains(document.activeElement);
    // The coach's advice comes by itself, a moment after the table.
    const advised = hadFocus && scene.note?.tone === "coach";
    const computerFinished = hadFocus && shown.wait > 0 && !scene.wait;
    if (awaited || lostFocus || advised || computerFinished)
      requestAnimationFrame(refocus.bind(null, scene, shown, document.activeElement));
    if (panels.querySelector(".fh-moves")) requestAnimationFrame(() => showLitMove(panels));
    // Beside a table the panels scroll, which the keyboard must be able to do.
    if (scene.felt && panels.hasChildNodes()) panels.tabIndex = 0;
    else panels.removeAttribute("tabindex");
    regions.forEach(keepOneTabStop);
    shown = scene;
    awaited = false;
  };
}

/** @param {Element} element */
const bringIntoView = (element) => element.scrollIntoView({ block: "nearest" });

/** @param {Scene} scene */
const speaks = ({ note }) => note?.tone === "coach" || note?.tone === "wrong";

/**
 * @param {import("./types").Note} note
 * @param {Set<string>} seen The words that are underlined already.
 */
function noteView({ headline, lines, picture, trap, tone, link, by_coach }, seen) {
  const parts = [
    headline && h("p", { class: "fh-headline" }, rich(headline)),
    ...lines.map((line, place) =>
      h(
        "p",
        {},
        tone === "hint" && !place && !line.startsWith("**") && h("strong", {}, "Hint: "),
        rich(line),
      ),
    ),
    picture && rowView(picture, true),
    trap && h("p", { class: "fh-trap" }, rich(trap)),
  ];
  return [
    by_coach && drawing("coach", "fh-coach"),
    ...parts.map((part) => part && (part.matches("p") ? withTerms(part, seen) : part)),
    link && h("a", { href: link.href }, link.label),
  ];
}

/** @param {Scene["buttons"][number]} button */
function buttonView({ key, label, main, enabled }) {
  const state = { "data-key": key, "data-id": key, "aria-disabled": !enabled || null };
  return h(
    "button",
    { type: "button", class: `fh-button ${main ? "fh-main" : ""}`, ...state },
    unmarked(label),
  );
}
