// The marks behind the draft. The textarea lies over a transparent copy of its text, and only the copy is drawn on,
// so nothing that arrives from the daemon can disturb an IME.

import { h } from "/ui/dom.js";
import { drawHighlighted } from "/ui/highlights.js";
import { reconcile } from "./reconcile.js";

/** @import { Span } from "/ui/types.js" */

/** @typedef {{text: string, sentences: Span[], words: Span[], advice: Span[], praise: Span[], commas: Span[]}} Marks */

/** @typedef {{key: string, text: string, words: Span[], level: string, comma: boolean}} Run A stretch drawn alike. */

export class Mirror {
  element = h("div", { class: "mirror", "aria-hidden": "true" });

  /**
   * Redraws only the runs that differ.
   * @param {Marks} marks
   */
  draw(marks) {
    const paragraphs = runsOf(marks).map((runs) => ({ key: runs.map(({ key }) => key).join("\n"), runs }));
    reconcile(this.element, paragraphs, ({ runs }, paragraph = h("div")) => {
      reconcile(paragraph, runs, drawRun);
      return paragraph;
    });
  }

  /** @param {Span} span */
  range({ start, end }) {
    const range = new Range();
    range.setStart(...this.#point(start));
    range.setEnd(...this.#point(end));
    return range;
  }

  /** @param {Span} span */
  rectangle(span) {
    const range = this.range(span);
    const paragraph = /** @type {Element} */ (range.startContainer);
    return (range.getClientRects().length ? range : paragraph).getBoundingClientRect(); // an empty line has no text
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
 * The runs of each paragraph. None is longer than a sentence, so a keystroke redraws little of even a long paragraph.
 * @param {Marks} marks
 */
function runsOf({ text, sentences, words, advice, praise, commas }) {
  const levels = Array(text.length).fill("");
  for (const { start, end } of praise) levels.fill("praise", start, end);
  for (const { start, end } of advice) levels.fill("advice", start, end);
  const gaps = new Set(commas.map(({ start }) => start));
  const edges = [...sentences, ...advice, ...praise].flatMap(({ start, end }) => [start, end]);
  const breaks = [...text.matchAll(/(?=\n)|(?<=\n)|$/g)].map(({ index }) => index);
  /** @type {Run[][]} */
  const paragraphs = [[]];
  let start = 0;
  let next = 0;
  for (const end of [...new Set([...gaps, ...edges, ...breaks])].sort((a, b) => a - b)) {
    if (end === start) continue;
    const own = [];
    while (words[next]?.end <= start) next++;
    for (let at = next; words[at]?.start < end; at++)
      own.push({ start: words[at].start - start, end: words[at].end - start });
    const run = { text: text.slice(start, end), words: own, level: levels[start], comma: gaps.has(end) };
    if (run.text === "\n") paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push({ ...run, key: JSON.stringify(run) });
    start = end;
  }
  return paragraphs;
}

/** @param {Run} run */
function drawRun({ text, words, level, comma }) {
  return h("span", { class: level }, drawHighlighted(text, words), comma && h("span", { class: "comma" }));
}
