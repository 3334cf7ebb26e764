/** @import { Edit } from "/ui/types.js" */

/**
 * Where the caret is after the edits: past what is inserted at it, and at the start of an edit that holds it.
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
