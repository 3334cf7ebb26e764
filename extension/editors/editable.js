import { offsetAt, rangeOf, readBlocks } from "./blocks.js";

/** @import { Blocks } from "./blocks.js" */
/** @import { Editor } from "./index.js" */

/**
 * What sets one kind of contenteditable editor apart.
 * @typedef {object} Kind
 * @property {string} root Matches the editable element.
 * @property {string} plain Matches the elements in it that hold nothing but text.
 * @property {(element: HTMLElement, text: string) => void} insert Replaces the selection.
 * @property {number} [mergesMs]
 */

const Z = { key: "z", code: "KeyZ", keyCode: 90, [/Mac/.test(navigator.platform) ? "metaKey" : "ctrlKey"]: true };
const KEYS = { delete: { key: "Backspace", code: "Backspace", keyCode: 8 }, undo: Z, redo: { ...Z, shiftKey: true } };

/**
 * @param {HTMLElement} element
 * @param {Kind} kind
 * @returns {Editor}
 */
export function editable(element, { plain, insert, mergesMs }) {
  /** @type {Blocks | undefined} One keystroke reads the draft several times, but walks it once. */
  let known;
  const observer = new MutationObserver(() => (known = undefined));
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
  const read = () => (known = (observer.takeRecords().length ? undefined : known) ?? readBlocks(element));
  return {
    element,
    mergesMs,
    read,
    isPlain(span) {
      const range = rangeOf(element, read(), span);
      return ![...element.querySelectorAll(`:not(${plain})`)].some((rich) => range.intersectsNode(rich));
    },
    selection() {
      const selection = getSelection();
      const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
      if (!range || !element.contains(range.commonAncestorContainer)) return undefined;
      const blocks = read();
      return {
        start: offsetAt(blocks, range.startContainer, range.startOffset),
        end: offsetAt(blocks, range.endContainer, range.endOffset),
      };
    },
    select(span) {
      const range = rangeOf(element, read(), span);
      getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
      // The browser's own event comes later, and a key before it would act on the selection that the model still holds.
      document.dispatchEvent(new Event("selectionchange"));
    },
    replaceSelection: (text) => (text ? insert(element, text) : command(element, "delete")),
    travel: (direction) => command(element, direction),
    ranges(spans) {
      const blocks = read();
      return spans.map((span) => rangeOf(element, blocks, span));
    },
  };
}

/** @type {Kind["insert"]} */
export const type = (_, text) => void document.execCommand("insertText", false, text);

/**
 * For Draft.js and Lexical, where `execCommand` loses or doubles text once a linefeed is involved.
 * @type {Kind["insert"]}
 */
export function paste(element, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  // Firefox hides a content script's clipboard data from the page, and has `cloneInto` to hand objects over.
  const { cloneInto } = Object(globalThis);
  const pageEvent = Object(event).wrappedJSObject;
  if (pageEvent) {
    const getData = (/** @type {string} */ type) => clipboardData.getData(type);
    const value = cloneInto({ types: ["text/plain"], items: [], files: [], getData }, window, { cloneFunctions: true });
    Object.defineProperty(pageEvent, "clipboardData", { value });
  }
  if (element.dispatchEvent(event)) type(element, text);
}

/**
 * Editors with a model of their own act on the key, and not on the browser's command.
 * @param {HTMLElement} element
 * @param {keyof typeof KEYS} name
 */
function command(element, name) {
  const key = new KeyboardEvent("keydown", { ...KEYS[name], bubbles: true, cancelable: true });
  if (element.dispatchEvent(key)) document.execCommand(name);
}
