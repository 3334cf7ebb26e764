import { locale, say } from "/ui/strings.js";
import { exchange } from "./socket.js";

/** @import { Reply } from "/ui/types.js" */

/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {string | null} reading Empty if unknown; null for kana and marks.
 * @property {number} morae
 * @property {"" | "name" | "doubt" | "own"} check
 */
/** @typedef {{text: string, reading: string, before: string, after: string}} Correction */

// The daemon names its causes in English.
/** @type {[RegExp, string][]} */
const IN_JAPANESE = [
  [/paused/, "kugiri は一時停止中です。トレイのアイコンから再開できます。"],
  [/characters/, "原稿が長すぎます。20万字までに分けてください。"],
  [/too large/, "ファイルが大きすぎます。写真などを除いて保存し直してください。"],
  [/no text/, "ファイルに文字がありません。"],
  [/PDF/, "PDF は読み込めません。Word（.docx）かテキスト（.txt）で保存し直してください。"],
  [/rich text/, "リッチテキスト（.rtf）は読み込めません。.docx か .txt で保存し直してください。"],
  [/password/, "古い形式（.doc）か、パスワード付きのファイルです。パスワードなしの .docx で保存し直してください。"],
  [/damaged/, "ファイルが壊れているか、Word 文書（.docx）ではありません。"],
  [/binary|not valid/, "テキストファイルではないか、文字コードを判別できません。UTF-8 で保存し直してください。"],
];

/** An error whose message is for the writer. `passing` says that trying again later may work. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {boolean} passing
   */
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

/**
 * The reply, unless it is an error or never comes.
 * @param {Promise<any>} pending
 */
async function checked(pending) {
  const reply = await pending.catch(() => {
    const message = say(
      "kugiri につながりません。起動しているか確かめてください。原稿はこのまま書き続けられます。",
      "kugiri does not answer. Check that it is running. You can keep writing meanwhile.",
    );
    throw new Failure(message, true);
  });
  if (!reply.error) return reply;
  const { code, message } = reply.error;
  const japanese = IN_JAPANESE.find(([cause]) => cause.test(message))?.[1];
  throw new Failure(say(japanese ?? message, message), code === "paused");
}

/**
 * @param {string} path
 * @param {BodyInit} body
 */
const post = (path, body) => checked(fetch(path, { method: "POST", body }).then((response) => response.json()));

/**
 * Only ever inserts, whatever the settings say for other front ends.
 * @param {string} text
 * @param {{commas?: boolean, linefeeds?: boolean, width?: number}} marks
 * @returns {Promise<Reply>}
 */
export function analyze(text, marks) {
  const fixed = { style: "speech", rewrite: false, network: null, locale };
  const options = { commas: false, linefeeds: false, ...marks, ...fixed };
  // Half an emoji is no JSON. Its replacement is as long, so offsets hold.
  return checked(exchange({ text: text.toWellFormed(), options }));
}

/**
 * @param {string[]} sentences
 * @param {Correction[]} corrections
 * @returns {Promise<Piece[][]>}
 */
export async function readings(sentences, corrections) {
  const wellFormed = (/** @type {string} */ _, /** @type {any} */ value) => value.toWellFormed?.() ?? value;
  return (await post("/desk/readings", JSON.stringify({ sentences, corrections }, wellFormed))).sentences;
}

/**
 * @param {ArrayBuffer} file
 * @returns {Promise<string>}
 */
export async function extractText(file) {
  return (await post("/desk/open", file)).text;
}

/** @returns {Promise<string>} */
export const sampleText = () => checked(fetch("/desk/sample.txt").then((response) => response.text()));
