// Finds the dock a place beside a compose box, clear of its text and its buttons.

import { BUTTONS, POST_BUTTONS } from "../common/sites.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */

export const DIALOG = 'dialog, [role="dialog"], [aria-modal="true"]';
const BOXES = 'textarea, [contenteditable]:not([contenteditable="false"])';
const CONTROLS = `${BUTTONS}, select, input, ${POST_BUTTONS}, ${BOXES}`;
const GAP = 8;
/** A control this near is taken to belong to the box. */
const REACH = 140;

/**
 * The part of an element that its scrolling ancestors let through.
 * @param {Element} element
 * @returns {Rect}
 */
export function visibleRect(element) {
  let { left, top, right, bottom } = element.getBoundingClientRect();
  for (let inner = element; inner.parentElement && inner.parentElement !== document.body;) {
    if (getComputedStyle(inner).position === "fixed") break;
    inner = inner.parentElement;
    if (getComputedStyle(inner).overflowY === "visible") continue;
    const clip = inner.getBoundingClientRect();
    [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
    [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
  }
  return { left, top, right, bottom };
}

/**
 * Whether any of the box can be seen and clicked, and is not under a photo viewer or another dialog.
 * @param {Element} element
 * @param {Rect} box
 */
function isUncovered(element, { left, top, right, bottom }) {
  const between = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ most) =>
    [0.5, 0.1, 0.9].map((share) => (1 - share) * Math.max(from, 0) + share * Math.min(to, most));
  const isOnTop = (/** @type {number} */ x, /** @type {number} */ y) =>
    element.contains(document.elementsFromPoint(x, y).find((hit) => hit.localName !== "kugiri-dock") ?? null);
  return between(left, right, innerWidth).some((x) => between(top, bottom, innerHeight).some((y) => isOnTop(x, y)));
}

/**
 * Tries a column to the right of the box, its own column, and one to its left, and takes the free stretch
 * that is nearest and cuts least off the dock.
 * @param {Element} element
 * @param {{width: number, height: number}} size
 * @returns {{left: number, top: number, height: number, flush: "start" | "end"} | undefined}
 *   Nothing while the box is out of sight.
 */
export function place(element, { width, height }) {
  const box = visibleRect(element);
  if (!isUncovered(element, box)) return undefined;
  const view = { width: Math.min(innerWidth, document.documentElement.clientWidth), height: innerHeight };
  const obstacles = [box, ...controlsOf(element, box)];
  const own = Math.max(GAP, Math.min(box.right, view.width - GAP) - width);
  const columns = [box.right + 4 * GAP, own, box.left - 4 * GAP - width];

  let best = { cost: Infinity, left: own, top: GAP, height };
  for (const [rank, left] of columns.entries()) {
    if (left < GAP || (left !== own && left + width > view.width - GAP)) continue;
    const inColumn = obstacles.filter((rect) => rect.left < left + width && left < rect.right);
    for (const [from, to] of freeStretches(inColumn, view.height)) {
      const fitted = Math.min(height, to - from);
      const top = Math.max(from, Math.min(box.top, to - fitted));
      // Above the box lies the post that is being answered, so below is the better side.
      const distance = top + fitted < box.top ? box.top - top - fitted + 60 : Math.max(0, top - box.bottom);
      const cost = distance + 40 * rank + 1000 * (1 - fitted / height);
      if (fitted >= Math.min(height, 100) && cost < best.cost) best = { cost, left, top, height: fitted };
    }
  }
  return { ...best, flush: best.left > box.right ? "start" : "end" };
}

/**
 * @param {Element} element
 * @param {Rect} box
 */
function controlsOf(element, box) {
  const form = element.closest(`form, ${DIALOG}`);
  return [...(element.closest(DIALOG) ?? document).querySelectorAll(CONTROLS)].flatMap((control) => {
    if (control === element) return [];
    const rect = control.getBoundingClientRect();
    const across = Math.max(0, rect.left - box.right, box.left - rect.right);
    const down = Math.max(0, rect.top - box.bottom, box.top - rect.bottom);
    const belongs = across + down < REACH || form?.contains(control) || control.matches(POST_BUTTONS);
    return rect.width && belongs ? [rect] : [];
  });
}

/**
 * @param {Rect[]} obstacles
 * @param {number} height
 */
function* freeStretches(obstacles, height) {
  let from = GAP;
  for (const { top, bottom } of obstacles.toSorted((a, b) => a.top - b.top)) {
    yield [from, Math.min(top, height) - GAP];
    from = Math.max(from, bottom + GAP);
  }
  yield [from, height - GAP];
}
