// What an audience takes home: a speech's opening, its best line and its close, each with a score of its own.

import { h } from "/ui/dom.js";
import { bestSentence } from "/ui/score.js";
import { say } from "/ui/strings.js";
import { setText } from "../controls.js";
import { NOTHING } from "./analysis.js";

/** @import { Sentence } from "/ui/types.js" */
/** @import { Analysis, Reveal } from "./analysis.js" */

// The very first and last sentences are mostly greetings, so an end of a speech is rated by the best of several.
const MOST_AT_AN_END = 5;

/** @type {[label: string, part: (sentences: Sentence[], count: number) => Sentence[]][]} */
const MOMENTS = [
  [say("出だし", "Opening"), (sentences, count) => sentences.slice(0, count)],
  [say("最高の一文", "Best line"), (sentences) => sentences],
  [say("結び", "Close"), (sentences, count) => sentences.slice(-count)],
];

/**
 * @param {Reveal} onPick
 * @param {(sentence: Sentence | undefined) => void} onPoint Told of the sentence under the pointer.
 */
export function moments(onPick, onPoint) {
  let analysis = NOTHING;
  const rows = MOMENTS.map(([label, part]) => {
    function best() {
      const count = Math.min(MOST_AT_AN_END, Math.floor(analysis.sentences.length / 3));
      return count ? bestSentence({ sentences: part(analysis.sentences, count) }) : undefined;
    }
    function onclick() {
      const sentence = best();
      if (sentence) onPick(analysis.version, sentence);
    }
    const score = h("b");
    const listeners = { onclick, onpointerenter: () => onPoint(best()), onpointerleave: () => onPoint(undefined) };
    return { best, score, element: h("button", { class: "row spread", ...listeners }, h("small", {}, label), score) };
  });

  return {
    element: h("div", { id: "moments" }, ...rows.map(({ element }) => element)),

    /** @param {Analysis} latest */
    draw(latest) {
      analysis = latest;
      for (const { best, score, element } of rows) {
        const sentence = best();
        setText(score, sentence ? `${Math.round(sentence.score)}` : "–");
        element.disabled = !sentence;
      }
    },
  };
}
