// The browser's items, on one shelf for each learner. It reads none of them: see docs/formats.md.

import { Overflow } from "./overflow.js";

/** @typedef {import("./types").Items} Items */
/** @typedef {{ shelf: string, key: string, text: string | null, failed?: boolean }} Change */

// It holds when each other shelf last took something in from localStorage.
const MOVED = "moved";
// A tab of an earlier release may still be using localStorage, so that is emptied only later.
const GRACE_MS = 14 * 24 * 60 * 60 * 1000;
// It sorts after every key.
const LAST = "\uffff";

export class Database {
  /** @param {string} base */
  constructor(base) {
    this.name = `five-hundred:${base}`;
    this.overflow = new Overflow(base);
    /** @type {Promise<IDBDatabase> | null} */
    this.connection = null;
    /** @type {Map<string, Change>} What has yet to reach IndexedDB, by shelf and key. */
    this.unwritten = new Map();
    // What could not be read must not be written over.
    this.isReadable = true;
    /** @type {"" | "low" | "full" | "blocked"} */
    this.trouble = "";
  }

  /**
   * All of a shelf's items. Any that are in localStorage are the newer, and are moved in.
   * @param {string} shelf
   * @param {string} [unwanted] Items in IndexedDB whose keys start with this are left unread.
   * @param {string[]} [except] The keys of any that are wanted all the same.
   */
  async read(shelf, unwanted, except = []) {
    /** @type {Items} */
    const items = {};
    let movedAt = 0;
    // Those in localStorage must be compared with these.
    const picked = unwanted ? [...except, ...Object.keys(this.overflow.read(shelf))] : [];
    try {
      const ranges = unwanted
        ? [between(shelf, "", unwanted), between(shelf, unwanted + LAST, LAST)]
        : [between(shelf, "", LAST)];
      const [moved, ...found] = await this.transact("readonly", (store) => [
        store.get([MOVED, shelf]),
        ...picked.map((key) => store.get([shelf, key])),
        ...ranges.flatMap((range) => [store.getAllKeys(range), store.getAll(range)]),
      ]);
      for (const [place, text] of found.splice(0, picked.length).entries())
        if (text !== undefined) items[picked[place]] = text;
      while (found.length) {
        const [keys, texts] = found.splice(0, 2);
        for (const [place, [, key]] of keys.entries()) items[key] = texts[place];
      }
      movedAt = Number(moved ?? 0);
    } catch {
      this.isReadable = false;
      this.trouble = "blocked";
    }
    const waiting = this.overflow.read(shelf);
    const newer = Object.entries(waiting).filter(([key, text]) => items[key] !== text);
    if (newer.length) {
      await this.write({
        [shelf]: Object.fromEntries(newer),
        [MOVED]: { [shelf]: `${Date.now()}` },
      });
    } else if (Date.now() - movedAt > GRACE_MS) {
      for (const key of Object.keys(waiting)) this.overflow.put(shelf, key, null);
    }
    Object.assign(items, waiting);
    for (const change of this.unwritten.values())
      if (change.shelf === shelf) items[change.key] = change.text;
    return items;
  }

  /**
   * One item, if it is in IndexedDB.
   * @param {string} shelf
   * @param {string} key
   * @returns {Promise<string | undefined>}
   */
  async item(shelf, key) {
    const found = this.transact("readonly", (store) => [store.get([shelf, key])]);
    return found.then(([text]) => text).catch(() => undefined);
  }

  /**
   * The keys in IndexedDB that start with `prefix`.
   * @param {string} shelf
   * @param {string} prefix
   * @returns {Promise<string[]>}
   */
  async keys(shelf, prefix) {
    const range = between(shelf, prefix, prefix + LAST);
    /** @type {string[][][]} */
    const [pairs] = await this.transact("readonly", (store) => [store.getAllKeys(range)]).catch(
      () => [[]],
    );
    return pairs.map(([, key]) => key);
  }

  /**
   * How many of a shelf's keys start with `prefix`. It is null if IndexedDB may not have them all.
   * @param {string} shelf
   * @param {string} prefix
   * @returns {Promise<number | null>}
   */
  async count(shelf, prefix) {
    const range = between(shelf, prefix, prefix + LAST);
    const counted = this.transact("readonly", (store) => [store.count(range)]);
    return counted.then(([count]) => (this.trouble ? null : count)).catch(() => null);
  }

  /**
   * Stores all of these or none, with whatever failed before. Nothing is removed to make room.
   * @param {Record<string, Items>} shelves
   */
  async write(shelves) {
    const changes = changesIn(shelves);
    for (const change of changes) this.unwritten.set(idOf(change), change);
    if (!this.isReadable) return;
    const outdated = changes.filter((change) => !this.overflow.keepUp(change));
    for (const change of this.unwritten.values()) if (change.failed) changes.push(change);
    for (const change of changes) change.failed = false;
    try {
      await this.commit(changes);
      for (const { shelf, key } of outdated) this.overflow.put(shelf, key, null);
      this.trouble = "";
    } catch (error) {
      // A full disk still lets things be removed.
      await this.commit(this.latestOf(changes).filter(({ text }) => text === null)).catch(() => {});
      const left = this.latestOf(changes);
      for (const change of left) change.failed = true;
      const isKept = left.every(({ shelf, key, text }) => this.overflow.put(shelf, key, text));
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isKept ? (isFull ? "low" : "") : isFull ? "full" : "blocked";
    }
  }

  /**
   * Another tab has written these, so our own older versions are no longer wanted.
   * @param {Record<string, Items>} shelves
   */
  giveWayTo(shelves) {
    for (const change of changesIn(shelves)) this.unwritten.delete(idOf(change));
  }

  /** @param {Change[]} changes */
  latestOf(changes) {
    return changes.filter((change) => this.unwritten.get(idOf(change)) === change);
  }

  /** @param {Change[]} changes */
  async commit(changes) {
    await this.transact("readwrite", (store) => {
      for (const { shelf, key, text } of changes) {
        if (text === null) store.delete([shelf, key]);
        else store.put(text, [shelf, key]);
      }
      return [];
    });
    for (const change of this.latestOf(changes)) this.unwritten.delete(idOf(change));
  }

  /**
   * Makes some requests in one transaction, and gives their results once it has ended.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest[]} ask
   * @returns {Promise<any[]>}
   */
  async transact(mode, ask) {
    try {
      const transaction = (await (this.connection ??= this.connect())).transaction("items", mode);
      const requests = ask(transaction.objectStore("items"));
      // Otherwise a page that is left at once would take the transaction with it.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return requests.map((request) => request.result);
    } catch (error) {
      // Safari drops connections while a tab sleeps.
      this.connection = null;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("items");
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        // A later release must not have to wait for this tab to close.
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }
}

/** @type {(shelf: string, first: string, last: string) => IDBKeyRange} */
const between = (shelf, first, last) => IDBKeyRange.bound([shelf, first], [shelf, last]);

/** @param {Change} change */
const idOf = ({ shelf, key }) => `${shelf} ${key}`;

/**
 * @param {Record<string, Items>} shelves
 * @returns {Change[]}
 */
const changesIn = (shelves) =>
  Object.entries(shelves).flatMap(([shelf, items]) =>
    Object.entries(items).map(([key, text]) => ({ shelf, key, text })),
  );
