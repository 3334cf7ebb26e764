import { paste, type } from "./editable.js";

/** @import { Kind } from "./editable.js" */

const BARE = ":not([class], [style])";

/** @type {Kind} */
const draftJs = {
  root: ".public-DraftEditor-content",
  // A styled leaf has a style, and a decorated one sits deeper than its block.
  plain: `div[data-contents], div[data-block], div[data-block] > div, div > span[data-offset-key]${BARE}, [data-text]`,
  insert: paste,
};

/** @type {Kind} */
const lexical = {
  root: '[data-lexical-editor="true"]',
  // Among several paragraphs, a line break would come back as one more paragraph.
  plain: `p:not([style]), span[data-lexical-text]${BARE}, p:only-child > br, br:only-child`,
  insert: paste,
};

/** @type {Kind} Tiptap too. */
const proseMirror = {
  root: ".ProseMirror",
  // note.com gives each paragraph an id, which a write across paragraphs would lose.
  plain: "p:not([style], [id]), br.ProseMirror-trailingBreak",
  insert: type,
  mergesMs: 600,
};

/** @type {Kind} */
const contentEditable = {
  root: "[contenteditable]",
  plain: `:is(div, p)${BARE}, br`,
  insert(element, text) {
    // A run of spaces is typed as no-break spaces, or it would collapse into one.
    const collapses = getComputedStyle(element).whiteSpaceCollapse === "collapse";
    paste(element, collapses ? text.replace(/ (?= )|^ /gm, "\u00a0") : text);
  },
};

/** The first that matches is the one. */
export const KINDS = [draftJs, lexical, proseMirror, contentEditable];
