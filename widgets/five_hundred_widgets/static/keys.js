// The felt is one stop for Tab, and so are the panels. Arrow keys move about each, and never answer.

const PRESSABLE = "button.fh-tile";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} felt */
const tilesOn = (felt) => [
  .../** @type {NodeListOf<HTMLElement>} */ (felt.querySelectorAll(PRESSABLE)),
];

/**
 * The keyboard starts on a tile that answers, ahead of any that only tells its meaning.
 * @param {HTMLElement[]} tiles
 */
const firstOf = (tiles) =>
  tiles.find((tile) => tile.matches(".fh-moves .fh-lit")) ??
  tiles.find((tile) => tile.matches("[data-key]:not(.fh-folded)")) ??
  tiles[0];

/** @param {Element} felt */
export function keepOneTabStop(felt) {
  const tiles = tilesOn(felt);
  const stop = tiles.find((tile) => tile === document.activeElement) ?? firstOf(tiles);
  for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} felt
 */
export function moveFocus(event, felt) {
  const tiles = tilesOn(felt).filter((tile) => tile.offsetParent);
  const here = tiles.findIndex((tile) => tile === event.target);
  if (!tiles.length || event.target instanceof HTMLInputElement) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const next = tileFor(event.key, tiles, here);
  if (!next) return;
  event.preventDefault();
  next.focus();
  keepOneTabStop(felt);
}

/**
 * Where a key moves to from the tile at `here`, which is -1 if no tile has the focus.
 * @param {string} key
 * @param {HTMLElement[]} tiles
 * @param {number} here
 */
function tileFor(key, tiles, here) {
  if (key === "Home" && here >= 0) return tiles[0];
  if (key === "End" && here >= 0) return tiles.at(-1);
  if (!(key in ARROWS)) return undefined;
  if (here < 0) return firstOf(tiles);
  const [across, down] = ARROWS[key];
  return nearest(tiles, tiles[here], down) ?? tiles.at((here + across + down) % tiles.length);
}

/**
 * The closest tile on a line below (1) or above (-1).
 * @param {HTMLElement[]} tiles
 * @param {HTMLElement} from
 * @param {number} way
 */
function nearest(tiles, from, way) {
  const start = from.getBoundingClientRect();
  const options = tiles.flatMap((tile) => {
    const box = tile.getBoundingClientRect();
    const across = box.x + box.width / 2 - (start.x + start.width / 2);
    const lower = box.y + box.height / 2 - (start.y + start.height / 2);
    return lower * way > start.height / 2 ? [{ tile, distance: Math.hypot(across, lower) }] : [];
  });
  return options.sort((a, b) => a.distance - b.distance)[0]?.tile;
}
