// The marks behind the draft. The textarea lies over a transparent copy of its text, and only the copy is drawn on,
// so nothing that arrives from the daemon can disturb an IME.

import { h } from "/ui/dom.js";
import { drawHighlighted } from "/ui/highlights.js";

/** @import { Span } from "/ui/types.js" */

/** @typedef {{text: string, words: Span[], advice: Span[], praise: Span[], commas: Span[]}} Marks */

const LAYERS = /** @type {const} */ (["words", "advice", "praise", "commas"]);

export class Mirror {
  element = h("div", { class: "mirror", "aria-hidden": "true" });
  /** @type {string[]} What each paragraph was drawn from. */
  #drawn = [];

  /**
   * Redraws only the paragraphs that differ.
   * @param {Marks} marks
   */
  draw(marks) {
    const paragraphs = byParagraph(marks);
    const wanted = paragraphs.map((paragraph) => JSON.stringify(paragraph));
    /** @type {Map<string, Element[]>} */
    const spare = new Map();
    [...this.element.children].forEach((element, index) => {
      const drawn = this.#drawn[index];
      spare.get(drawn)?.push(element) ?? spare.set(drawn, [element]);
    });
    const elements = wanted.map((key, index) => spare.get(key)?.shift() ?? drawParagraph(paragraphs[index]));
    for (const element of [...spare.values()].flat()) element.remove();
    let next = this.element.firstElementChild;
    for (const element of elements) {
      if (element === next) next = next.nextElementSibling;
      else this.element.insertBefore(element, next);
    }
    this.#drawn = wanted;
  }

  /** @param {Span} span */
  range({ start, end }) {
    const range = new Range();
    range.setStart(...this.#point(start));
    range.setEnd(...this.#point(end));
    return range;
  }

  /**
   * @param {number} offset
   * @returns {[Node, number]}
   */
  #point(offset) {
    for (const paragraph of this.element.children) {
      const { length } = paragraph.textContent ?? "";
      if (offset > length) {
        offset -= length + 1;
        continue;
      }
      const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
      for (let node; (node = /** @type {Text | null} */ (texts.nextNode())); offset -= node.length) {
        if (offset <= node.length) return [node, offset];
      }
      return [paragraph, 0];
    }
    return [this.element, this.element.children.length];
  }
}

/**
 * Each paragraph with its own marks, counted from its start.
 * @param {Marks} marks
 * @returns {Marks[]}
 */
function byParagraph(marks) {
  let at = 0;
  const paragraphs = marks.text.split("\n").map((text) => {
    /** @type {Marks} */
    const own = { text, words: [], advice: [], praise: [], commas: [] };
    return { start: at, end: (at += text.length + 1) - 1, own };
  });
  for (const layer of LAYERS) {
    let first = 0;
    for (const span of marks[layer].toSorted((a, b) => a.start - b.start)) {
      while (paragraphs[first].end < span.start) first++;
      for (let index = first; paragraphs[index]?.start <= span.end; index++) {
        const { start, end, own } = paragraphs[index];
        own[layer].push({ start: Math.max(span.start, start) - start, end: Math.min(span.end, end) - start });
      }
    }
  }
  return paragraphs.map(({ own }) => own);
}

/** @param {Marks} marks */
function drawParagraph({ text, words, advice, praise, commas }) {
  const edges = [...advice, ...praise, ...commas].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  const paragraph = h("div");
  cuts.slice(1).forEach((end, index) => {
    const start = cuts[index];
    const covers = (/** @type {Span} */ span) => span.start <= start && end <= span.end;
    const part = h("span", {}, drawHighlighted(text, words, { start, end }));
    if (advice.some(covers)) part.className = "advice";
    else if (praise.some(covers)) part.className = "praise";
    paragraph.append(part);
    if (commas.some((comma) => comma.start === end)) paragraph.append(h("span", { class: "comma" }));
  });
  return paragraph;
}
