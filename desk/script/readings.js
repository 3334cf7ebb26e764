// The readings to make sure of, and the writer's corrections.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { card, choice, quiet, showDialog } from "../controls.js";
import { lexicon } from "../store/shelves.js";

/** @import { Correction } from "../api.js" */
/** @import { Placed } from "./lines.js" */

const CONTEXT = 4; // characters on each side that tell one place from another

/**
 * @param {string} text
 * @param {Placed[]} pieces
 */
export function drawReadings(text, pieces) {
  const flagged = new Map(
    pieces.filter(({ check }) => check === "name" || check === "doubt").map((piece) => [piece.text, piece]),
  );
  const chips = [...flagged.values()].map((piece) =>
    h(
      "button",
      { class: "kugiri-button", lang: "ja", onclick: () => correct(text, piece) },
      piece.text,
      h("small", {}, piece.reading || "？"),
    ),
  );
  const advice = chips.length
    ? say(
        "名前などは、読みを確かめてください。ほかの語も、原稿の上でクリックすると直せます。",
        "Make sure of names and the like. Click any word in the script to correct it.",
      )
    : say(
        "確かめたい名前は残っていません。どの語も、原稿の上でクリックすると直せます。",
        "No name is left to check. Click any word in the script to correct it.",
      );
  const learned = lexicon.value.corrections.map((correction) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "row", lang: "ja" },
        h("small", {}, correction.before),
        correction.text,
        h("small", {}, correction.after),
        `：${correction.reading}`,
      ),
      quiet("×", () => lexicon.set({ corrections: others(correction) }), {
        "aria-label": say("この読みを消す", "Forget this reading"),
      }),
    ),
  );
  return [
    card(
      say("読みの確認", "Readings to check"),
      h(
        "div",
        { class: "corner" },
        quiet(say("語を登録", "Add a word"), () => correct(text)),
      ),
      h("p", { class: "aside" }, advice),
      h("div", { id: "flagged", class: "buttons" }, ...chips),
    ),
    ...(learned.length
      ? [card(say("覚えた読み", "Remembered readings"), h("ul", { id: "learned", class: "rows" }, ...learned))]
      : []),
  ];
}

/** @param {Correction} correction */
function others({ text, before, after }) {
  return lexicon.value.corrections.filter(
    (each) => each.text !== text || each.before !== before || each.after !== after,
  );
}

/**
 * The words around a piece, within its sentence and without commas, as the daemon compares them.
 * @param {string} text
 * @param {Placed} piece
 */
function placeOf(text, { start, text: { length } }) {
  const bare = (/** @type {string | undefined} */ part = "") => [...part.replace(/[、，､]/g, "")];
  return {
    before: bare(
      text
        .slice(0, start)
        .split(/[。\n]/)
        .at(-1),
    )
      .slice(-CONTEXT)
      .join(""),
    after: bare(text.slice(start + length).split(/[。\n]/)[0])
      .slice(0, CONTEXT)
      .join(""),
  };
}

/**
 * Whether the same word is likely to be read otherwise elsewhere, as 方, 1日 and 今日 are.
 * @param {Placed} piece
 */
function variesByPlace({ text, reading, check }) {
  if (check === "name" || check === "own" || !reading || /^[A-Z]/.test(text)) return false;
  return check === "doubt" || text.length === 1 || /^[\p{N}一]/u.test(text);
}

/**
 * Asks for a word's reading, and remembers it.
 * @param {string} text
 * @param {Placed} [piece]
 */
export function correct(text, piece) {
  const word = h("input", {
    name: "word",
    lang: "ja",
    value: piece?.text,
    required: true,
    readonly: !!piece,
    autocomplete: "off",
  });
  const reading = h("input", {
    name: "reading",
    lang: "ja",
    value: piece?.reading ?? "",
    required: true,
    autocomplete: "off",
    pattern: "[ぁ-ゖァ-ヺーゝゞｦ-ﾟ・\\s]*[ぁ-ゖァ-ヺｦ-ﾝ][ぁ-ゖァ-ヺーゝゞｦ-ﾟ・\\s]*",
    title: say("ひらがなかカタカナで入力してください。", "Use hiragana or katakana."),
  });
  const place = piece && placeOf(text, piece);
  const placed =
    piece && place && others({ text: piece.text, reading: "", ...place }).length < lexicon.value.corrections.length;
  const local = piece && (placed || variesByPlace(piece));
  const scopes = { everywhere: say("この語はいつも", "Wherever it appears"), here: say("ここだけ", "Only here") };

  /** @param {SubmitEvent} event */
  function remember(event) {
    event.preventDefault();
    const here = place && new FormData(form).get("scope") === "here";
    const correction = {
      text: word.value.trim(),
      reading: reading.value.trim(),
      ...(here ? place : { before: "", after: "" }),
    };
    // One for this very place would outrank the new one.
    const outranking = others({ ...correction, ...place });
    lexicon.set({ corrections: [...others(correction).filter((each) => outranking.includes(each)), correction] });
    dialog.close();
  }

  const form = h(
    "form",
    { onsubmit: remember },
    h("label", { class: "setting" }, h("span", {}, say("語", "Word")), word),
    h("label", { class: "setting" }, h("span", {}, say("読み", "Reading")), reading),
    piece && choice("scope", say("範囲", "Where"), scopes, local ? "here" : "everywhere"),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "kugiri-button kugiri-primary" }, say("この読みで覚える", "Remember this reading")),
    ),
  );
  const dialog = showDialog("correct", say("読みを確かめる", "Check the reading"), form);
  (piece ? reading : word).focus();
  reading.select();
}
