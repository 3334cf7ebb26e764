// The writing view: joins the editor to the daemon, and to the panels that show what it says.

import { h } from "/ui/dom.js";
import { drawReasons } from "/ui/score.js";
import { say } from "/ui/strings.js";
import { analyze } from "../api.js";
import { button } from "../controls.js";
import { openSample } from "../files.js";
import { latest } from "../latest.js";
import { notify, retract } from "../notices.js";
import { piecesOf } from "../pieces.js";
import { drafts } from "../store/drafts.js";
import { lexicon, preferences } from "../store/shelves.js";
import { timeline } from "../timing.js";
import { NOTHING, sentenceAt, shifted } from "./analysis.js";
import { chart } from "./chart.js";
import { clock } from "./clock.js";
import { commas } from "./commas.js";
import { showComparison } from "./compare.js";
import { Editor } from "./editor.js";
import { hintList, wantedHints } from "./hints.js";

/** @import { Edit, Sentence, Span } from "/ui/types.js" */

const REST_MS = 300;

export function writingView() {
  let analysis = NOTHING;
  let rest = 0;
  const editor = new Editor(() => drafts.change({ text: editor.text }));
  const reveal = (/** @type {Span} */ span) => (editor.reveal(span), followCaret());
  const panels = {
    chart: chart(reveal, (sentence) => (sentence ? describe(sentence) : followCaret())),
    clock: clock(),
    commas: commas(() => analysis, apply),
    hints: hintList(reveal),
  };
  const caption = h("div", { id: "sentence" });
  const sample = button(say("見本の原稿で試す", "Try it with a sample"), openSample, { id: "sample" });
  const element = h(
    "main",
    { id: "write", class: "view" },
    h(
      "div",
      { class: "column" },
      editor.element,
      sample,
      h(
        "div",
        { class: "dock" },
        h(
          "div",
          { class: "spread" },
          caption,
          button(say("言い回しを比べる", "Compare wordings"), compare, { id: "show-compare" }),
        ),
        panels.chart.element,
      ),
    ),
    h("aside", {}, panels.clock.element, panels.commas.element, panels.hints.element),
  );

  const refresh = latest(async () => {
    const { text } = analysis;
    const reply = await analyze(text, { commas: true });
    const fresh = { ...reply, text, beats: analysis.beats };
    analysis = text === analysis.text ? fresh : { ...shifted(fresh, analysis.text), beats: analysis.beats };
    draw();
    element.ariaBusy = `${analysis !== fresh}`;
    retimeSoon();
  });

  const retime = latest(async () => {
    const { text } = analysis;
    const pieces = await piecesOf(text);
    if (text !== analysis.text) return;
    analysis = { ...analysis, beats: timeline(pieces, analysis.edits) };
    draw();
    panels.clock.element.ariaBusy = "false";
  });

  /** While keys come fast the time is extrapolated, which spares each of them a second request. */
  function retimeSoon() {
    panels.clock.element.ariaBusy = "true";
    clearTimeout(rest);
    rest = window.setTimeout(retime, REST_MS);
  }

  function drawMarks() {
    const hints = wantedHints(analysis);
    editor.mirror.draw({
      text: analysis.text,
      words: analysis.highlights,
      advice: hints.filter(({ level }) => level === "advice"),
      praise: hints.filter(({ level }) => level === "praise"),
      commas: analysis.edits,
    });
    sample.hidden = analysis.text !== "";
  }

  function draw() {
    drawMarks();
    for (const panel of Object.values(panels)) panel.draw(analysis);
    followCaret();
  }

  function followCaret() {
    panels.chart.follow(editor.caret);
    describe(sentenceAt(analysis, editor.caret));
    panels.hints.follow(editor.caret);
  }

  /** @param {Sentence | undefined} sentence */
  function describe(sentence) {
    const label = h("span", { class: "kugiri-caption" }, say("印象度", "Impressiveness"));
    if (!sentence) return caption.replaceChildren(label);
    caption.replaceChildren(
      label,
      h("b", {}, `${Math.round(sentence.score)}`),
      h("q", { lang: "ja" }, analysis.text.slice(sentence.start, sentence.end)),
      drawReasons(analysis.text, sentence, analysis.highlights),
    );
  }

  /**
   * @param {string} text The text that the edits were made for. Another tab may have changed it since.
   * @param {Edit[]} edits
   * @param {string} done
   */
  function apply(text, edits, done) {
    if (editor.composing || text !== editor.text) {
      return notify(
        "applied",
        say("原稿が変わったので、もう一度お試しください。", "The draft has changed. Please try again."),
      );
    }
    editor.apply(edits);
    notify("applied", done, { action: [say("元に戻す", "Undo"), () => editor.undo()] });
  }

  function compare() {
    const { text, field } = editor;
    const selection = { start: field.selectionStart, end: field.selectionEnd };
    const { start, end } = (selection.start === selection.end && sentenceAt(analysis, editor.caret)) || selection;
    showComparison(text.slice(start, end), (wording) => {
      if (!wording.trim() || wording === text.slice(start, end)) return;
      apply(text, [{ start, end, text: wording }], say("文を置き換えました。", "The line is replaced."));
    });
  }

  /** @param {boolean} another Whether it is another draft than before. */
  function follow(another) {
    const { text } = drafts.current;
    if (another) analysis = NOTHING;
    if (another || text !== editor.text) editor.load(text, another ? 0 : editor.caret);
    const edited = text !== analysis.text;
    analysis = shifted(analysis, text);
    retract("applied"); // its Undo would now undo something else
    // The panels wait for the reply, which is moments away.
    if (edited && !another) drawMarks();
    else draw();
    if (edited || another) element.ariaBusy = "true";
    if (element.ariaBusy === "true" && !editor.composing) refresh();
  }

  drafts.addEventListener("open", () => {
    follow(true);
    if (!editor.text) editor.field.focus();
  });
  drafts.addEventListener("change", () => follow(false));
  preferences.addEventListener("change", draw);
  lexicon.addEventListener("change", retimeSoon);
  editor.field.addEventListener("selectionchange", () => element.ariaBusy === "true" || followCaret());
  editor.field.addEventListener("click", () =>
    element.querySelector("#hints .here")?.scrollIntoView({ block: "nearest" }),
  );
  return element;
}
