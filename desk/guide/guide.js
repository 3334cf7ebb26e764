// How to load the extension from its folder, step by step.

import { h } from "/ui/dom.js";
import { locale, say } from "/ui/strings.js";
import { copy } from "../clipboard.js";
import { button, choice } from "../controls.js";
import { notices } from "../notices.js";
import { drawAddress, drawChooser, drawExtensions, drawLoaded, drawPort } from "./drawings.js";

/** @type {Record<string, {address: string, mode?: string, load: string, takes: "folder" | "manifest"}>} */
const BROWSERS = {
  Chrome: {
    address: "chrome://extensions",
    mode: say("デベロッパー モード", "Developer mode"),
    load: say("パッケージ化されていない拡張機能を読み込む", "Load unpacked"),
    takes: "folder",
  },
  Edge: {
    address: "edge://extensions",
    mode: say("開発者モード", "Developer mode"),
    load: say("展開して読み込み", "Load unpacked"),
    takes: "folder",
  },
  Firefox: {
    address: "about:debugging#/runtime/this-firefox",
    load: say("一時的なアドオンを読み込む…", "Load Temporary Add-on…"),
    takes: "manifest",
  },
};

const USUAL_PORT = "19190";
const port = location.port || "80";

/** @type {Record<"folder" | "manifest", string>} */
const paths = await (await fetch("/desk/extension")).json();

/** @param {string} text */
const copyable = (text) =>
  h(
    "div",
    { class: "copyable" },
    h("code", {}, text),
    button(say("コピー", "Copy"), () => copy(text)),
  );

/** @param {string} text */
const p = (text) => h("p", {}, text);

/**
 * @param {string} title
 * @param {Node} drawing
 * @param {...(Node | false)} words
 */
const step = (title, drawing, ...words) => h("li", {}, h("div", {}, h("h2", {}, title), ...words), drawing);

function howToPaste() {
  const system = navigator.userAgent;
  if (system.includes("Windows"))
    return say("開いた画面の下の入力欄に貼り付けます。", "Paste it into the box at the foot of the dialog.");
  const keys = system.includes("Mac") ? "⌘ + Shift + G" : "Ctrl + L";
  return say(`開いた画面で ${keys} を押すと、貼り付けられます。`, `Press ${keys} in the dialog to paste it.`);
}

/** @param {string} name */
function drawSteps(name) {
  const browser = BROWSERS[name];
  const { address, mode, load, takes } = browser;
  const steps = [
    step(
      say("拡張機能のページを開く", "Open the extensions page"),
      drawAddress(address),
      p(
        say(
          "新しいタブを開き、アドレス欄にこれを貼り付けて Enter を押します。",
          "Open a new tab, paste this into the address bar, and press Enter.",
        ),
      ),
      copyable(address),
    ),
    mode &&
      step(
        say(`「${mode}」をオンにする`, `Turn on “${mode}”`),
        drawExtensions(browser, "mode"),
        p(
          say(
            "ストアを通さずに拡張機能を入れるためのスイッチです。",
            "This switch lets you add an extension without the store.",
          ),
        ),
      ),
    step(
      say(`「${load}」を押す`, `Click “${load}”`),
      drawExtensions(browser, "load"),
      p(say("場所を選ぶ画面が開きます。", "A dialog asks where it is.")),
    ),
    step(
      takes === "folder"
        ? say("このフォルダを選ぶ", "Choose this folder")
        : say("このファイルを選ぶ", "Choose this file"),
      drawChooser(paths[takes]),
      copyable(paths[takes]),
      p(howToPaste()),
    ),
    port !== USUAL_PORT &&
      step(
        say("ポート番号を合わせる", "Set the port"),
        drawPort(port),
        p(
          say(
            `この kugiri は、標準とは違うポート ${port} で動いています。拡張機能の「設定」を開き、「ポート番号」にこの番号を入れてください。`,
            `This kugiri listens on port ${port}, which is not the usual one. Open the extension's options, and enter it under “Port”.`,
          ),
        ),
        copyable(port),
      ),
    step(
      say("できあがり", "Done"),
      drawLoaded(),
      p(
        say(
          "「kugiri へようこそ」のページが開き、その場で試せます。X や Bluesky のタブを開いていたら、再読み込みしてください。",
          "A welcome page opens, with a box to try it in. Reload any X or Bluesky tab that was already open.",
        ),
      ),
      h(
        "p",
        { class: "aside" },
        mode
          ? say("このフォルダの場所が変わったときは、読み込み直してください。", "If this folder moves, load it again.")
          : say(
              "Firefox は、終了するとこの拡張機能を外します。次に起動したら、もう一度読み込んでください。",
              "Firefox drops the extension when it quits. Load it again after a restart.",
            ),
      ),
    ),
  ];
  list.replaceChildren(...steps.filter((each) => each instanceof Node));
}

const list = h("ol");
const own = navigator.userAgent.includes("Firefox")
  ? "Firefox"
  : navigator.userAgent.includes("Edg/")
    ? "Edge"
    : "Chrome";
const title = say("ブラウザに kugiri を入れる", "Add kugiri to your browser");
document.documentElement.lang = locale;
document.title = title;
document.body.append(
  h(
    "main",
    { id: "guide" },
    h("h1", {}, h("img", { src: "/icons/icon.svg", alt: "", width: 36, height: 36 }), title),
    h(
      "p",
      {},
      say(
        "kugiri は起動しています。拡張機能を入れると、X や Bluesky の投稿欄でそのまま使えます。文章がこのパソコンの外に出ることはありません。スピーチを書くだけなら拡張機能はいりません。",
        "kugiri is running. With the extension it works in the compose boxes of X, Bluesky and others, and your text never leaves this computer. A speech needs no extension: ",
      ),
      h("a", { href: "/" }, say("デスクを開く", "open the desk")),
    ),
    choice(
      "browser",
      say("ブラウザ", "Browser"),
      Object.fromEntries(Object.keys(BROWSERS).map((name) => [name, name])),
      own,
      drawSteps,
    ),
    list,
  ),
  notices,
);
drawSteps(own);
