// Keeps an image of Python's memory from just after it has started, which makes later starts
// several times quicker. It holds nothing of the learner's, and losing it costs only time.
// Pyodide 314 does this through a private interface, so check it when the pin moves.

export class Snapshots {
  /**
   * @param {import("./types").Assets} assets
   * @param {string} root The site's address.
   */
  constructor({ worker, wasm, standard, course }, root) {
    this.cacheName = `five-hundred-snapshot:${root}`;
    this.key = `${root}?${[worker, wasm, standard, course].map(({ path }) => path)}`;
  }

  /** The image that this very release made, if there is one. */
  async load() {
    try {
      const found = await caches.match(this.key, { cacheName: this.cacheName });
      return await found?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} image */
  async replaceWith(image) {
    await this.forget();
    try {
      await (await caches.open(this.cacheName)).put(this.key, new Response(image));
    } catch {
      // Storage is blocked or full.
    }
  }

  async forget() {
    await self.caches?.delete(this.cacheName).catch(() => {});
  }
}
