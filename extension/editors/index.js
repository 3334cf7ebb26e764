import { editable } from "./editable.js";
import { KINDS } from "./kinds.js";
import { textarea } from "./textarea.js";

/** @import { Span } from "../ui/types.js" */

/**
 * @typedef {object} Content
 * @property {string} text
 * @property {Span[]} sealed Mentions, links and code, inside which nothing may change.
 * @property {Span[]} unbroken Headings and list items, which a linefeed would split in two.
 */

/** @typedef {"undo" | "redo"} Direction */

/**
 * A compose box, whatever its kind. Offsets are in the text that `read` gives.
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {number} [mergesMs] For how long the editor's history would take a write for more of the typing.
 * @property {() => Content} read
 * @property {(span: Span) => boolean} isPlain Whether the span loses nothing if it is written anew as text.
 * @property {() => Span | undefined} selection
 * @property {(span: Span) => void} select
 * @property {(text: string) => unknown} replaceSelection
 * @property {(direction: Direction) => unknown} travel Takes one step in the editor's own history.
 * @property {(spans: Span[]) => AbstractRange[]} [ranges] Absent where the browser has none for this box.
 */

const NOT_PROSE = 'search, [role="search"], [role="searchbox"], .cm-editor, .CodeMirror, .monaco-editor';
const LABELS = ["name", "id", "type", "autocomplete", "inputmode", "enterkeyhint", "aria-label", "placeholder"];
const PRIVATE = /^q$|(?<!re)search|pass(word|phrase)|検索|パスワード/i;

/**
 * The editor for a compose box. Any `<input>`, and any field for a search or a password, is none.
 * @param {EventTarget | null} element
 * @returns {Editor | undefined}
 */
export function editorFor(element) {
  if (!(element instanceof HTMLElement) || !element.matches(":read-write:not(input, body)")) return undefined;
  const masked = getComputedStyle(element).getPropertyValue("-webkit-text-security") !== "none";
  const labelled = LABELS.some((name) => PRIVATE.test(element.getAttribute(name) ?? ""));
  if (masked || labelled || element.closest(NOT_PROSE)) return undefined;
  if (element instanceof HTMLTextAreaElement) return textarea(element);
  const kind = KINDS.find(({ root }) => element.matches(root));
  return kind && editable(element, kind);
}
