// Says so whenever a draft is not safely stored.

import { say } from "/ui/strings.js";
import { saveDraft } from "../files.js";
import { notify, retract } from "../notices.js";
import { drafts, titleOf } from "./drafts.js";

export function watchStorage() {
  drafts.addEventListener("save", () => {
    if (!drafts.unsaved.length) return retract("storage");
    const message = say(
      "ブラウザの保存領域がいっぱいか使えないため、原稿を保存できていません。ファイルに保存するか、いらない原稿を削除してください。",
      "The browser's storage is full or turned off, so the draft is not saved. Save it to a file, or delete old drafts.",
    );
    const rescue = () => drafts.unsaved.forEach(saveDraft);
    notify("storage", message, { problem: true, action: [say("ファイルに保存", "Save to a file"), rescue] });
  });

  addEventListener("beforeunload", (event) => drafts.unsaved.length && event.preventDefault());

  drafts.addEventListener("fork", () => {
    const message = say(
      "別のタブでも同じ原稿が書き換えられました。どちらも失わないよう、このタブの内容は控えとして分けました。",
      "Another tab changed this draft too. So that neither is lost, this tab's version is now a copy.",
    );
    notify("tabs", message, { problem: true });
  });

  drafts.addEventListener("vanish", () => {
    const { key, current } = drafts;
    const message = say(
      `「${titleOf(current)}」は別のタブで削除されました。`,
      `Another tab deleted “${titleOf(current)}”.`,
    );
    const kept = new AbortController();
    const { signal } = kept;
    drafts.addEventListener("save", () => drafts.list().some((each) => each.key === key) && kept.abort(), { signal });
    notify(key, message, { problem: true, action: [say("残しておく", "Keep it"), drafts.keeper()], signal });
  });

  if (drafts.list().some(({ draft }) => typeof draft === "string")) {
    const message = say(
      "開けない原稿があります。新しい版の kugiri で保存されたか、壊れています。手を加えずに「原稿一覧」に残してあります。",
      "A draft cannot be opened: a newer kugiri saved it, or it is damaged. It is kept untouched under Drafts.",
    );
    notify("unreadable", message, { problem: true });
  }
}
