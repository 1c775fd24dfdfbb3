// The items in localStorage: those of earlier releases, and those for which IndexedDB had no room.

// The learner whom every browser starts with, and who has what earlier releases stored.
export const FIRST = "first";

export class Overflow {
  /** @param {string} base */
  constructor(base) {
    this.base = base;
  }

  /** @param {string} shelf */
  prefix(shelf) {
    return shelf === FIRST ? `five-hundred:${this.base}:` : `five-hundred-${shelf}:${this.base}:`;
  }

  /** @param {string} shelf */
  read(shelf) {
    const prefix = this.prefix(shelf);
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return Object.fromEntries(keys.map((k) => [k.slice(prefix.length), localStorage.getItem(k)]));
    } catch {
      return {};
    }
  }

  /**
   * Stores an item, or with null removes it. Returns whether that worked.
   * @param {string} shelf
   * @param {string} key
   * @param {string | null} text
   */
  put(shelf, key, text) {
    try {
      if (text === null) localStorage.removeItem(this.prefix(shelf) + key);
      else localStorage.setItem(this.prefix(shelf) + key, text);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * An item here counts as the newer, so it follows every change. Returns false if it could not.
   * @param {{ shelf: string, key: string, text: string | null }} change
   */
  keepUp({ shelf, key, text }) {
    try {
      return localStorage.getItem(this.prefix(shelf) + key) === null || this.put(shelf, key, text);
    } catch {
      return true;
    }
  }
}
