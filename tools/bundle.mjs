// Joins the scripts that JupyterLab and Voilà need, since a widget's module cannot import another.
// The bundles are committed, so that installing the course needs no Node.js.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const folder = resolve("widgets/five_hundred_widgets/static");
const { metafile } = await build({
  absWorkingDir: folder,
  entryPoints: ["jupyter_host.js", "storage.js"],
  outdir: "bundles",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: "es2022",
  banner: { js: "// Made by `npm run bundle`. Edit the scripts in the folder above." },
  metafile: true,
});

// By these the tests know, without Node.js, whether a script has changed since.
const hash = (name) =>
  createHash("sha256")
    .update(readFileSync(`${folder}/${name}`))
    .digest("hex");
const sources = Object.keys(metafile.inputs).map((name) => [name, hash(name)]);
writeFileSync(
  `${folder}/bundles/sources.json`,
  JSON.stringify(Object.fromEntries(sources.sort()), null, 1) + "\n",
);
