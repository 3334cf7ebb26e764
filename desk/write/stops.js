// Full stops for text that came with hardly any, as dictation does.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { analyze } from "../api.js";
import { button, card, setText } from "../controls.js";
import { latest } from "../latest.js";

/** @import { Edit } from "/ui/types.js" */
/** @import { Version } from "../store/version.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Editor } from "./editor.js" */

// Fewer are a heading, or the sentence that is being typed.
const FEWEST = 3;

/**
 * Whether nearly all of a few sentences in a row end in no mark. They may be pasted into a draft that has its own.
 * @param {Analysis} analysis
 */
function lacksStops({ text, sentences }) {
  const bare = sentences.flatMap(({ end }, index) => (/[。．｡.！？!?」』）)]/.test(text[end - 1]) ? [] : index));
  return bare.some((index, nth) => index - bare[nth - FEWEST + 1] <= FEWEST);
}

/**
 * @param {() => Analysis} current
 * @param {Editor} editor
 */
export function stops(current, editor) {
  /** @type {{version?: Version, edits: Edit[]}} */
  let offer = { edits: [] };
  const status = h("p", { class: "aside" });
  const all = button(say("句点を入れる", "Insert full stops"), insert, { id: "apply-stops", primary: true });
  const element = card(say("句点", "Full stops"), status, h("div", { class: "buttons" }, all));

  function insert() {
    const { version, edits } = offer;
    editor.apply(
      version,
      edits,
      say(`句点を${edits.length}か所に入れました。`, `Full stops inserted: ${edits.length}.`),
    );
  }

  /** @param {typeof offer} next */
  function show(next) {
    offer = next;
    const { length } = offer.edits;
    element.hidden = length < FEWEST;
    setText(status, say(`「。」のない文の終わりが${length}か所あります。`, `Sentences with no full stop: ${length}.`));
  }

  return {
    element,

    /** It takes a request of its own, so it is for when the typing rests. */
    refresh: latest(async () => {
      const { version } = current();
      if (!version || version.stale || !lacksStops(current())) return;
      const { edits } = await analyze(version.text, { stops: true });
      if (!version.stale) show({ version, edits });
    }),

    /** @param {Analysis} analysis */
    draw(analysis) {
      if (!lacksStops(analysis)) show({ edits: [] });
    },
  };
}
