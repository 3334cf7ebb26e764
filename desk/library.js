// The list of drafts.

import { h } from "/ui/dom.js";
import { locale, say } from "/ui/strings.js";
import { button, quiet, showDialog } from "./controls.js";
import { download, openSample } from "./files.js";
import { drafts, titleOf } from "./store/drafts.js";
import { read } from "./store/records.js";
import { size } from "./timing.js";

/** @import { Draft } from "./store/drafts.js" */

const WHEN = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const FAULTS = {
  newer: say(
    "新しい版の kugiri で保存された原稿です。更新すると開けます。",
    "Saved by a newer kugiri. Update to open it.",
  ),
  damaged: say("壊れていて開けない原稿です。", "This draft is damaged."),
};

export function showLibrary() {
  const list = h("ul", { class: "rows" });
  const leave = (/** @type {() => unknown} */ act) => () => (dialog.close(), act());
  const dialog = showDialog(
    "library",
    say("原稿一覧", "Drafts"),
    list,
    h(
      "p",
      { class: "aside" },
      say(
        "原稿は、このブラウザの中だけに自動で保存されます。閲覧データを消すと原稿も消えるので、大切なものはファイルにも保存してください。",
        "Drafts are saved as you type, in this browser only. Clearing its site data clears them, so save those that matter to files too.",
      ),
    ),
    h(
      "div",
      { class: "actions" },
      button(say("見本を開く", "Open a sample"), leave(openSample)),
      button(
        say("新しい原稿", "New draft"),
        leave(() => drafts.create()),
        { id: "new-draft", primary: true },
      ),
    ),
  );

  /**
   * @param {string} key
   * @param {Draft} draft
   */
  function row(key, draft) {
    const title = titleOf(draft);
    const remove = () => {
      if (!confirm(say(`「${title}」を削除しますか？元には戻せません。`, `Delete “${title}” for good?`))) return;
      drafts.remove(key);
      draw();
    };
    return h(
      "li",
      { "aria-current": key === drafts.key && "true" },
      h(
        "button",
        { class: "row", onclick: leave(() => drafts.open(key)) },
        h("b", {}, title),
        h("small", {}, `${WHEN.format(draft.changed)} · ${size(draft.text)}`),
      ),
      quiet(say("削除", "Delete"), remove),
    );
  }

  /**
   * @param {string} key
   * @param {keyof FAULTS} fault
   */
  function unreadable(key, fault) {
    const rescue = quiet(say("そのまま書き出す", "Export as it is"), () => download(`${key}.json`, read(key) ?? ""));
    return h("li", {}, h("small", { class: "row" }, FAULTS[fault]), rescue);
  }

  function draw() {
    const rows = drafts
      .list()
      .map(({ key, draft }) => (typeof draft === "string" ? unreadable(key, draft) : row(key, draft)));
    list.replaceChildren(...rows);
  }

  addEventListener("storage", draw);
  dialog.addEventListener("close", () => removeEventListener("storage", draw));
  draw();
}
