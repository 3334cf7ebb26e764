// The list of hints. One can be dismissed for this draft, and a kind turned off for all.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { card, quiet, setText, showDialog } from "../controls.js";
import { WAITING } from "../latest.js";
import { drafts } from "../store/drafts.js";
import { preferences } from "../store/shelves.js";
import { NOTHING } from "./analysis.js";
import { reconcile } from "./reconcile.js";

/** @import { Hint } from "/ui/types.js" */
/** @import { Analysis, Reveal } from "./analysis.js" */

/** @type {Record<string, string>} */
const KINDS = {
  quotable: say("心に残る一文", "Quotable line"),
  rhetoric: say("言葉の工夫", "Rhetoric"),
  flat_close: say("結びが平板", "Flat close"),
  flat_passage: say("山場が平板", "Flat passage"),
  long_sentence: say("一息には長い文", "Too long for a breath"),
  distant_subject: say("主語と述語が遠い", "Distant subject"),
  repeated_ending: say("同じ文末の連続", "Repeated ending"),
  mixed_register: say("文体の混在", "Mixed register"),
  no_chain: say("「の」の連続", "Chain of の"),
  padding: say("回りくどい言い方", "Padding"),
  homophone: say("聞き違えやすい語", "Easy to mishear"),
};

/**
 * Names a hint by its words, not its place, so that it stays dismissed through other edits and new commas.
 * @param {string} text
 * @param {Hint} hint
 */
const keyOf = (text, { kind, start, end }) => `${kind}:${text.slice(start, end).replace(/[、，\s]/g, "")}`;

/** @param {Analysis} analysis */
export function wantedHints({ text, hints }) {
  const dismissed = new Set(drafts.current.dismissed);
  return hints.filter((hint) => !preferences.value.muted.includes(hint.kind) && !dismissed.has(keyOf(text, hint)));
}

/** @param {Reveal} onPick */
export function hintList(onPick) {
  /** @type {Hint[]} */
  let hints = [];
  let { text, version } = NOTHING;
  const list = h("ul", { id: "hints" });
  const empty = h("p", { class: "aside" });
  const restore = quiet(
    say("閉じたヒントを戻す", "Bring back dismissed hints"),
    () => drafts.change({ dismissed: [] }),
    { id: "restore-hints" },
  );
  const legend = h(
    "p",
    { class: "aside" },
    h("mark", { class: "kugiri-word" }, say("黄色", "Yellow")),
    say("は、心に残る文によく出る言葉です。", " marks words that memorable lines often have."),
  );
  const kinds = quiet(say("種類を選ぶ", "Choose kinds"), chooseKinds, { id: "hint-kinds" });

  /** @param {Hint} hint */
  function drawItem({ kind, level, message, start, end }) {
    // Its offsets move with each keystroke, so the hint is looked up when it is needed.
    const now = () => hints[[...list.children].indexOf(item)];
    const dismiss = () => drafts.change({ dismissed: [...drafts.current.dismissed, keyOf(text, now())] });
    /** @type {HTMLElement} */
    const item = h(
      "li",
      { "data-level": level, "data-kind": kind },
      h(
        "button",
        { class: "row", onclick: () => onPick(version, now()) },
        h("b", {}, KINDS[kind] ?? kind),
        h("q", { lang: "ja" }, text.slice(start, end)),
        h("span", {}, message),
      ),
      quiet("×", dismiss, { "aria-label": say("このヒントを閉じる", "Dismiss this hint"), class: "quiet dismiss" }),
    );
    return item;
  }

  return {
    element: card(say("ヒント", "Hints"), h("div", { class: "corner" }, kinds), empty, list, restore, legend),

    /** @param {Analysis} analysis */
    draw(analysis) {
      ({ text, version } = analysis);
      hints = wantedHints(analysis);
      const items = hints.map((hint) => ({ key: `${hint.message}\n${text.slice(hint.start, hint.end)}`, hint }));
      reconcile(list, items, ({ hint }) => drawItem(hint));
      empty.hidden = hints.length > 0;
      setText(empty, whyNone(analysis));
      restore.hidden = !drafts.current.dismissed.length;
    },

    /** @param {number} caret */
    follow(caret) {
      hints.forEach(({ start, end }, index) =>
        list.children[index].classList.toggle("here", start <= caret && caret < end),
      );
    },
  };
}

/** @param {Analysis} analysis */
function whyNone({ text, version, hints }) {
  if (!text.trim()) return say("書き始めると、ここに出ます。", "They appear here as you write.");
  if (!version || version.stale) return WAITING;
  if (hints.length) return say("残りのヒントは、非表示にしてあります。", "The remaining hints are hidden.");
  return say("気になる所はありません。", "Nothing to point out.");
}

function chooseKinds() {
  const boxes = Object.entries(KINDS).map(([kind, label]) => {
    const box = h("input", { type: "checkbox", value: kind, checked: !preferences.value.muted.includes(kind) });
    box.addEventListener("change", () => {
      const others = preferences.value.muted.filter((each) => each !== kind);
      preferences.set({ muted: box.checked ? others : [...others, kind] });
    });
    return h("label", {}, box, label);
  });
  showDialog("kinds", say("表示するヒント", "Hints to show"), h("div", { class: "checks" }, ...boxes));
}
