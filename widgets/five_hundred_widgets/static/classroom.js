// The teacher's page: it sends each press to Python, and draws whichever screen comes back.

import { joiningScreen, overviewScreen } from "./class_overview.js";
import { scoreSheetScreen, worksheetScreen } from "./class_paper.js";
import {
  exampleScreen,
  learnerScreen,
  newLinkScreen,
  settingScreen,
  workScreen,
} from "./class_screens.js";
import { h, morph } from "./dom.js";
import { fileMessage } from "./files.js";
import { pacer } from "./pace.js";
import { printAlone } from "./sheet.js";

/** @type {Record<string, (scene: any) => import("./dom.js").Child[]>} */
const SCREENS = {
  overview: overviewScreen,
  joining: joiningScreen,
  learner: learnerScreen,
  example: exampleScreen,
  setting: settingScreen,
  work: workScreen,
  "new link": newLinkScreen,
  worksheet: worksheetScreen,
  "score sheet": scoreSheetScreen,
};

const DOUBLE_PRESS_MS = 500;

/** @type {import("./types").View} */
export function classroom(root, send, signal) {
  const troubles = h("div", { class: "fh-class-troubles", role: "alert" });
  const said = h("div", { class: "fh-class-said", role: "status" });
  const screen = h("div", { class: "fh-class-screen" });
  const chooser = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", hidden: true, multiple: true })
  );
  root.className = "fh-class";
  root.append(troubles, said, screen, chooser);
  printAlone(root, signal);

  /** @type {import("./types").ClassScene} */
  let shown;
  let drawn = "";
  let turnedAt = 0;
  /** @type {File[]} Each waits for the answer to the one before, since a server limits floods. */
  let files = [];
  let isSendingFiles = false;
  const pace = pacer(() => send({ do: "look", origin: location.origin }), root, signal);

  /** @param {boolean} first */
  async function sendFile(first) {
    const file = files.shift();
    isSendingFiles = Boolean(file);
    if (!file) return;
    send({ do: "hand in", name: file.name, first, ...(await fileMessage(file, shown.limit)) });
  }

  /** @param {FileList | null | undefined} chosen */
  function handIn(chosen) {
    files = [...files, ...(chosen ?? [])];
    if (!isSendingFiles) sendFile(true);
  }

  chooser.addEventListener("change", () => {
    handIn(chooser.files);
    chooser.value = "";
  });
  // JupyterLab and the browser would each open a file that is dropped.
  for (const kind of ["dragenter", "dragover", "drop"]) {
    root.addEventListener(kind, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") handIn(/** @type {DragEvent} */ (event).dataTransfer?.files);
    });
  }
  root.addEventListener("click", ({ target, detail }) => {
    // The second half of a double press would land on whatever the next screen has there.
    if (detail > 1 && performance.now() - turnedAt < DOUBLE_PRESS_MS) return;
    const {
      send: message,
      ask,
      local,
    } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (local === "files") chooser.click();
    if (local === "print") print();
    if (message && (!ask || confirm(ask))) send(JSON.parse(message));
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    send(formMessage(/** @type {HTMLFormElement} */ (event.target)));
  });
  root.addEventListener("change", ({ target }) => {
    const form = /** @type {Element} */ (target).closest("form[data-live]");
    if (form instanceof HTMLFormElement) send(formMessage(form));
  });

  return (/** @type {import("./types").ClassScene} */ scene) => {
    const turned = shown && shown.screen !== scene.screen;
    if (isSendingFiles && scene.heard !== shown.heard) sendFile(false);
    shown = scene;
    pace(isSendingFiles ? 0 : scene.wait);
    const look = JSON.stringify({ ...scene, heard: 0, answered: "" });
    if (look === drawn) return;
    drawn = look;
    root.dataset.screen = scene.screen;
    if (turned) screen.replaceChildren();
    if (turned) turnedAt = performance.now();
    morph(
      troubles,
      scene.troubles.map((words) => h("p", { class: "fh-alarm" }, words)),
    );
    morph(
      said,
      scene.said.map((words) => h("p", {}, words)),
    );
    morph(screen, SCREENS[scene.screen](scene));
    if (turned)
      /** @type {HTMLElement | null} */ (screen.querySelector("[tabindex='-1']"))?.focus();
  };
}

/**
 * A form's own message, with what has been filled in.
 * @param {HTMLFormElement} form
 */
function formMessage(form) {
  const filled = new FormData(form);
  const message = { ...JSON.parse(form.dataset.send ?? "{}"), ...Object.fromEntries(filled) };
  if (filled.has("number")) message.number = Number(filled.get("number"));
  message.numbers = filled.getAll(message.id === "deals" ? "deals" : "lesson").map(Number);
  return message;
}
