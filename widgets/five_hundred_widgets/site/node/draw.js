// Draws each page's panels into its HTML, as a newcomer will first see them. It uses the very
// bundles and views that a browser will, so a page that cannot run fails the build.
// Usage: node draw.js BUNDLES GLOSSARY_JSON EMPTY_ZIP PAGE...

import { JSDOM, VirtualConsole } from "jsdom";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { showSteps } from "../../app/jupyter/voila/templates/five-hundred/steps.js";
import { useGlossary } from "../../static/glossary.js";
import { pointLinksAtPages } from "../web/links.js";
import { FIRST_SEED, Output } from "../web/outputs.js";
import { startPython } from "../web/python.js";

// What the views expect of a browser.
const BROWSER_GLOBALS = `AbortController Element HTMLInputElement MutationObserver NodeFilter
  addEventListener document history location scrollTo sessionStorage`.split(/\s+/);
// A card that may not be played leaves its question open for another.
const PRESSES_AHEAD = 2;

const [bundles, glossary, emptyZip, ...pages] = process.argv.slice(2);
/** @param {string} name */
const bundle = async (name) => new Uint8Array(gunzipSync(readFileSync(join(bundles, name)))).buffer;

/**
 * Which visitors a scene drawn for a newcomer is true for: see `visitor` in early.js.
 * @param {any} scene
 */
function trueFor({ kind, name }) {
  if (kind === "keeping") return "new returning own-rules";
  const isQuestion = kind === "board" && !name.startsWith("show-");
  return isQuestion || kind === "contents" || kind === "ending" ? "new" : "new returning";
}

/**
 * Returns the page's scenes.
 * @param {import("../web/types").PageData} data
 */
function openAsNew({ cells, rules }) {
  const open = { rules, first_seed: FIRST_SEED, stored: { stored: {}, link: "", trouble: "" } };
  // Progress outlives a page, so the bar is opened alone first, to forget the last answers.
  python.ask({ open: { ...open, cells: cells.slice(0, 1) } });
  return JSON.parse(python.ask({ open: { ...open, cells } })).scenes;
}

/**
 * Presses each card of a question, on a fresh page each time, and keeps what Python says.
 * @param {import("../web/types").PageData} data
 * @param {number} cell
 * @param {any} scene
 * @param {object[]} before The presses that led to the scene.
 * @returns {import("../web/types").Markings}
 */
function markings(data, cell, scene, before) {
  if (!scene.rows || scene.settled || before.length === PRESSES_AHEAD) return {};
  /** @type {import("../../static/types").Row[]} */
  const rows = scene.rows;
  const keys = rows.flatMap((row) => row.tiles.flatMap((tile) => tile.key ?? []));
  const marked = keys.map((press) => {
    const messages = [...before, { press, turn: scene.turn }];
    openAsNew(data);
    const news = messages.map((message) => python.ask({ deliver: { to: cell, message } }));
    const after = { ...JSON.parse(news[before.length]).scenes[cell], opened: false };
    return [press, { scene: after, then: markings(data, cell, after, messages) }];
  });
  return Object.fromEntries(marked);
}

/** @param {string} file */
function draw(file) {
  const settings = { url: "http://localhost/", virtualConsole: new VirtualConsole() };
  const page = new JSDOM(readFileSync(file, "utf-8"), settings);
  for (const name of BROWSER_GLOBALS) {
    const value = page.window[name];
    const isMethod = typeof value === "function" && /^[a-z]/.test(name);
    const bound = isMethod ? value.bind(page.window) : value;
    Object.defineProperty(globalThis, name, { value: bound, configurable: true });
  }
  // What is drawn here is for everybody, whatever their language.
  Object.defineProperty(globalThis, "navigator", { value: { language: "" }, configurable: true });
  const holder = /** @type {Element} */ (document.getElementById("page-data"));
  /** @type {import("../web/types").PageData} */
  const data = JSON.parse(holder.textContent);
  const scenes = openAsNew(data);

  const { signal } = new AbortController();
  useGlossary(JSON.parse(readFileSync(glossary, "utf-8")));
  document.querySelectorAll("[data-cell]").forEach((element, cell) => {
    if (!(scenes[cell] && element instanceof page.window.HTMLElement)) return element.remove();
    const scene = (data.scenes[cell] = { ...scenes[cell] });
    if ("opened" in scene) scene.opened = false;
    if (data.markings) data.markings[cell] = markings(data, cell, scene, []);
    element.classList.add("panel", scene.kind);
    const output = /** @type {HTMLElement} */ (element);
    Object.assign(output.dataset, { cell, name: scene.name ?? "", trueFor: trueFor(scene) });
    new Output(output, () => {}, signal).draw(scene);
  });
  if (document.querySelector(".step")) showSteps(signal);
  pointLinksAtPages(document.body);
  // This says that the glossary is listening, which in the browser it has yet to do.
  delete document.body.dataset.fhGlossary;
  holder.textContent = JSON.stringify(data).replaceAll("<", "\\u003c");
  writeFileSync(file, page.serialize());
}

// Node.js would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (/** @type {Error} */ error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});
const python = await startPython(bundle("standard"), bundle("course"), { stdLibURL: emptyZip });
python.add(await bundle("network"));
for (const file of pages) draw(file);
python.add(await bundle("extras"));
python.pyodide.runPython(`
  import chardet, openpyxl, five_hundred.solver
  from five_hundred.players.network import loading
  assert five_hundred.solver.COMPILED and loading.COMPILED, "A compiled module did not load."
`);
// The views have set timers.
process.exit(0);
