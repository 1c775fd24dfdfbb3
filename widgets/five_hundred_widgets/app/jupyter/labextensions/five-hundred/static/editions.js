// Tells the course's own notebooks from any others, by what is written in their cells.
// app/editions.py works out the same fingerprints, and keeps the list of them.

/**
 * A digest of what is written in the cells, or null where the browser will not make one.
 * @param {{ cell_type: string, source: string }[]} cells
 */
export async function fingerprint(cells) {
  // Browsers offer digests only over HTTPS or on this computer.
  if (!crypto.subtle) return null;
  const written = cells.filter((cell) => cell.source !== "");
  const text = JSON.stringify(written.map((cell) => [cell.cell_type, cell.source]));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * By a notebook's file name, the fingerprint of each edition that some release shipped.
 * @returns {Promise<Record<string, string[]>>}
 */
export const knownEditions = () =>
  fetch(new URL("editions.json", import.meta.url))
    .then((reply) => reply.json())
    .catch(() => ({}));
