import { h } from "./dom.js";
import { drawHighlighted } from "./highlights.js";
import { say } from "./strings.js";

/** @import { Edit, Span } from "./types.js" */

/**
 * Draws the formatted text, with each change marked. Its `textContent` is the formatted text.
 * @template {Edit & {refused?: boolean}} Change
 * @param {string} text
 * @param {Change[]} edits A refused one is drawn faintly, and is not part of the text.
 * @param {{words?: Span[], cuts?: number[], onToggle?: (edit: Change) => void}} [options]
 *   With `onToggle`, each change is a button that leaves it out or takes it back in.
 *   `cuts` are where the later posts of a thread begin.
 */
export function drawPreview(text, edits, { words = [], cuts = [], onToggle } = {}) {
  const preview = h("div", { class: "kugiri-preview", lang: "ja" });
  let at = 0;
  const drawUpTo = (/** @type {number} */ end) => {
    for (const [i, cut] of cuts.entries()) {
      if (cut < at || cut >= end) continue;
      const line = h("span", { class: "kugiri-cut", "data-label": `${i + 2} / ${cuts.length + 1}` });
      preview.append(drawHighlighted(text, words, { start: at, end: cut }), line);
      at = cut;
    }
    preview.append(drawHighlighted(text, words, { start: at, end }));
  };
  for (const edit of edits) {
    const removed = text.slice(edit.start, edit.end);
    const mark = h(
      "ins",
      {
        class: `kugiri-edit${removed ? " kugiri-removal" : ""}${edit.refused ? " kugiri-refused" : ""}`,
        // What is only a sign is drawn by CSS, so that copying the preview copies the text alone.
        "data-before": edit.refused ? signs(edit.text) : signs(removed),
        "data-after": !edit.refused && edit.text.includes("\n") && "↵",
      },
      edit.refused ? removed.replace(/\r?\n/g, "") : edit.text.replace(/\r?\n/g, ""),
    );
    if (onToggle) {
      // A real button could start a line, where a comma never may.
      Object.assign(mark, { role: "button", tabIndex: 0 });
      mark.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onToggle(edit);
      });
      mark.ariaLabel = describe(text.slice(Math.max(0, edit.start - 6), edit.start), edit);
      mark.ariaPressed = String(!edit.refused);
      mark.title = edit.refused ? say("この変更を入れる", "Take it back in") : say("この変更を外す", "Leave this out");
      mark.addEventListener("click", () => onToggle(edit));
    }
    const linefeeds = (edit.refused ? removed : edit.text).replace(/[^\n]/g, "");
    drawUpTo(edit.start);
    preview.append(mark, linefeeds);
    at = edit.end;
  }
  drawUpTo(text.length);
  return preview;
}

/** @param {string} marks */
const signs = (marks) => marks.replace(/\r?\n/g, "↵");

/**
 * @param {string} before
 * @param {Edit} edit
 */
function describe(before, edit) {
  const names = [
    /[、，､,]/.test(edit.text) && say("読点", "comma"),
    /[。．｡]/.test(edit.text) && say("句点", "full stop"),
    /[？?]/.test(edit.text) && say("疑問符", "question mark"),
    edit.text.includes("\n") && say("改行", "linefeed"),
  ].filter(Boolean);
  return names.length
    ? say(`「${before}」の後に${names.join("と")}`, `${names.join(" and ")} after ${before}`)
    : say(`「${before}」の後の区切りを削除`, `remove the mark after ${before}`);
}
