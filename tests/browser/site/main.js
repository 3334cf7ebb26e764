// A stand-in for a social site: it mounts compose boxes without a page load, and keeps what is posted.

import { DIALOGS, showPhoto } from "./dialogs.js";
import { EDITORS } from "./editors.js";

/** @import { Mounted, Run } from "./editors.js" */

/** @type {Record<string, string>} The sites whose composer is a dialog. `?dialog=` puts it in one anywhere. */
const DIALOG_ON = { "bsky.app": "aria", "www.threads.com": "aria", "misskey.io": "inert" };

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const site = {
  /** @type {Mounted[]} */
  boxes: [],
  /** @type {string[]} */
  posted: [],
  /** How often the dialog was closed, which on a real site is the end of the draft. */
  closed: 0,

  /**
   * Replaces the boxes with a new one for each draft.
   * @param {keyof typeof EDITORS} editor
   * @param {Run[][][]} drafts
   */
  mount(editor, drafts) {
    find("#boxes").replaceChildren();
    this.posted = [];
    this.boxes = drafts.map((lines) =>
      EDITORS[editor](find("#boxes").appendChild(document.createElement("div")), lines),
    );
  },
};

function post() {
  site.posted.push(...site.boxes.map((box) => box.model()));
  for (const box of site.boxes) box.clear();
}

function close() {
  site.closed++;
  site.mount("plain", []);
}

find("#post").addEventListener("click", post);
find("#photo").addEventListener("click", showPhoto);
find("#composer").addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    post();
  },
  true,
);
DIALOGS[new URLSearchParams(location.search).get("dialog") ?? DIALOG_ON[location.hostname]]?.(find("main"), close);
Object.assign(window, { site });
