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

/**
 * Sends any number of files that are dropped on `root`, or chosen. Each waits for `sendNext`, to be
 * called when the one before has been answered, since a server limits floods.
 * @param {HTMLElement} root
 * @param {number} limit
 * @param {import("./types").Send} send
 */
export function takeDroppedFiles(root, limit, send) {
  const chooser = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", hidden: true, multiple: true })
  );
  root.append(chooser);
  /** @type {File[]} */
  const waiting = [];
  let isSending = false;

  /** @param {boolean} first */
  async function sendOne(first) {
    const file = waiting.shift();
    isSending = Boolean(file);
    if (file) send({ dropped: file.name, first, ...(await fileMessage(file, limit)) });
  }

  /** @param {FileList | null | undefined} files */
  function take(files) {
    waiting.push(...(files ?? []));
    if (!isSending) sendOne(true);
  }

  chooser.addEventListener("change", () => {
    take(chooser.files);
    chooser.value = "";
  });
  // JupyterLab and the browser would each open a file that is dropped.
  for (const kind of ["dragenter", "dragover", "drop"]) {
    root.addEventListener(kind, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") take(/** @type {DragEvent} */ (event).dataTransfer?.files);
    });
  }
  return {
    choose: () => chooser.click(),
    sendNext: () => isSending && sendOne(false),
    isSending: () => isSending,
  };
}
