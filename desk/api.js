import { locale, say } from "/ui/strings.js";
import { exchange } from "./socket.js";
import { drafts } from "./store/drafts.js";
import { report } from "./trouble.js";

/** @import { Reply } from "/ui/types.js" */

/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {string | null} reading Empty if unknown; null for kana and marks.
 * @property {number} morae
 * @property {"" | "name" | "doubt" | "own" | "ruby" | "markup"} check
 */
/** @typedef {{text: string, reading: string, before: string, after: string, scope?: "word" | "name"}} Correction */

/** @type {Record<string, string>} What each of the daemon's error codes means to a writer. */
const CAUSES = {
  paused: say(
    "kugiri は一時停止中です。トレイのアイコンから再開できます。",
    "kugiri is paused. Resume it from its icon in the tray.",
  ),
  too_large: say(
    "大きすぎます。20万字までに分けるか、ファイルなら写真などを除いて保存し直してください。",
    "It is too large. Divide it into parts of up to 200,000 characters, or save the file without its pictures.",
  ),
  empty: say("ファイルに文字がありません。", "The file has no text."),
  unknown_encoding: say(
    "テキストファイルではないか、文字コードを判別できません。UTF-8 で保存し直してください。",
    "It is not text, or its encoding is unknown. Save it again as UTF-8.",
  ),
  unsupported_format: say(
    "この形式は読み込めません。PDF、.rtf、.doc やパスワード付きのファイルは、パスワードなしの .docx か .txt で保存し直してください。",
    "Its format cannot be read. Save a PDF, .rtf, .doc or password-protected file again as a plain .docx or .txt.",
  ),
  damaged_file: say("ファイルが壊れています。", "The file is damaged."),
};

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
  if (!reply.error) return (report(""), reply);
  const { code, message } = reply.error;
  const cause = CAUSES[code] ?? say(`kugiri が処理できませんでした（${message}）`, message);
  throw new Failure(cause, code === "paused");
}

/**
 * @param {string} path
 * @param {BodyInit} body
 */
const post = (path, body) => checked(fetch(path, { method: "POST", body }).then((response) => response.json()));

/**
 * Only ever inserts, whatever the settings say for other front ends.
 * @param {string} text
 * @param {{commas?: boolean, linefeeds?: boolean, stops?: boolean, width?: number}} marks
 * @returns {Promise<Reply>}
 */
export function analyze(text, marks) {
  const fixed = { style: "speech", rewrite: false, network: null, occasion: drafts.current.occasion || null, locale };
  const options = { commas: false, linefeeds: false, stops: false, ...marks, ...fixed };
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
 * @returns {Promise<{text: string, unread: string[]}>} `unread` has a code for each kind of thing that the text lacks.
 */
export const extractText = (file) => post("/desk/open", file);

/** @returns {Promise<string>} */
export const sampleText = () => checked(fetch("/desk/sample.txt").then((response) => response.text()));
