// The commas that the draft lacks, and the button that puts them in.

import { h } from "/ui/dom.js";
import { drawPreview } from "/ui/preview.js";
import { say } from "/ui/strings.js";
import { button, card, setText, showDialog } from "../controls.js";
import { WAITING } from "../latest.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @param {() => Analysis} current
 * @param {Editor} editor
 */
export function commas(current, editor) {
  const status = h("p", { class: "aside" });
  const insert = (/** @type {Pick<Analysis, "version" | "edits">} */ { version, edits }) => {
    const done = say(`読点を${edits.length}か所に入れました。`, `Commas inserted: ${edits.length}.`);
    if (edits.length) editor.apply(version, edits, done);
  };
  const all = button(say("読点を入れる", "Insert commas"), () => insert(current()), {
    id: "apply-commas",
    primary: true,
  });
  const some = button(say("選んで入れる", "Choose"), choose, { id: "choose-commas" });

  function choose() {
    const { version, text } = current();
    const edits = current().edits.map((edit) => ({ ...edit, refused: false }));
    const preview = h("div", { class: "scrolling" });
    const draw = () => preview.replaceChildren(drawPreview(text, edits, { onToggle }));
    /** @param {typeof edits[number]} edit */
    function onToggle(edit) {
      edit.refused = !edit.refused;
      draw();
      preview.querySelectorAll("ins")[edits.indexOf(edit)].focus({ preventScroll: true });
    }
    function finish() {
      dialog.close();
      insert({ version, edits: edits.filter(({ refused }) => !refused) });
    }
    draw();
    const dialog = showDialog(
      "commas",
      say("入れる読点を選ぶ", "Choose the commas"),
      h("p", { class: "aside" }, say("いらない読点をクリックして外してください。", "Click a comma to leave it out.")),
      preview,
      h("div", { class: "actions" }, button(say("読点を入れる", "Insert commas"), finish, { primary: true })),
    );
  }

  /** @param {Analysis} analysis */
  function draw({ version, edits: { length } }) {
    const wanted = say(
      `青い点の${length}か所に足すと、読みやすくなります。`,
      `Blue dots mark where one would help: ${length}.`,
    );
    const none = version?.stale === false ? say("足したい所はありません。", "None to add.") : WAITING;
    setText(status, length ? wanted : none);
    all.disabled = some.disabled = !length;
  }

  return { element: card(say("読点", "Commas"), status, h("div", { class: "buttons" }, all, some)), draw };
}
