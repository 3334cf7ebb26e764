import { drawProblem } from "../common/ask.js";
import { saveSettings, switchSite } from "../common/settings.js";
import { h } from "../ui/dom.js";
import { drawPreview } from "../ui/preview.js";
import { bestSentence, drawHints, drawScore } from "../ui/score.js";
import { say } from "../ui/strings.js";

/** @import { Box, Notice } from "./box.js" */
/** @import { Proposal } from "./proposal.js" */

const HINTS_SHOWN = 3;
const TRIMMED = say(
  "文字数の上限に収まるよう、区切りを減らしました。",
  "Some marks were left out to stay within the limit.",
);

export const NOTICES = {
  applied: say("下書きを整えました。", "Applied."),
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

/**
 * What the badge opens into. Its controls are made once, so that they keep the keyboard's focus.
 * @param {() => Box | undefined} current
 */
export function createPanel(current) {
  const pill = (/** @type {string} */ name, /** @type {(box: Box) => unknown} */ act, label = "") => {
    const onclick = () => {
      const box = current();
      if (box) act(box);
    };
    return h("button", { class: "kugiri-button", [`data-kugiri-${name}`]: true, onclick }, label);
  };
  const link = (/** @type {string} */ name, /** @type {() => unknown} */ onclick, /** @type {string} */ label) =>
    h("button", { class: "link", [`data-kugiri-${name}`]: true, onclick }, label);

  const wrap = pill("wrap", (box) => box.toggleWrap());
  const scoring = pill("scoring", ({ settings }) => saveSettings({ score: !settings.score }), say("印象度", "Score"));
  const marking = pill(
    "marking",
    ({ settings }) => saveSettings({ highlights: !settings.highlights }),
    say("ハイライト", "Highlights"),
  );
  const [alerts, heading, preview, notes] = ["alerts", "heading", "preview", "notes"].map((name) =>
    h("div", { class: name }),
  );
  const result = h("div", { class: "result" }, heading, preview, notes);
  const switches = h("div", { class: "switches" }, wrap, scoring, marking);
  const links = h(
    "div",
    { class: "links" },
    link("options", () => chrome.runtime.sendMessage({ openOptions: true }), say("設定", "Options")),
    location.protocol.startsWith("http") &&
      link("off", () => switchSite(location.hostname, false), say("このサイトでは使わない", "Turn off on this site")),
  );
  const content = h("div", { class: "content" }, alerts, result, h("footer", {}, switches, links));
  /** @type {Map<Element, string>} */
  const drawn = new Map();

  /**
   * Draws a part anew only if what it shows has changed, since most keystrokes change little.
   * @param {Element} part
   * @param {unknown[]} shown
   * @param {() => (Node | string | false | null | undefined)[]} draw
   */
  function fill(part, shown, draw) {
    const key = JSON.stringify(shown);
    if (drawn.get(part) !== key) part.replaceChildren(...draw().flatMap((child) => child || []));
    drawn.set(part, key);
  }

  /** @param {Box} box */
  function draw(box) {
    const { notice, problem, proposal, settings } = box;
    fill(alerts, [problem, notice?.kind, notice?.proposal?.formatted], () => [
      problem && drawProblem(problem),
      notice && notice.kind !== "applied" && drawNotice(notice),
    ]);
    fill(wrap, [box.wrap.width], () => [say(`${box.wrap.width}字で折り返す`, `Wrap at ${box.wrap.width}`)]);
    switches.hidden = result.hidden = Boolean(problem);
    wrap.ariaPressed = String(box.wrap.on);
    scoring.ariaPressed = String(settings.score);
    marking.ariaPressed = String(settings.highlights);
    // A late preview is hidden and not removed, so that the panel keeps its size.
    result.classList.toggle("late", !proposal);
    if (!proposal) return;

    const { text, original, reply, changes, words, length } = proposal;
    fill(heading, [changes.length > 0, length], () => drawHeading(proposal));
    const focused = [...preview.querySelectorAll("ins")].findIndex((mark) => mark.matches(":focus"));
    fill(preview, [text, changes, words], () => [
      drawPreview(text, changes, { words, onToggle: (change) => current()?.toggle(change) }),
    ]);
    preview.querySelectorAll("ins")[focused]?.focus();

    const best = settings.score && bestSentence(reply);
    const highlights = settings.highlights && best ? reply.highlights.filter(({ end }) => end <= best.end) : [];
    const advice = reply.hints.filter(({ level }) => level === "advice").slice(0, HINTS_SHOWN);
    const trimmed = reply.length?.trimmed;
    fill(notes, [trimmed, best, best && original.slice(best.start, best.end), highlights, advice], () => [
      trimmed && h("p", { class: "aside" }, TRIMMED),
      best && drawScore(original, { sentences: [best], highlights }),
      drawHints(advice),
    ]);
  }

  return { element: h("div", { class: "panel", "data-kugiri-panel": true }, content), content, draw };
}

/** @param {Proposal} proposal */
function drawHeading({ changes, length }) {
  const caption = changes.length
    ? say("プレビュー（印を押すと外せます）", "Preview (click a mark to leave it out)")
    : say("プレビュー（変更はありません）", "Preview (nothing to change)");
  const count =
    length &&
    h(
      "span",
      {
        class: length.count > length.limit ? "count over" : "count",
        "data-kugiri-length": true,
        title: say("整えた後の文字数", "Length after formatting"),
      },
      `${length.count} / ${length.limit}`,
    );
  return [h("span", { class: "kugiri-caption" }, caption), count];
}

/** @param {Notice} notice */
function drawNotice({ kind, proposal }) {
  return h(
    "div",
    { class: "kugiri-problem", "data-kugiri-notice": kind },
    h("p", {}, NOTICES[kind]),
    proposal && drawCopy(proposal.formatted, say("整えた文をコピー", "Copy the formatted text")),
    proposal && kind === "damaged" && drawCopy(proposal.text, say("元の下書きをコピー", "Copy the original")),
  );
}

/**
 * @param {string} text
 * @param {string} label
 */
function drawCopy(text, label) {
  const button = h("button", { class: "kugiri-button", "data-kugiri-copy": true }, label);
  button.addEventListener("click", () => {
    // A page on plain HTTP, as a self-hosted one may be, has no `navigator.clipboard`.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("copy", fill, true);
    if (document.execCommand("copy")) button.textContent = say("コピーしました", "Copied");
    removeEventListener("copy", fill, true);
  });
  return button;
}
