// Joins the site's modules into one script for the page, one for its worker, and so on.
// Usage: node bundle.js GLOSSARY_JSON DESTINATION

import { build } from "esbuild-wasm";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [glossary, outdir] = process.argv.slice(2);
const shared = {
  absWorkingDir: fileURLToPath(new URL("../web", import.meta.url)),
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "es2022",
};
const define = { GLOSSARY: readFileSync(glossary, "utf-8") };
await build({ ...shared, entryPoints: ["main.js", "service_worker.js"], define });
await build({ ...shared, entryPoints: ["early.js"], bundle: false, target: "es5" });
// Pyodide imports these only under Node.js.
await build({ ...shared, entryPoints: ["worker.js"], format: "esm", external: ["node:*", "ws"] });
