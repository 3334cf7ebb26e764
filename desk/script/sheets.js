// Sets the lines on sheets of A4. The screen shows the very sheets that are printed.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { NUMBER } from "./lines.js";

/** @import { Line, Placed } from "./lines.js" */

// What stands upright in vertical writing: a number, or initials.
const UPRIGHT = /([0-9]+(?:[.,][0-9]+)*|(?<![A-Za-z])[A-Z]+(?![A-Za-z])|[%!?]+)/;
const PAIR = /^(\d\d|[!?][!?])$/; // shares one square
// A sentence moves whole to the next sheet, unless that would leave more than this much of a sheet empty.
const MOST_LEFT_EMPTY = 0.35;
// How far a phrase that is too long for a line may shrink: its furigana first, and then all of it.
const SMALLEST = { furigana: 0.65, phrase: 0.55 };

/**
 * @param {HTMLElement} container Shown, since the lines are measured in it.
 * @param {Line[]} lines
 * @param {{title: string, vertical: boolean, timeAt: (offset: number) => string}} options
 */
export function setSheets(container, lines, { title, vertical, timeAt }) {
  const elements = lines.map((line) => drawLine(line, vertical));
  const trial = h("div", { class: "lines" });
  for (const element of elements) trial.append(element);
  container.replaceChildren(h("section", { class: "sheet" }, trial));
  fitPhrases(trial, vertical);
  fixTurns(trial, vertical);
  /** From where to where a box reaches, in the direction that lines follow each other. */
  const reach = (/** @type {Element} */ element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return vertical ? { from: -right, to: -left } : { from: top, to: bottom };
  };
  const room = reach(trial);
  const starts = paginate(lines, elements.map(reach), room.to - room.from);
  const sheets = starts.map((first, index) => {
    const next = starts[index + 1] ?? lines.length;
    const time = timeAt(lines[next - 1].end);
    return h(
      "section",
      { class: "sheet set" },
      h("div", { class: "lines" }, ...elements.slice(first, next)),
      h(
        "footer",
        {},
        h("span", {}, title),
        h("b", {}, `${index + 1} / ${starts.length}`),
        h("span", {}, say(`ここまで ${time}`, `${time} so far`)),
      ),
    );
  });
  container.replaceChildren(...sheets);
}

/**
 * Shrinks each phrase that, with its furigana, is longer than a line. One that cannot shrink enough, as a
 * URL, wraps.
 * @param {HTMLElement} lines
 * @param {boolean} vertical
 */
function fitPhrases(lines, vertical) {
  const length = (/** @type {Element} */ element) => element.getBoundingClientRect()[vertical ? "height" : "width"];
  const indent = parseFloat(getComputedStyle(lines).fontSize);
  const room = 0.98 * (length(lines) - indent); // the printer rounds glyphs otherwise than the screen
  const tooLong = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (lines.querySelectorAll(".phrase"))]
      .map((phrase) => ({ phrase, scale: room / length(phrase) }))
      .filter(({ scale }) => scale < 1);
  for (const { phrase, scale } of tooLong()) {
    phrase.style.setProperty("--furigana", `${Math.max(0.9 * scale, SMALLEST.furigana)}`);
  }
  for (const { phrase, scale } of tooLong()) {
    if (scale < SMALLEST.phrase) phrase.classList.add("endless");
    else phrase.style.fontSize = `${scale}em`;
  }
}

/**
 * Keeps the turns that the lines now take. In print a full line could take one more, and push the last off the sheet.
 * @param {HTMLElement} lines
 * @param {boolean} vertical
 */
function fixTurns(lines, vertical) {
  const start = (/** @type {Element | null} */ phrase) => phrase?.getClientRects()[0]?.[vertical ? "top" : "left"];
  const end = (/** @type {Element | null} */ phrase) =>
    [...(phrase?.getClientRects() ?? [])].at(-1)?.[vertical ? "bottom" : "right"];
  const joints = [...lines.querySelectorAll("wbr")].map((joint) => ({
    joint,
    turns: Number(start(joint.nextElementSibling)) < Number(end(joint.previousElementSibling)) - 1,
  }));
  for (const { joint, turns } of joints) joint.replaceWith(...(turns ? [h("br")] : []));
}

/**
 * The index of each sheet's first line.
 * @param {Line[]} lines
 * @param {{from: number, to: number}[]} reaches
 * @param {number} room
 */
function paginate(lines, reaches, room) {
  const starts = [];
  for (let first = 0, next; first < lines.length; first = next) {
    starts.push(first);
    const used = (/** @type {number} */ last) => (reaches[last].to - reaches[first].from) / room;
    next = first + 1;
    while (next < lines.length && used(next) <= 1) next++;
    let whole = next;
    while (whole > first && whole < lines.length && !lines[whole - 1].closes) whole--;
    if (whole > first && used(whole - 1) >= 1 - MOST_LEFT_EMPTY) next = whole;
  }
  return starts;
}

/**
 * @param {Line} line
 * @param {boolean} vertical
 */
function drawLine({ phrases, closes }, vertical) {
  const line = h("p", { class: closes || undefined });
  for (const pieces of phrases) {
    const phrase = h("span", { class: "phrase" });
    for (const piece of pieces.filter(({ check }) => check !== "markup")) {
      const base = vertical ? standUp(piece.text) : [piece.text];
      phrase.append(...(piece.reading === null ? base : [drawRuby(piece, base)]));
    }
    line.append(phrase, h("wbr"));
  }
  line.normalize();
  return line;
}

/**
 * @param {Placed} piece
 * @param {(string | Node)[]} base
 */
function drawRuby({ text, reading, check, start }, base) {
  const tricky = check !== "" || NUMBER.test(text);
  return h(
    "ruby",
    { "data-start": start, "data-check": check || undefined, class: tricky && "tricky" },
    ...base,
    h("rt", {}, reading),
  );
}

/** @param {string} text */
function standUp(text) {
  return text.split(UPRIGHT).map((part, index) => {
    if (index % 2 === 0) return part;
    if (PAIR.test(part)) return h("span", { class: "square" }, h("span", {}, part));
    return h("span", { class: "upright" }, part.replaceAll(",", "、").replaceAll(".", "・"));
  });
}
