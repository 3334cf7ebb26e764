// A stand-in for a social site: it mounts compose boxes without a page load, and counts what is posted.

import { EDITORS } from "./editors.js";

/** @import { Mounted, Run } from "./editors.js" */

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const site = {
  /** @type {Mounted[]} */
  boxes: [],
  posts: 0,

  /**
   * Replaces the boxes with a new one for each draft.
   * @param {keyof typeof EDITORS} editor
   * @param {Run[][][]} drafts
   */
  mount(editor, drafts) {
    find("#boxes").replaceChildren();
    this.boxes = drafts.map((lines) =>
      EDITORS[editor](find("#boxes").appendChild(document.createElement("div")), lines),
    );
  },
};

find("#post").addEventListener("click", () => site.posts++);
addEventListener("keydown", ({ key, ctrlKey }) => key === "Enter" && ctrlKey && site.posts++);
Object.assign(window, { site });
