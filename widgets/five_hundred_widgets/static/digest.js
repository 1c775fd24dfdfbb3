// Reads a learner's items with most of their answers in one digest: see progress/digest.py.

/** @typedef {import("./database.js").Database} Database */

// As in progress/store.py.
export const ANSWER = "v1/answer/";
const DIGEST = "v1/answer-digest";
// How both of those keys start.
export const EITHER = "v1/answer";
// With this many answers outside the digest, a new one is made.
const MOST_LOOSE = 500;
// Beyond this many, it is quicker to read them all than to pick them out.
const MOST_PICKED = 5000;

/** @type {Set<string>} The learners whose digest is not to be read, even if it could not be removed. */
const dropped = new Set();

/**
 * The `stored` items lack whichever answers are in the `digest`.
 * @param {Database} database
 * @param {string} learner
 */
export async function readWithDigest(database, learner) {
  const text = dropped.has(learner) ? null : await database.item(learner, DIGEST);
  const { digest, loose } = text ? parsed(text, await database.keys(learner, ANSWER)) : {};
  if (loose && loose.length <= MOST_PICKED) {
    const stored = await database.read(learner, EITHER, loose);
    return { stored, digest, wantsDigest: loose.length >= MOST_LOOSE };
  }
  if (text) await keepDigest(database, learner, null);
  const stored = await database.read(learner);
  const answers = Object.keys(stored).filter((key) => key.startsWith(ANSWER));
  return { stored, digest: null, wantsDigest: answers.length >= MOST_LOOSE };
}

/**
 * A digest, and the `loose` keys that are not in it. There is neither if one of its answers is gone.
 * @param {string} text
 * @param {string[]} keys Those of all the answers.
 */
function parsed(text, keys) {
  try {
    const digest = JSON.parse(text);
    const ids = new Set(digest.ids);
    const loose = keys.filter((key) => !ids.has(key.slice(ANSWER.length)));
    return keys.length - loose.length === ids.size ? { digest, loose } : {};
  } catch {
    return {};
  }
}

/**
 * Stores it, or with null removes it. It is not tried again, so it never holds up an answer.
 * @param {Database} database
 * @param {string} shelf
 * @param {object | null} digest
 */
export async function keepDigest(database, shelf, digest) {
  const text = digest && JSON.stringify(digest);
  if (text) dropped.delete(shelf);
  else dropped.add(shelf);
  await database.commit([{ shelf, key: DIGEST, text }]).catch(() => {});
}

/**
 * Whether these changes remove an answer, which must then not linger in the digest.
 * @param {import("./types").Items} changes
 */
export const removeAnAnswer = (changes) =>
  Object.entries(changes).some(([key, text]) => text === null && key.startsWith(ANSWER));
