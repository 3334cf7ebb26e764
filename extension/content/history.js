// An editor keeps each of our writes as an undo step of its own. This makes the writes of one change act as one.

import { changed } from "./write.js";

/** @import { Direction, Editor } from "../editors/index.js" */
/** @import { Span } from "../ui/types.js" */

/**
 * @typedef {object} Trail
 * @property {string[]} texts The draft before a change, and after each of its writes.
 * @property {Record<Direction, Span>} carets Where the caret belongs once it is undone, and once it is redone.
 */

const TRAILS_KEPT = 20;

export class History {
  /** @type {Trail[]} */
  #trails = [];

  /** @param {Trail} trail */
  record(trail) {
    this.#trails = [...this.#trails, trail].slice(-TRAILS_KEPT);
  }

  /**
   * The change of ours along which an undo or a redo has just moved the draft, if it has.
   * @param {string} before
   * @param {string} after
   * @param {Direction} direction
   */
  find(before, after, direction) {
    return this.#trails.findLast((trail) => ahead(trail, before, direction).includes(after));
  }
}

/**
 * Goes on to the end of a trail. It uses the editor's own history, so that the next undo takes what came before.
 * @param {Editor} editor
 * @param {Trail} trail
 * @param {Direction} direction
 */
export async function retrace(editor, trail, direction) {
  let { text } = editor.read();
  while (ahead(trail, text, direction).length) {
    const rest = ahead(trail, text, direction);
    editor.travel(direction);
    text = await changed(editor, text);
    if (rest.includes(text)) continue;
    // The writer had made the same step by hand, so the history leads elsewhere.
    if (ahead(trail, text, direction).length > rest.length) editor.travel(direction === "undo" ? "redo" : "undo");
    return;
  }
  // The editor selects what we had replaced, and the next key would wipe that out.
  if (document.activeElement === editor.element) editor.select(trail.carets[direction]);
}

/**
 * The texts of a trail that lie beyond one of them.
 * @param {Trail} trail
 * @param {string} text
 * @param {Direction} direction
 */
function ahead({ texts }, text, direction) {
  const at = texts.indexOf(text);
  if (at < 0) return [];
  return direction === "undo" ? texts.slice(0, at) : texts.slice(at + 1);
}

/**
 * Whether a key or a menu moves through the history, or erases.
 * @param {KeyboardEvent | InputEvent} event
 * @returns {Direction | "erase" | undefined}
 */
export function intentOf(event) {
  if (event instanceof InputEvent) {
    if (event.inputType.startsWith("delete")) return "erase";
    return event.inputType === "historyUndo" ? "undo" : event.inputType === "historyRedo" ? "redo" : undefined;
  }
  const key = event.key.toLowerCase();
  if (key === "backspace" || key === "delete") return "erase";
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return undefined;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
