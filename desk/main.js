// The desk: a bar over one of two views, the draft and its reading script.

import { h } from "/ui/dom.js";
import { locale, say } from "/ui/strings.js";
import { copy } from "./clipboard.js";
import { button, choice, ignoreSecondClicks } from "./controls.js";
import { Field } from "./field.js";
import { acceptDrops, openFiles, saveDraft } from "./files.js";
import { showLibrary } from "./library.js";
import { notices, retract } from "./notices.js";
import { scriptView } from "./script/view.js";
import { drafts, titleOf } from "./store/drafts.js";
import { watchStorage } from "./store/warnings.js";
import { writingView } from "./write/view.js";

const writing = writingView();
const script = scriptView();

const name = h("input", {
  id: "name",
  "aria-label": say("原稿の名前", "The draft's name"),
  placeholder: say("無題の原稿", "Untitled draft"),
  autocomplete: "off",
});
new Field(name, "name");

const picker = h("input", {
  type: "file",
  accept: ".docx,.txt,.md",
  multiple: true,
  hidden: true,
  onchange: () => {
    openFiles(picker.files ?? []);
    picker.value = "";
  },
});

const views = choice(
  "view",
  say("表示", "View"),
  { write: say("書く", "Write"), script: say("読み上げ原稿", "Reading script") },
  "write",
  show,
);

/** @param {string} view */
function show(view) {
  for (const input of views.querySelectorAll("input")) input.checked = input.value === view;
  retract("applied");
  writing.hidden = view !== "write";
  script.show(view === "script");
}

function drawTitle() {
  const title = `${titleOf(drafts.current)} - kugiri`;
  if (document.title !== title) document.title = title;
  // Each tab comes back to its own draft after a reload.
  if (history.state !== drafts.key) history.replaceState(drafts.key, "");
}

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.isComposing) return;
  if (event.key === "s") saveDraft(drafts.current);
  else if (event.key === "p") (show("script"), script.print());
  else return;
  event.preventDefault();
});

document.documentElement.lang = locale;
document.body.append(
  h(
    "header",
    { id: "bar" },
    h(
      "div",
      {},
      h("img", { src: "/icons/icon.svg", alt: "kugiri", width: 26, height: 26 }),
      button(say("原稿一覧", "Drafts"), showLibrary, { id: "show-library" }),
      name,
    ),
    views,
    h(
      "div",
      {},
      h("a", { href: "/guide", target: "_blank", class: "aside" }, say("拡張機能", "Extension")),
      picker,
      button(say("ファイルを開く", "Open a file"), () => picker.click()),
      button(say("コピー", "Copy"), () => copy(drafts.current.text), { id: "copy" }),
      button(say("ファイルに保存", "Save to a file"), () => saveDraft(drafts.current), { id: "save" }),
    ),
  ),
  writing,
  script.element,
  notices,
);

for (const type of ["open", "change"]) drafts.addEventListener(type, drawTitle);
acceptDrops();
ignoreSecondClicks();
watchStorage();
drafts.open(history.state);
