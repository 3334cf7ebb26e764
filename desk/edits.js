// Edits to a text, and what they do to its offsets.

/** @import { Edit } from "/ui/types.js" */

/**
 * The one edit that turns a text into another.
 * @param {string} old
 * @param {string} text
 * @returns {Edit}
 */
export function difference(old, text) {
  const common = Math.min(old.length, text.length);
  let start = 0;
  while (start < common && old[start] === text[start]) start++;
  let tail = 0;
  while (tail < common - start && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { start, end: old.length - tail, text: text.slice(start, text.length - tail) };
}

/**
 * @param {string} text
 * @param {Edit[]} edits In order.
 */
export function edited(text, edits) {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join("") + text.slice(edits.at(-1)?.end ?? 0);
}

/**
 * Where an offset is after the edits. One inside an edit goes to its start.
 * @param {number} offset
 * @param {Edit[]} edits
 */
export function moved(offset, edits) {
  let result = offset;
  for (const { start, end, text } of edits) {
    if (end <= offset) result += text.length - (end - start);
    else if (start < offset) result -= offset - start;
  }
  return result;
}
