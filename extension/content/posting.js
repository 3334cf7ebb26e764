// A post must not overtake an apply, or it would go out with none of the marks, or with half of them.

import { BUTTONS } from "../common/sites.js";

/**
 * Holds back Ctrl+Enter and presses of the site's buttons, of which any may be the one that posts.
 * @returns {() => (() => unknown) | undefined} Ends the hold, and gives what repeats the press that was held.
 */
export function holdPosting() {
  const holding = new AbortController();
  /** @type {(() => unknown) | undefined} */
  let repeat;

  const hold = (/** @type {Event} */ event) => {
    const { target, type } = event;
    const posts =
      event instanceof KeyboardEvent
        ? event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing
        : target instanceof Element && target.closest(BUTTONS);
    if (!posts) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event instanceof KeyboardEvent) repeat = () => target?.dispatchEvent(new KeyboardEvent(type, event));
    else if (type === "click") repeat = () => target?.dispatchEvent(new MouseEvent(type, event));
  };
  for (const type of ["keydown", "pointerdown", "mousedown", "click"]) {
    addEventListener(type, hold, { capture: true, signal: holding.signal });
  }
  return () => {
    holding.abort();
    return repeat;
  };
}
