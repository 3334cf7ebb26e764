// Drafts from files, and to them.

import { h } from "/ui/dom.js";
import { locale, say } from "/ui/strings.js";
import { extractText, Failure, sampleText } from "./api.js";
import { notify, retract } from "./notices.js";
import { drafts, titleOf } from "./store/drafts.js";

/** @import { Draft } from "./store/drafts.js" */
/** @import { Version } from "./store/version.js" */

/** @type {Record<string, string>} */
const UNREAD = {
  image: say("画像", "images"),
  chart: say("グラフや図表", "charts"),
  object: say("埋め込みオブジェクト", "embedded objects"),
  footnotes: say("脚注", "footnotes"),
  comments: say("コメント", "comments"),
  headers: say("ヘッダーやフッター", "headers and footers"),
  symbol: say("特殊な記号", "special symbols"),
};

/**
 * Makes a new draft of each file, and opens the first. The open draft is never touched.
 * @param {Iterable<File>} files
 */
export async function openFiles(files) {
  const { version } = drafts;
  const keys = await Promise.all([...files].map(addFile));
  const key = keys.find(Boolean);
  if (key) openUnlessBusy(key, version);
}

/** @param {File} file */
async function addFile(file) {
  const topic = `file ${file.name}`;
  retract(topic);
  try {
    const { text, unread } = await extractText(await file.arrayBuffer());
    if (unread.length) notify(topic, whatIsMissing(file.name, unread), { problem: true });
    // A textarea has only \n, and offsets must agree with it.
    return drafts.add({ name: file.name.replace(/\.\w+$/, ""), text: text.replace(/\r\n?/g, "\n") });
  } catch (error) {
    const unreadable = say("フォルダであるか、読み取りが許可されていません。", "It is a folder, or may not be read.");
    const cause = error instanceof Failure ? error.message : unreadable;
    const message = say(`「${file.name}」を開けません。${cause}`, `Cannot open ${file.name}. ${cause}`);
    notify(topic, message, { problem: true });
  }
}

/**
 * @param {string} name
 * @param {string[]} unread
 */
function whatIsMissing(name, unread) {
  const names = new Set(unread.map((code) => UNREAD[code] ?? say("そのほかの部分", "other parts")));
  const list = new Intl.ListFormat(locale).format(names);
  return say(
    `「${name}」の${list}は読み込めませんでした。必要な言葉が抜けていないか、元のファイルと見比べてください。`,
    `The ${list} in ${name} could not be read. Check against the file that no words are missing.`,
  );
}

export async function openSample() {
  const { version } = drafts;
  try {
    const text = await sampleText();
    const name = say("見本：結婚式の祝辞", "Sample: a wedding speech");
    openUnlessBusy(drafts.add({ name, text, occasion: "wedding" }), version);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    notify("sample", error.message);
  }
}

/**
 * A writer who has gone on typing while a draft loaded would type the next words into it.
 * @param {string} key
 * @param {Version} version The one on the screen when the draft was asked for.
 */
function openUnlessBusy(key, version) {
  if (!version.stale) return drafts.open(key);
  const message = say("読み込んだ原稿を「原稿一覧」に加えました。", "The new draft is under Drafts.");
  notify("added", message, { action: [say("開く", "Open it"), () => (retract("added"), drafts.open(key))] });
}

/** A file dropped anywhere is opened, where the browser would leave the page for it. */
export function acceptDrops() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFiles(event.dataTransfer?.files ?? []);
  });
}

/** @param {Draft} draft */
export const saveDraft = (draft) => download(`${titleOf(draft)}.txt`, draft.text);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
