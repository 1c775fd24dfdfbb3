// Writes static/scenes.d.ts, the types of what Python sends, from the schema in scene_types.py.

import { compile } from "json-schema-to-typescript";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const python = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const text = execFileSync(python, ["-m", "tools.scene_types"], { encoding: "utf-8" });
// The library knows a tuple only by its spelling in an earlier JSON Schema.
const schema = JSON.parse(text, (_, part) =>
  part?.prefixItems ? { ...part, items: part.prefixItems } : part,
);
const options = { additionalProperties: false, unreachableDefinitions: true, format: false };
const types = await compile({ type: "object", ...schema }, "Scenes", options);
writeFileSync("widgets/five_hundred_widgets/static/scenes.d.ts", types);
