import { h } from "./dom.js";
import { drawHighlighted } from "./highlights.js";
import { FIGURES, say } from "./strings.js";

/** @import { Hint, Reply, Sentence } from "./types.js" */

const WORDS_SHOWN = 5;

/** @param {Pick<Reply, "sentences">} reply */
export const bestSentence = ({ sentences }) => sentences.toSorted((a, b) => b.score - a.score).at(0);

/**
 * Draws the best sentence with its score and the reasons, or nothing where there is no sentence.
 * @param {string} text
 * @param {Pick<Reply, "sentences" | "highlights">} reply
 */
export function drawScore(text, reply) {
  const best = bestSentence(reply);
  if (!best) return h("div");
  const score = Math.round(best.score);
  const meaning = say(
    "人が書き留めたくなる文かどうかの目安です。「いいね」の数の予測ではありません。",
    "How likely people are to want to quote it. It is no forecast of likes.",
  );
  return h(
    "div",
    { class: "kugiri-score" },
    h(
      "div",
      { class: "kugiri-gauge", title: meaning },
      h("span", { class: "kugiri-caption" }, say("印象度", "Impressiveness")),
      h("meter", { min: 0, max: 100, value: score, "aria-label": say("印象度", "Impressiveness") }),
      h("span", {}, h("b", { "data-kugiri-score": true }, `${score}`), h("small", {}, " / 100")),
    ),
    h("blockquote", { lang: "ja" }, drawHighlighted(text, reply.highlights, best)),
    drawReasons(text, best, reply.highlights),
  );
}

/**
 * Draws a sentence's rhetoric, then its weightiest words.
 * @param {string} text
 * @param {Sentence} sentence
 * @param {Reply["highlights"]} highlights
 */
export function drawReasons(text, sentence, highlights) {
  const figures = new Set(sentence.figures.map(({ kind }) => FIGURES[kind] ?? kind));
  const words = new Set(
    highlights
      .filter(({ start, end }) => start >= sentence.start && end <= sentence.end)
      .sort((a, b) => b.weight - a.weight)
      .map(({ start, end }) => text.slice(start, end)),
  );
  return h(
    "ul",
    { class: "kugiri-reasons", "aria-label": say("理由", "Reasons") },
    ...[...figures].map((name) => h("li", { class: "kugiri-figure" }, name)),
    ...[...words].slice(0, WORDS_SHOWN).map((word) => h("li", { lang: "ja" }, word)),
  );
}

/**
 * @param {Hint[]} hints
 * @param {(hint: Hint) => Node | false} [drawFix]
 */
export function drawHints(hints, drawFix) {
  return h(
    "ul",
    { class: "kugiri-hints", "aria-label": say("ヒント", "Hints") },
    ...hints.map((hint) => h("li", { "data-level": hint.level }, hint.message, drawFix?.(hint))),
  );
}
