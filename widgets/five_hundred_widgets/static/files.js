// Asks for a file, and hands over its bytes.

import { h } from "./dom.js";

/**
 * A file as Python wants it. Of one that is too big, only the size is sent.
 * @param {File} file
 * @param {number} limit
 * @returns {Promise<{ size: number, file?: string }>}
 */
export function fileMessage(file, limit) {
  return new Promise((resolve) => {
    if (file.size > limit) return resolve({ size: file.size });
    const reader = new FileReader();
    // The bytes go as they are, since only the kernel can tell their encoding.
    reader.onloadend = () =>
      resolve({ size: file.size, file: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

/**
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
    if (file) fileMessage(file, limit()).then(send);
    chooser.value = "";
  });
  return chooser;
}
