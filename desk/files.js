// Drafts from files, and to them.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { extractText, Failure } from "./api.js";
import { notify, retract } from "./notices.js";
import { drafts, titleOf } from "./store/drafts.js";

/** @import { Draft } from "./store/drafts.js" */

/**
 * Makes a new draft of a file. The open one is never touched.
 * @param {File} file
 */
export async function openFile(file) {
  try {
    const text = await extractText(await file.arrayBuffer());
    // A textarea has only \n, and offsets must agree with it.
    drafts.create({ name: file.name.replace(/\.\w+$/, ""), text: text.replace(/\r\n?/g, "\n") });
    retract("file");
  } catch (error) {
    const unreadable = say("フォルダであるか、読み取りが許可されていません。", "It is a folder, or may not be read.");
    const cause = error instanceof Failure ? error.message : unreadable;
    const message = say(`「${file.name}」を開けません。${cause}`, `Cannot open ${file.name}. ${cause}`);
    notify("file", message, { problem: true });
  }
}

export async function openSample() {
  drafts.create({ name: say("見本：結婚式の祝辞", "Sample: a wedding speech"), text: await sample() });
}

const sample = async () => (await fetch("/desk/sample.txt")).text();

/** A file dropped anywhere is opened, where the browser would leave the page for it. */
export function acceptDrops() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) openFile(file);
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
