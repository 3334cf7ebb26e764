/** @import { Editor } from "./index.js" */

/**
 * @param {HTMLTextAreaElement & {createValueRange?: (start: number, end: number) => AbstractRange}} element
 * @returns {Editor}
 */
export function textarea(element) {
  const createRange = element.createValueRange?.bind(element);
  return {
    element,
    read: () => ({ text: element.value, sealed: [], unbroken: [] }),
    isPlain: () => true,
    selection: () => ({ start: element.selectionStart, end: element.selectionEnd }),
    select: ({ start, end }) => element.setSelectionRange(start, end),
    replaceSelection: (text) => document.execCommand(text ? "insertText" : "delete", false, text),
    travel: (direction) => document.execCommand(direction),
    ranges: createRange && ((spans) => spans.map(({ start, end }) => createRange(start, end))),
  };
}
