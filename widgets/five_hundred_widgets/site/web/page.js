// Brings the page that is in the document to life: its steps, its panels and its storage.

import { showSteps } from "../../app/jupyter/voila/templates/five-hundred/steps.js";
import { Line } from "./line.js";
import { FIRST_SEED, Output } from "./outputs.js";
import { awaitRecording, recording } from "./unrecorded.js";

/**
 * @param {Document} page
 * @returns {import("./types").PageData | null}
 */
export const dataOf = (page) => JSON.parse(page.getElementById("page-data")?.textContent ?? "null");

/**
 * @param {import("./types").PageData} data
 * @param {import("./types").Ask} ask
 * @param {AbortSignal} signal Aborted when the page is left.
 * @param {import("./unrecorded.js").Answered} answered
 */
export function openPage({ assets, cells, rules, scenes, markings }, ask, signal, answered) {
  const html = document.documentElement;
  const earlierAnswer = recording;
  const visitor = (html.dataset.visitor = earlierAnswer ? "returning" : fiveHundred.visitor());
  const pressAgain = noteEarlyInput();
  const page = { cells, rules, first_seed: visitor === "new" ? FIRST_SEED : "" };
  const line = new Line(page, ask, signal);

  for (const element of document.querySelectorAll("[data-cell]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { cell = "", trueFor = "" } = element.dataset;
    const send = (/** @type {object} */ message) => line.deliver(cell, message);
    const noteAnswer = () => {
      const { asked, held } = output;
      awaitRecording({ release: assets.course.path, page, cell, asked, held }, line, answered);
    };
    // An example's presses are not recorded, and it is true for anybody.
    const onMarked = trueFor === "new" ? noteAnswer : undefined;
    const isTrue = trueFor.split(" ").includes(visitor);
    const output = new Output(element, send, signal, isTrue ? markings?.[cell] : {}, onMarked);
    line.outputs.set(cell, output);
    // site.css hides what is untrue in these two, whose links are worth having at once.
    const keeps = element.matches(".bar, .contents") || isTrue;
    if (keeps && scenes[cell]) output.draw(scenes[cell]);
    else element.replaceChildren();
  }
  if (document.querySelector(".step")) showSteps(signal);
  delete html.dataset.seeking;
  html.dataset.started = "true";
  pressAgain();

  if (earlierAnswer) earlierAnswer.then(() => line.open());
  else line.open();
  return line;
}

/**
 * Drawing a panel again replaces its buttons and boxes. This notes what was pressed or typed
 * before the script came, and returns what does the same to the new ones.
 */
function noteEarlyInput() {
  const controls = () =>
    /** @type {HTMLInputElement[]} */ ([
      ...document.querySelectorAll("main :is(.step.current, .step-bar, main > .output) button"),
    ]);
  const boxes = () =>
    /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".fh-felt input")]);
  const place = controls().findIndex((button) => button === fiveHundred.pressed);
  const typed = boxes().map((box) => box.value);
  fiveHundred.pressed?.classList.remove("fh-sent");
  fiveHundred.pressed = null;
  return () => {
    if (boxes().length === typed.length) boxes().forEach((box, n) => (box.value ||= typed[n]));
    controls()[place]?.click();
  };
}
