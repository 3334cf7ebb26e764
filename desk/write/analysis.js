// What the daemon last said of the draft, kept in step with the typing until it speaks again.

import { BEATS_PER_CHARACTER } from "../timing.js";

/** @import { Reply, Span } from "/ui/types.js" */

/**
 * @typedef {Pick<Reply, "edits" | "sentences" | "highlights" | "hints"> & {text: string, beats: number[]}} Analysis
 *   `edits` are commas. `beats` has the time at each offset.
 */

/** @type {Analysis} */
export const NOTHING = { text: "", edits: [], sentences: [], highlights: [], hints: [], beats: [0] };

/**
 * The analysis, moved onto a text that was edited since. What the edit touched is dropped, but a sentence or a hint
 * around it stretches, so that it does not flicker. New text is taken to be said at the average pace.
 * @param {Analysis} analysis
 * @param {string} text
 * @returns {Analysis}
 */
export function shifted(analysis, text) {
  const old = analysis.text;
  if (old === text) return analysis;
  const common = Math.min(old.length, text.length);
  let from = 0;
  while (from < common && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < common - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  const to = old.length - tail;
  const growth = text.length - old.length;

  /**
   * @template {Span} T
   * @param {T[]} spans
   * @param {boolean} stretch
   * @returns {T[]}
   */
  const move = (spans, stretch) =>
    spans.flatMap((span) => {
      if (span.end <= from) return span;
      if (span.start >= to) return { ...span, start: span.start + growth, end: span.end + growth };
      return stretch && span.start < from && span.end >= to ? { ...span, end: span.end + growth } : [];
    });

  const { edits, sentences, highlights, hints, beats } = analysis;
  const guess = (/** @type {number} */ at) => beats[from] + (at - from) * BEATS_PER_CHARACTER;
  const delay = guess(to + growth) - beats[to];
  const beatsAt = (/** @type {number} */ at) => {
    if (at <= from) return beats[at];
    return at <= to + growth ? guess(at) : beats[at - growth] + delay;
  };
  return {
    text,
    edits: move(edits, false),
    highlights: move(highlights, false),
    sentences: move(sentences, true),
    hints: move(hints, true),
    beats: Array(text.length + 1)
      .fill(0)
      .map((_, at) => beatsAt(at)),
  };
}

/**
 * The sentence that the caret is in, or has just left.
 * @param {Analysis} analysis
 * @param {number} offset
 */
export const sentenceAt = ({ sentences }, offset) =>
  sentences.findLast(({ start }) => start <= offset) ?? sentences.at(0);
