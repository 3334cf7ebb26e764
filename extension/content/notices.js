// What became of a change that the writer asked for.

import { h } from "../ui/dom.js";
import { say } from "../ui/strings.js";
import { drawCopy } from "./copy.js";

/** @import { Notice } from "./box.js" */

export const NOTICES = {
  applied: say("下書きを整えました。", "Applied."),
  fixed: say("下書きを直しました。", "Fixed."),
  undone: say("元に戻しました。", "Undone."),
  composing: say("変換を確定してから、もう一度押してください。", "Finish the conversion, then press again."),
  held: say(
    "下書きを整え終えられなかったため、その間に押した投稿などの操作は取りやめました。下書きを確かめて、もう一度押してください。",
    "The change was not finished, so what you pressed meanwhile, such as Post, was held back. Check the draft and press it again.",
  ),
  restored: say(
    "この入力欄には書き込めませんでした。下書きは元のままです。整えた文をコピーして、貼り付けてください。",
    "This box did not take the change. Your draft is as it was: copy the formatted text and paste it in.",
  ),
  damaged: say(
    "書き込みに失敗し、下書きを元に戻せませんでした。どちらかをコピーして、貼り付けてください。",
    "The write failed, and the draft could not be restored. Copy either text and paste it in.",
  ),
};

/** Whether it opens the panel. The others are only read out. @param {Notice} notice */
export const isAlert = ({ kind }) => !["applied", "fixed", "undone"].includes(kind);

/** @param {Notice} notice */
export function drawNotice({ kind, texts }) {
  return h(
    "div",
    { class: "kugiri-problem", "data-kugiri-notice": kind },
    h("p", {}, NOTICES[kind]),
    texts && drawCopy(texts.after, say("整えた文をコピー", "Copy the formatted text")),
    texts && kind === "damaged" && drawCopy(texts.before, say("元の下書きをコピー", "Copy the original")),
  );
}
