// The keys that are ours. They are heard at the window, before a site's dialog can take them.

/** @type {Record<string, "apply" | "panel" | undefined>} With Alt and Shift: the IME and the sites have the rest. */
const CHORDS = { KeyK: "apply", KeyL: "panel" };

/**
 * Keeps the whole of a press from the site, repeats and release included, if `take` has a use for it.
 * @param {(name: "apply" | "panel" | "escape", target: EventTarget | null) => boolean} take
 */
export function takeKeys(take) {
  /** @type {string | undefined} The key that we took, while it is down. */
  let taken;
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.type === "keydown" && !event.repeat) {
      const name = nameOf(event);
      taken = name && take(name, event.target) ? event.code : undefined;
    }
    if (taken === undefined || event.code !== taken) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", listener, true);
  addEventListener("keyup", listener, true);
}

/** @param {KeyboardEvent} event */
function nameOf({ key, code, altKey, shiftKey, ctrlKey, metaKey, isComposing }) {
  if (isComposing || ctrlKey || metaKey) return undefined;
  if (key === "Escape") return "escape";
  return altKey && shiftKey ? CHORDS[code] : undefined;
}
