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
 * @param {string} file
 * @param {Awaited<ReturnType<typeof startPython>>} python
 */
function draw(file, python) {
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
  const stored = { stored: {}, link: "", trouble: "" };
  const open = { cells: data.cells, rules: data.rules, first_seed: FIRST_SEED, stored };
  const { scenes } = JSON.parse(python.ask({ open }));

  const { signal } = new AbortController();
  useGlossary(JSON.parse(readFileSync(glossary, "utf-8")));
  document.querySelectorAll("[data-cell]").forEach((element, cell) => {
    if (!(scenes[cell] && element instanceof page.window.HTMLElement)) return element.remove();
    const scene = (data.scenes[cell] = { ...scenes[cell] });
    if ("opened" in scene) scene.opened = false;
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
for (const file of pages) draw(file, python);
python.add(await bundle("extras"));
python.pyodide.runPython(`
  import chardet, openpyxl, five_hundred.solver
  from five_hundred.players.network import loading
  assert five_hundred.solver.COMPILED and loading.COMPILED, "A compiled module did not load."
`);
// The views have set timers.
process.exit(0);
