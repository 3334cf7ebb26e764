// The score along the speech: a bar for each sentence, as wide as it takes to say.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { duration, secondsOf } from "../timing.js";
import { NOTHING, sentenceAt } from "./analysis.js";
import { reconcile } from "./reconcile.js";

/** @import { Sentence } from "/ui/types.js" */
/** @import { Analysis, Reveal } from "./analysis.js" */

const WIDTH = 1000;
const TICK_SECONDS = [10, 30, 60, 120, 300, 600, 1800, 3600, 14_400];
const MOST_TICKS = 8;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Reveal} onPick
 * @param {(sentence: Sentence | undefined) => void} onPoint Told of the sentence under the pointer.
 */
export function chart(onPick, onPoint) {
  let analysis = NOTHING;
  let index = 0;
  const [all, praised, current] = ["all", "praised", "current"].map((name) => svg("path", { class: name }));
  const plot = svg("svg", { viewBox: `0 0 ${WIDTH} 100`, preserveAspectRatio: "none" });
  plot.append(all, praised, current);
  const axis = h("div", { class: "axis" });
  const element = h(
    "div",
    {
      id: "chart",
      role: "slider",
      tabindex: 0,
      "aria-label": say("文ごとの印象度", "Impressiveness, sentence by sentence"),
      "aria-valuemin": 1,
      onclick: (event) => pick(pointed(event)),
      onpointermove: (event) => onPoint(pointed(event)),
      onpointerleave: () => onPoint(undefined),
      onkeydown: (event) => {
        if (event.key === "Enter") pick(analysis.sentences[index]);
        else if (event.key in STEPS) step(STEPS[event.key]);
        else return;
        event.preventDefault();
      },
    },
    plot,
    axis,
  );

  const total = () => analysis.beats.at(-1) || 1;
  const pick = (/** @type {Sentence | undefined} */ sentence) => sentence && onPick(analysis.version, sentence);

  /** @param {number} by */
  function step(by) {
    pick(analysis.sentences[Math.max(0, Math.min(index + by, analysis.sentences.length - 1))]);
    element.focus();
  }

  /** @param {MouseEvent} event */
  function pointed({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const beat = ((clientX - left) / width) * total();
    return sentenceAt(
      analysis,
      analysis.beats.findLastIndex((passed) => passed <= beat),
    );
  }

  /**
   * @param {Element} path
   * @param {Sentence[]} sentences
   */
  function drawBars(path, sentences) {
    const x = (/** @type {number} */ offset) => ((WIDTH * analysis.beats[offset]) / total()).toFixed(1);
    const bars = sentences.map(
      ({ start, end, score }) => `M${x(start)} 100V${Math.round(98 - 0.98 * score)}H${x(end - 1)}V100Z`,
    );
    path.setAttribute("d", bars.join(""));
  }

  function drawAxis() {
    const seconds = secondsOf(analysis.beats.at(-1) ?? 0);
    const gap = TICK_SECONDS.find((each) => seconds / each <= MOST_TICKS) ?? seconds;
    const ticks = Array.from({ length: Math.floor((0.97 * seconds) / gap) }, (_, before) => {
      const [label, left] = [duration(gap * (before + 1)), `${((100 * gap * (before + 1)) / seconds).toFixed(1)}%`];
      return { key: label + left, label, left };
    });
    reconcile(axis, ticks, ({ label, left }) => {
      const tick = h("span", {}, label);
      tick.style.left = left;
      return tick;
    });
  }

  return {
    element,

    /** @param {Analysis} latest */
    draw(latest) {
      analysis = latest;
      const quotable = analysis.hints.filter(({ kind }) => kind === "quotable");
      const isQuotable = (/** @type {Sentence} */ { start, end }) =>
        quotable.some((hint) => start <= hint.start && hint.start < end);
      drawBars(all, analysis.sentences);
      drawBars(praised, analysis.sentences.filter(isQuotable));
      drawAxis();
      element.ariaValueMax = `${analysis.sentences.length}`;
    },

    /** @param {number} caret */
    follow(caret) {
      const sentence = sentenceAt(analysis, caret);
      index = sentence ? analysis.sentences.indexOf(sentence) : 0;
      drawBars(current, sentence ? [sentence] : []);
      element.ariaValueNow = `${index + 1}`;
      element.ariaValueText = sentence
        ? `${Math.round(sentence.score)}: ${analysis.text.slice(sentence.start, sentence.end)}`
        : "";
    },
  };
}
