// Asks for a file, and hands over its bytes.

import { h } from "./dom.js";

/**
 * Of a file that is too big, only the size is sent.
 * @param {string} accept
 * @param {() => number} limit
 * @param {import("./types").Send} send
 */
export function fileChooser(accept, limit, send) {
  const chooser = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", hidden: true, accept })
  );
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const reader = new FileReader();
    // The bytes go as they are, since only the kernel can tell their encoding.
    reader.onloadend = () =>
      send({ size: file.size, file: String(reader.result).split(",")[1] ?? "" });
    if (file.size > limit()) send({ size: file.size });
    else reader.readAsDataURL(file);
    chooser.value = "";
  });
  return chooser;
}
