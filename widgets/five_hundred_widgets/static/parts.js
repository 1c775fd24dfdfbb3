// Cuts a long message up, since no Jupyter server takes over 10 MB at once. See hosts/parts.py.

const PART_LENGTH = 1_000_000;

/**
 * @param {object} message
 * @returns {object[]}
 */
export function inParts(message) {
  const text = JSON.stringify(message);
  if (text.length <= PART_LENGTH) return [message];
  // A cut must not fall between the halves of a character.
  const whole = text.replace(/[\ud800-\udfff]/g, (half) => `\\u${half.charCodeAt(0).toString(16)}`);
  const parts = Math.ceil(whole.length / PART_LENGTH);
  return Array.from({ length: parts }, (_, part) => ({
    part,
    parts,
    text: whole.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH),
  }));
}
