// The script's lines: the draft, cut at the author's linefeeds and at the formatter's.
// The formatter counts characters, and furigana make some lines longer. So a line is made of phrases, between which
// the sheet may turn it.

/** @import { Reply } from "/ui/types.js" */
/** @import { Piece } from "../api.js" */

/** @typedef {Piece & {start: number}} Placed */
/** @typedef {{phrases: Placed[][], end: number, closes: "" | "sentence" | "paragraph"}} Line */

export const NUMBER = /^[\p{N}一二三四五六七八九十百千万億兆¥￥$＄€]/u;
const ENDS_PHRASE = /^([はがをにでともやのへて]|から|まで|より|[、，､。．！？!?」』）)・\s])$/;
const OPENS_PHRASE = /^([\p{sc=Han}\p{sc=Katakana}\p{sc=Latin}\p{N}「『（(¥￥$＄€{｜]|[おご]$|\p{sc=Hiragana}{3})/u;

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
    const phrase = open?.phrases.at(-1) ?? [];
    const opens = opensPhrase(piece, phrase);
    if (breaks.has(piece.start) && (opens || !isCounting(phrase))) open = undefined;
    if (piece.text === "\n") {
      if (last && (last.closes || !open)) last.closes = "paragraph";
      open = undefined;
    } else if (open || piece.text.trim()) {
      if (!open) lines.push((open = { phrases: [[piece]], end, closes: "" }));
      else if (opens) open.phrases.push([piece]);
      else phrase.push(piece);
      open.end = end;
      if (piece.text.trim()) open.closes = stops.has(end) ? "sentence" : "";
    }
  }
  return lines;
}

/**
 * After a particle or a mark, or where a number follows a word: 総額｜3,456,789円で｜ございます。
 * @param {Placed} piece
 * @param {Placed[]} phrase The one before it.
 */
function opensPhrase({ text }, phrase) {
  const before = phrase.at(-1)?.text ?? "";
  if (ENDS_PHRASE.test(before)) return OPENS_PHRASE.test(text);
  return NUMBER.test(text) && /^[^\p{N}\p{P}]{2}|[年月日]$/u.test(before);
}

/**
 * Whether a phrase has a number whose unit may be yet to come: 12,450平方｜メートル.
 * @param {Placed[]} phrase
 */
function isCounting(phrase) {
  const number = phrase.findLastIndex(({ text, reading }) => reading !== null && NUMBER.test(text));
  return number >= 0 && number >= phrase.length - 2 && !ENDS_PHRASE.test(phrase[phrase.length - 1].text);
}

/** @param {Line[]} lines */
export function textOf(lines) {
  const written = (/** @type {Line} */ { phrases, closes }) =>
    phrases.flatMap((phrase) => phrase.map(({ text }) => text)).join("") + (closes === "paragraph" ? "\n\n" : "\n");
  return lines.map(written).join("").trimEnd();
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
    const plain = piece.reading === null && piece.check !== "markup";
    for (let at = start + 1; at <= end; at++) {
      if (at === end || (plain && (breaks.has(at) || text[at] === "\n" || text[at - 1] === "\n"))) {
        yield { ...piece, start, text: text.slice(start, at) };
        start = at;
      }
    }
  }
}
