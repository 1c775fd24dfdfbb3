// A board whose frames are documents: the teacher's page, and Home's last buttons.

import { contentViews } from "./blocks.js";
import { h, morph } from "./dom.js";
import { fileChooser, takeDroppedFiles } from "./files.js";
import { pacer } from "./pace.js";
import { printAlone } from "./sheet.js";
import { rich } from "./text.js";

/** @typedef {import("./types").DocumentScene} Scene */

/**
 * The second half of a double press, however slow, must not answer what has appeared under it.
 * @param {MouseEvent} press
 * @param {MouseEvent} last
 */
const isRepeat = (press, last) =>
  press.detail > 0 &&
  press.timeStamp - last.timeStamp < 1000 &&
  Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < 12;

/**
 * What tells one screen from the next. A bookmark only moves about within a screen.
 * @param {Scene} scene
 */
const screenOf = ({ screen, address }) => (screen ?? "") + address.replace(/;[^/]*/g, "");

/** @type {import("./types").View} */
export function documentBoard(root, sendAsItIs, signal) {
  const troubles = h("div", { class: "fh-troubles", role: "alert" });
  const said = h("div", { class: "fh-said", role: "status" });
  const screen = h("div", { class: "fh-screen" });
  root.append(troubles, said, screen);

  /** @type {Scene} */
  let shown;
  let drawn = "";
  /** @type {{ click: MouseEvent, screen: string } | undefined} */
  let last;
  /** @type {ReturnType<typeof takeDroppedFiles> | undefined} */
  let dropped;
  /** @param {object} message */
  const send = (message) => sendAsItIs({ ...message, origin: location.origin });
  const pace = pacer(() => send({ press: "go", turn: shown.turn }), root, signal);
  const textBoxes = () =>
    /** @type {HTMLInputElement[]} */ ([...screen.querySelectorAll("input[name]:not([type])")]);
  const emptyBox = () => textBoxes().find((box) => !box.value);

  /** @param {string} key */
  function press(key) {
    /** @type {Record<string, string>} */
    const typed = {};
    const fields = screen.querySelectorAll("select, [name]:not([type]), input:checked");
    for (const { name, value } of /** @type {NodeListOf<HTMLInputElement>} */ (fields)) {
      // Enough for Python to see that it is too long, and say so.
      const text = [...value].slice(0, shown.longest_typed + 1).join("");
      typed[name] = name in typed ? `${typed[name]} ${text}` : text;
    }
    send({ press: key, turn: shown.turn, typed });
  }

  /** @param {object} file */
  function pressWith(file) {
    const key = screen.querySelector("[data-file]")?.getAttribute("data-key");
    if (key) send({ ...file, press: key, turn: shown.turn });
  }
  const chooser = fileChooser(".json,application/json", () => shown.limit, pressWith);

  root.addEventListener("click", (click) => {
    const { key, file } = /** @type {Element} */ (click.target).closest("button")?.dataset ?? {};
    if (!key || (last && last.screen !== screenOf(shown) && isRepeat(click, last.click))) return;
    last = { click, screen: screenOf(shown) };
    if (key === "print") print();
    else if (key === "choose files") dropped?.choose();
    else if (file) chooser.click();
    else press(key);
  });
  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.key) press(target.dataset.key);
  });
  root.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter" || !(target instanceof HTMLInputElement && target.name)) return;
    const empty = emptyBox();
    if (empty && empty !== target) return empty.focus();
    // A box is followed by the button that takes it.
    const controls = [...screen.querySelectorAll("input, button[data-key]")];
    const next = controls.slice(controls.indexOf(target)).find((it) => it.matches("[data-key]"));
    if (next instanceof HTMLElement) press(next.dataset.key ?? "");
  });

  function focusOnNewScreen() {
    const title = screen.querySelector("h1");
    (title ?? emptyBox() ?? textBoxes()[0] ?? screen.querySelector("button"))?.focus();
  }

  return (/** @type {Scene} */ scene) => {
    if (!shown && scene.takes_files) {
      dropped = takeDroppedFiles(root, scene.limit, send);
      printAlone(root, signal);
    } else if (!shown) root.append(chooser);
    // A question that was dropped because of another tab must not pull this one's focus.
    const isAsked = scene.address || scene.title || root.contains(document.activeElement);
    const turned = shown?.opened && screenOf(shown) !== screenOf(scene);
    const isAnswer = scene.heard !== shown?.heard;
    if (isAnswer) dropped?.sendNext();
    shown = scene;
    pace(dropped?.isSending() ? 0 : scene.wait);
    const look = JSON.stringify({ ...scene, heard: 0, answered: "" });
    if (look === drawn) return;
    drawn = look;
    root.className = `fh-${scene.name}`;
    root.dataset.screen = scene.screen ?? "confirmation";
    if (turned) screen.replaceChildren();
    morph(
      troubles,
      (scene.troubles ?? []).map((words) => h("p", { class: "fh-alarm" }, words)),
    );
    morph(
      said,
      [...scene.said, ...(scene.note?.lines ?? [])].map((words) => h("p", {}, rich(words))),
    );
    morph(screen, [
      scene.title && headView(scene),
      ...(scene.body ? contentViews(scene.body) : []),
    ]);
    if (turned && isAsked) focusOnNewScreen();
    // With no title it is only the foot of a page, and may have grown past the window's edge.
    if (isAnswer && !scene.title && root.contains(document.activeElement))
      root.scrollIntoView({ block: "nearest" });
  };
}

/** @param {Scene} scene */
function headView({ title, buttons }) {
  return h(
    "div",
    { class: "fh-doc-head", "data-id": "head" },
    h("h1", { tabindex: -1 }, rich(title)),
    h("div", { class: "fh-buttons" }, contentViews({ kind: "buttons", contents: buttons })),
  );
}
