// Runs pack.py in Pyodide, since only that Python can write bytecode that it will read.
// Usage: node pack.js GATHERED_SOURCES DESTINATION

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [gathered, destination] = process.argv.slice(2);
const env = {
  // A fixed hash seed gives the same bundles each time, so an update leaves out the unchanged ones.
  PYTHONHASHSEED: "0",
  // Columns swell the bytecode, and serve only to underline source that the site does not have.
  PYTHONNODEBUGRANGES: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  FIVE_HUNDRED_HOST: "browser",
};
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/gathered", gathered);
pyodide.mountNodeFS("/bundles", destination);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf-8"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
