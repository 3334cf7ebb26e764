// The script's lines: the draft, cut at the author's linefeeds and at the formatter's.

/** @import { Reply } from "/ui/types.js" */
/** @import { Piece } from "../api.js" */

/** @typedef {Piece & {start: number}} Placed */
/** @typedef {{pieces: Placed[], end: number, closes: "" | "sentence" | "paragraph"}} Line */

/**
 * @param {string} text
 * @param {Piece[]} pieces
 * @param {Reply} reply
 * @returns {Line[]}
 */
export function linesOf(text, pieces, { edits, sentences }) {
  const breaks = new Set(edits.filter((edit) => edit.text.includes("\n")).map(({ start }) => start));
  const stops = new Set(sentences.map(({ end }) => end));
  /** @type {Line[]} */
  const lines = [];
  /** @type {Line | undefined} */
  let open;
  for (const piece of cut(text, pieces, breaks)) {
    const end = piece.start + piece.text.length;
    const last = lines.at(-1);
    if (piece.text === "\n") {
      if (last && (last.closes || !open)) last.closes = "paragraph";
      open = undefined;
    } else if (open || piece.text.trim()) {
      if (!open) lines.push((open = { pieces: [], end, closes: "" }));
      open.pieces.push(piece);
      open.end = end;
      if (piece.text.trim()) open.closes = stops.has(end) ? "sentence" : "";
      // A break inside a word with furigana, as in a long number, comes after it.
      for (let at = piece.start + 1; at <= end; at++) if (breaks.has(at)) open = undefined;
    }
  }
  return lines;
}

/** @param {Line[]} lines */
export function textOf(lines) {
  const ending = (/** @type {Line} */ line) => (line.closes === "paragraph" ? "\n\n" : "\n");
  return lines
    .map((line) => line.pieces.map(({ text }) => text).join("") + ending(line))
    .join("")
    .trimEnd();
}

/**
 * The pieces with their offsets. Those with no furigana are cut at each break, and around each linefeed.
 * @param {string} text
 * @param {Piece[]} pieces
 * @param {Set<number>} breaks
 * @returns {Generator<Placed>}
 */
function* cut(text, pieces, breaks) {
  let start = 0;
  for (const piece of pieces) {
    const end = start + piece.text.length;
    for (let at = start + 1; at <= end; at++) {
      if (at === end || (piece.reading === null && (breaks.has(at) || text[at] === "\n" || text[at - 1] === "\n"))) {
        yield { ...piece, start, text: text.slice(start, at) };
        start = at;
      }
    }
  }
}
