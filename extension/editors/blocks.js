// The text of a contenteditable, and the way between its offsets and the DOM.

/** @import { Span } from "../ui/types.js" */
/** @import { Content } from "./index.js" */
/** @typedef {Span & {node: Text | Element}} Piece A text node, a `<br>` or an atom such as a mention. */
/** @typedef {Content & {pieces: Piece[]}} Blocks */

const BLOCK = "p, div, li, ul, ol, h1, h2, h3, h4, h5, h6, blockquote, pre, figure, figcaption, td, th, hr";
const ATOM = 'img, [contenteditable="false"]';
/** Draft.js and Lexical draw a mention as text in a span, and unmake it if anything is typed inside. */
const ENTITY = "span:has(> span[data-offset-key]), span[data-lexical-text]:is([class], [style])";
const SEALED = `${ATOM}, ${ENTITY}, a, code, pre, ruby`;
const UNBROKEN = "li, h1, h2, h3, h4, h5, h6, figcaption, td, th";
const SCAFFOLD = ".ProseMirror-separator, .ProseMirror-widget, [data-lexical-cursor], script, style";

/**
 * Reads the lines as the browser lays them out: a linefeed at the very end of a block opens no new line.
 * @param {HTMLElement} root
 * @returns {Blocks}
 */
export function readBlocks(root) {
  /** @type {Blocks} */
  const blocks = { text: "", pieces: [], sealed: [], unbroken: [] };
  const collapses = getComputedStyle(root).whiteSpaceCollapse === "collapse";
  let inLine = false;

  const add = (/** @type {Text | Element} */ node, /** @type {string} */ text) => {
    blocks.pieces.push({ node, start: blocks.text.length, end: blocks.text.length + text.length });
    blocks.text += text;
    inLine = !text.endsWith("\n");
  };
  const endLine = () => {
    if (inLine) blocks.text += "\n";
    inLine = false;
  };
  const visit = (/** @type {Node} */ node) => {
    if (node instanceof Text) {
      const indentation = collapses && !inLine && /^[ \t\n]*$/.test(node.data);
      // Where whitespace collapses, the browser swaps spaces and no-break spaces as it edits.
      if (node.data && !indentation) add(node, collapses ? node.data.replace(/[\n\u00a0]/g, " ") : node.data);
    } else if (node instanceof Element && !node.matches(SCAFFOLD)) {
      const block = node.matches(BLOCK);
      if (block) endLine();
      const start = blocks.text.length;
      if (node.localName === "br") add(node, "\n");
      else if (node.matches(ATOM)) add(node, node.textContent || node.getAttribute("alt") || "\ufffc");
      else node.childNodes.forEach(visit);
      if (node.matches(SEALED)) blocks.sealed.push({ start, end: blocks.text.length });
      if (node.matches(UNBROKEN)) blocks.unbroken.push({ start, end: blocks.text.length });
      if (block) endLine();
    }
  };
  root.childNodes.forEach(visit);
  if (!inLine) blocks.text = blocks.text.slice(0, -1);
  return blocks;
}

/**
 * @param {HTMLElement} root
 * @param {Blocks} blocks
 * @param {Span} span
 */
export function rangeOf(root, blocks, { start, end }) {
  const range = document.createRange();
  range.setStart(...pointAt(root, blocks, start, start < end));
  range.setEnd(...pointAt(root, blocks, end, false));
  return range;
}

/**
 * Where two pieces meet, takes the one that can be typed in, and of two such the earlier unless `forwards`.
 * @param {HTMLElement} root
 * @param {Blocks} blocks
 * @param {number} offset
 * @param {boolean} forwards
 * @returns {[Node, number]}
 */
function pointAt(root, { text, pieces }, offset, forwards) {
  const before = text[offset - 1] !== "\n" && pieces.find(({ start, end }) => start < offset && offset <= end);
  const after = pieces.find(({ start, end }) => start <= offset && offset < end);
  const near = (forwards ? [after, before] : [before, after]).filter((piece) => !!piece);
  const piece = near.find(({ node }) => node instanceof Text && !node.parentElement?.closest(SEALED)) ?? near[0];
  if (!piece) return [root, root.childNodes.length];
  if (piece.node instanceof Text) return [piece.node, offset - piece.start];
  const parent = /** @type {Element} */ (piece.node.parentNode);
  return [parent, [...parent.childNodes].indexOf(piece.node) + (offset > piece.start ? 1 : 0)];
}

/**
 * @param {Blocks} blocks
 * @param {Node} container
 * @param {number} offset
 */
export function offsetAt({ text, pieces }, container, offset) {
  const inside = pieces.find(({ node }) => node === container && node instanceof Text);
  if (inside) return Math.min(inside.start + offset, text.length);
  const point = document.createRange();
  point.setStart(container, offset);
  const next = pieces.findIndex(({ node }) => point.comparePoint(node, 0) >= 0);
  const block = (container instanceof Element ? container : container.parentElement)?.closest(BLOCK);
  if (next < 0) return text.length;
  return next === 0 || block?.contains(pieces[next].node) ? pieces[next].start : pieces[next - 1].end;
}
