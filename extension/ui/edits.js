/** @import { Edit, Span } from "./types.js" */

/**
 * @param {string} text
 * @param {Edit[]} edits In order.
 */
export function applyEdits(text, edits) {
  const parts = edits.map((edit, i) => text.slice(edits[i - 1]?.end ?? 0, edit.start) + edit.text);
  return parts.join("") + text.slice(edits.at(-1)?.end ?? 0);
}

/**
 * Where an offset lands after the edits. It stays before what is inserted at it.
 * @param {number} offset
 * @param {Edit[]} edits
 */
export function moved(offset, edits) {
  let result = offset;
  for (const { start, end, text } of edits) {
    if (start < offset) result += text.length - (Math.min(end, offset) - start);
  }
  return result;
}

/** @type {(span: Span, edits: Edit[]) => Span} */
export const movedSpan = ({ start, end }, edits) => ({ start: moved(start, edits), end: moved(end, edits) });

/**
 * The edits that take these ones back.
 * @param {string} text
 * @param {Edit[]} edits
 * @returns {Edit[]}
 */
export function inverse(text, edits) {
  let shift = 0;
  return edits.map((edit) => {
    const start = edit.start + shift;
    shift += edit.text.length - (edit.end - edit.start);
    return { start, end: start + edit.text.length, text: text.slice(edit.start, edit.end) };
  });
}

/**
 * The shortest single edit from one text to another that splits no surrogate pair.
 * @param {string} before
 * @param {string} after
 * @returns {Edit}
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (/[\ud800-\udbff]/.test(before.charAt(start - 1))) start--;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
