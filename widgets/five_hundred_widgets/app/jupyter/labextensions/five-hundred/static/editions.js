// Tells the course's own notebooks from any others, by what is written in their cells.
// app/editions.py works out the same fingerprints, and keeps the list of them.

/**
 * Whether these cells are, word for word, a lesson as some release shipped it.
 * @param {{ cell_type: string, source: string }[]} cells
 */
export async function isUnedited(cells) {
  // Browsers offer digests only over HTTPS or on this computer.
  if (!crypto.subtle) return false;
  const written = cells.filter((cell) => cell.source !== "");
  const text = JSON.stringify(written.map((cell) => [cell.cell_type, cell.source]));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  const editions = await (await fetch(new URL("editions.json", import.meta.url))).json();
  return Object.values(editions).flat().includes(hex.join(""));
}
