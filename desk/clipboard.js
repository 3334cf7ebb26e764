import { say } from "/ui/strings.js";
import { notify } from "./notices.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("copy", say("コピーしました。", "Copied."));
  } catch {
    notify("copy", say("ブラウザがコピーを許可しませんでした。", "The browser did not allow copying."), {
      problem: true,
    });
  }
}
