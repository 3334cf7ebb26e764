// The one place that changes a draft.

import { applyEdits, difference, movedSpan } from "../ui/edits.js";

/** @import { Editor } from "../editors/index.js" */
/** @import { Edit, Span } from "../ui/types.js" */

const INTERRUPTIONS = ["keydown", "compositionstart", "beforeinput", "pointerdown"];
/** These do nothing until another key joins them. */
const MODIFIERS = ["Alt", "Control", "Meta", "Shift"];
const SELECTION_PATIENCE_MS = 100;
const READ_BACK_TRIES = 15;
/** Editors put their model back over the DOM a moment after they gain the focus, or turn a write down. */
const SETTLE_MS = 30;

/** Whether the events that fire now are those of our own write. */
let commanding = false;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Waits a little for the draft to become another, and gives it as it is then.
 * @param {Editor} editor
 * @param {string} before
 */
export async function changed(editor, before) {
  // Most editors draw in a microtask, and no key can come in before that.
  await Promise.resolve();
  for (let tries = 0; tries < READ_BACK_TRIES && editor.read().text === before; tries++) await sleep(tries);
  return editor.read().text;
}

/**
 * Writes the edits through the editor's own input handling, and reads each write back.
 * @param {Editor} editor
 * @param {Edit[]} edits
 * @param {Span} caret
 * @returns {Promise<{done: Edit[], texts: string[], failure?: "restored" | "damaged"}>}
 *   `done` is short of `edits` if the writer went on typing. `texts` is the draft before, and after each write.
 */
export async function write(editor, edits, caret) {
  const scrolled = scrollPositions(editor.element);
  const writing = new AbortController();
  const { signal } = writing;
  /** @type {{text: string, done: Edit[]}[]} What the draft has been, or is about to be. The latest comes first. */
  const states = [{ text: editor.read().text, done: [] }];
  /** @type {Edit[] | undefined} None if the draft ends up in no planned state. */
  let done;

  const finish = () => {
    if (signal.aborted) return;
    writing.abort();
    done = states.find(({ text }) => text === editor.read().text)?.done;
    if (!hasFocus(editor)) return;
    editor.select(movedSpan(caret, done ?? []));
    for (const [element, top] of scrolled) element.scrollTop = top;
  };
  // What the writer does now would land on our selection, so the caret goes back before it takes effect.
  const interrupt = (/** @type {Event} */ event) => {
    const modifier = event instanceof KeyboardEvent && MODIFIERS.includes(event.key);
    const inDock = event.target instanceof Element && event.target.matches("kugiri-dock");
    if (commanding || modifier || inDock) return;
    const ours = editor.selection();
    finish();
    const typed = event instanceof InputEvent && event.inputType === "insertText" && event.cancelable && event.data;
    if (!typed || !hasFocus(editor) || JSON.stringify(editor.selection()) === JSON.stringify(ours)) return;
    // Text that comes with no key, as from the emoji picker, is already aimed at our selection. So we insert it.
    event.preventDefault();
    event.stopImmediatePropagation();
    editor.replaceSelection(typed);
  };
  for (const type of INTERRUPTIONS) addEventListener(type, interrupt, { capture: true, signal });

  if (!hasFocus(editor)) {
    editor.element.focus({ preventScroll: true });
    await sleep(SETTLE_MS);
  }
  // One write is one undo step, but would flatten any rich node under it. Going backwards keeps the offsets valid.
  const steps = editor.isPlain(cover(edits)) ? [edits] : edits.toReversed().map((edit) => [edit]);
  let rejected = false;
  for (const step of steps) {
    const before = states[0].text;
    const after = applyEdits(before, step);
    const { start, end } = cover(step);
    const edit = { start, end, text: after.slice(start, end + after.length - before.length) };
    states.unshift({ text: after, done: [...step, ...states[0].done] });
    const written = await replace(editor, before, edit, signal, movedSpan(caret, states[0].done));
    if (signal.aborted || !hasFocus(editor)) break;
    if (written) continue;
    rejected = true;
    await restore(editor, states.slice(1), signal);
    break;
  }
  finish();
  if (!done) return { done: [], texts: [], failure: "damaged" };
  const count = done.length;
  const texts = states.flatMap((state) => (state.done.length <= count ? state.text : [])).reverse();
  return { done, texts, failure: rejected && !done.length ? "restored" : undefined };
}

/** @param {Edit[]} edits */
const cover = (edits) => ({ start: edits[0].start, end: edits[edits.length - 1].end });

/** @param {Editor} editor */
const hasFocus = ({ element }) => document.activeElement === element;

/** @param {Element | null} element @returns {[Element, number][]} */
const scrollPositions = (element) =>
  element ? [[element, element.scrollTop], ...scrollPositions(element.parentElement)] : [];

/**
 * Makes one edit, and says whether the draft then reads as planned.
 * @param {Editor} editor
 * @param {string} before
 * @param {Edit} edit
 * @param {AbortSignal} signal
 * @param {Span} [caret] Where the writer's next character belongs, should it come while we read the draft back.
 */
async function replace(editor, before, edit, signal, caret) {
  if (signal.aborted || !hasFocus(editor)) return false;
  editor.select(edit);
  // The editor's model takes up the selection on this event, and may need one more task for it.
  await new Promise((resolve) => {
    document.addEventListener("selectionchange", resolve, { once: true, signal });
    setTimeout(resolve, SELECTION_PATIENCE_MS);
  });
  await sleep(0);
  const selected = editor.selection();
  const inPlace = hasFocus(editor) && selected?.start === edit.start && selected.end === edit.end;
  if (signal.aborted || !inPlace || editor.read().text !== before) return false;
  commanding = true;
  editor.replaceSelection(edit.text);
  commanding = false;
  const planned = applyEdits(before, [edit]);
  if ((await changed(editor, before)) === planned && caret && !signal.aborted && hasFocus(editor)) editor.select(caret);
  for (let tries = 0; tries < READ_BACK_TRIES && !signal.aborted; tries++) {
    await sleep(SETTLE_MS);
    if (editor.read().text === planned) return true;
  }
  return false;
}

/**
 * Goes back through the texts that the draft has passed, so that each write is as small as the one it undoes.
 * @param {Editor} editor
 * @param {{text: string}[]} states
 * @param {AbortSignal} signal
 */
async function restore(editor, states, signal) {
  for (const { text } of states) {
    const present = editor.read().text;
    if (present !== text && !(await replace(editor, present, difference(present, text), signal))) return;
  }
}
