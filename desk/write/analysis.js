// What the daemon last said of the draft, kept in step with the typing until it speaks again.

import { difference } from "/ui/edits.js";
import { BEATS_PER_CHARACTER } from "../timing.js";

/** @import { Reply, Span } from "/ui/types.js" */
/** @import { Version } from "../store/version.js" */

/**
 * @typedef {Pick<Reply, "edits" | "sentences" | "highlights" | "hints" | "more_hints"> & {
 *   text: string, beats: number[], version?: Version}} Analysis
 *   `edits` are commas. `beats` has the time at each offset. `version` is the one that the daemon saw: it is stale if
 *   `text` is a later one, and absent if nothing is known.
 */

/** @typedef {(version: Version | undefined, span: Span) => void} Reveal Goes to a span, unless its version is stale. */

/** @type {Analysis} */
export const NOTHING = { text: "", edits: [], sentences: [], highlights: [], hints: [], more_hints: [], beats: [0] };

/**
 * The analysis, moved onto a text that was edited since. What the edit touched is dropped, but a sentence or a hint
 * around it stretches, so that it does not flicker. New text is taken to be said at the average pace.
 * @param {Analysis} analysis
 * @param {string} text
 * @returns {Analysis}
 */
export function shifted(analysis, text) {
  if (analysis.text === text) return analysis;
  const { start: from, end: to } = difference(analysis.text, text);
  const growth = text.length - analysis.text.length;

  /**
   * @template {Span} T
   * @param {T[]} spans
   * @param {boolean} stretch
   * @returns {T[]}
   */
  const move = (spans, stretch) =>
    spans.flatMap((span) => {
      if (span.start < from && span.end <= from) return span;
      if (span.start >= to && span.end > to) return { ...span, start: span.start + growth, end: span.end + growth };
      return stretch && span.start < from && span.end >= to ? { ...span, end: span.end + growth } : [];
    });

  const { version, edits, sentences, highlights, hints, more_hints, beats } = analysis;
  const guess = (/** @type {number} */ at) => beats[from] + (at - from) * BEATS_PER_CHARACTER;
  const delay = guess(to + growth) - beats[to];
  const beatsAt = (/** @type {number} */ at) => {
    if (at <= from) return beats[at];
    return at <= to + growth ? guess(at) : beats[at - growth] + delay;
  };
  return {
    version,
    text,
    edits: move(edits, false),
    highlights: move(highlights, false),
    sentences: move(sentences, true),
    hints: move(hints, true),
    more_hints: move(more_hints, true),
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
