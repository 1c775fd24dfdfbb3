// Builds elements, and updates them in place so that focus and typing survive a redraw.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Text is always added as text, never as markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * One drawing from the page's sprite: a card, "back", or a suit's letter.
 * @param {string} name
 * @param {string} kind
 */
export function drawing(name, kind) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  svg.setAttribute("class", kind);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#fh-${name}`);
  svg.append(use);
  return svg;
}

/** @param {Node} node */
function identity(node) {
  return node.nodeName + (node instanceof Element ? (node.getAttribute("data-id") ?? "") : "");
}

/**
 * Makes `parent`'s children look like `wanted`, keeping those with the same tag and data-id.
 * @param {Element} parent
 * @param {Child[]} wanted
 */
export function morph(parent, wanted) {
  const spare = [...parent.childNodes];
  const nodes = wanted.flatMap((child) => {
    if (!child) return [];
    const node = typeof child === "string" ? document.createTextNode(child) : child;
    const place = spare.findIndex((old) => identity(old) === identity(node));
    return [place < 0 ? node : update(spare.splice(place, 1)[0], node)];
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, [...fresh.childNodes]);
  return old;
}

export const DOUBLE_MS = 450;
const SAME_SPOT_PX = 24;

/**
 * Whether two presses came so close, in time and place, that they were meant as one.
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
export const isDoublePress = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;
