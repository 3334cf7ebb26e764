// Two wordings of a line, side by side.

import { h } from "/ui/dom.js";
import { drawHints, drawScore } from "/ui/score.js";
import { say } from "/ui/strings.js";
import { analyze } from "../api.js";
import { button, showDialog } from "../controls.js";
import { latest } from "../latest.js";
import { piecesOf } from "../pieces.js";
import { duration, secondsOf, timeline } from "../timing.js";

// Scores closer than this say nothing about which line is better.
const TIE = 3;

/** @type {Map<string, string>} The rewording of each line, so that a stray Escape does not lose it. */
const tried = new Map();

/**
 * @param {string} line
 * @param {(wording: string) => void} onUse
 */
export function showComparison(line, onUse) {
  const verdict = h("p", { id: "winner", "aria-live": "polite" });
  const a = side(say("案A（いまの文）", "A (as it stands)"), line, judge);
  const b = side(say("案B", "B"), tried.get(line) ?? line, judge);
  const sides = [a, b];
  b.field.addEventListener("input", () => tried.set(line, b.field.value));

  function judge() {
    const [first, second] = sides.map(({ score }) => Math.round(score));
    const [better, gap] = [first > second ? "A" : "B", Math.abs(first - second)];
    if (a.field.value === b.field.value) verdict.textContent = say("案Bを書き換えてみてください。", "Try rewording B.");
    else if (gap < TIE) verdict.textContent = say("ほとんど差はありません。", "There is little between them.");
    else verdict.textContent = say(`案${better}が${gap}点上です。`, `${better} is ahead by ${gap}.`);
  }

  const use = () => (dialog.close(), onUse(b.field.value));
  const dialog = showDialog(
    "compare",
    say("言い回しを比べる", "Compare two wordings"),
    h("div", { class: "sides" }, ...sides.map(({ element }) => element)),
    h(
      "div",
      { class: "actions" },
      verdict,
      button(say("案Bを原稿に使う", "Use B in the draft"), use, { id: "use-wording", primary: true }),
    ),
  );
  b.field.focus();
}

/**
 * @param {string} title
 * @param {string} line
 * @param {() => void} onScore
 */
function side(title, line, onScore) {
  const field = h("textarea", { lang: "ja", rows: 4, spellcheck: "false" }, line);
  const result = h("div");
  const state = {
    field,
    score: 0,
    element: h("section", {}, h("label", {}, h("span", { class: "kugiri-caption" }, title), field), result),
  };
  const refresh = latest(async () => {
    const text = field.value;
    const [reply, pieces] = await Promise.all([analyze(text, {}), piecesOf(text)]);
    const time = duration(secondsOf(timeline(pieces, []).at(-1) ?? 0));
    const plain =
      reply.sentences.length > 0 && !reply.highlights.length && reply.sentences.every(({ figures }) => !figures.length);
    const remark = plain ? say("印象を強める言葉や工夫は見つかりません。", "No word or figure lifts it. ") : "";
    // Alone, a line is its own close and its own best line: hints of that sort would mislead.
    const hints = reply.hints.filter(({ kind }) => !["quotable", "flat_close", "flat_passage"].includes(kind));
    result.replaceChildren(
      drawScore(text, reply),
      drawHints(hints),
      h("p", { class: "aside" }, remark, say(`話すと約${time}。`, `About ${time} to say.`)),
    );
    state.score = reply.score;
    onScore();
  });
  field.addEventListener("input", () => refresh());
  refresh();
  return state;
}
