import { watchSettings } from "../common/settings.js";
import { attend } from "../content/attend.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/strings.js";
import { drawConnection, drawPage } from "./parts.js";

const SAMPLE =
  "今日は朝から雨が降っていたので家で本を読んでいたのですが昔の友人から久しぶりに電話があってつい長話をしてしまいました。人生で大切なのは速さではなく向かう方向だ。";

const step = (/** @type {string} */ title, /** @type {(Node | string)[]} */ ...parts) =>
  h("section", {}, h("h2", {}, title), ...parts);

await drawPage(say("kugiri へようこそ", "Welcome to kugiri"), () => [
  h(
    "p",
    {},
    say(
      "日本語の下書きに読点と改行を提案し、心に残る言葉を示します。文章がこのパソコンの外に出ることはありません。",
      "It suggests commas and linefeeds for Japanese drafts, and marks memorable words. Your text never leaves this computer.",
    ),
  ),
  step(say("1. 接続を確かめる", "1. Check the connection"), drawConnection()),
  step(
    say("2. 試してみる", "2. Try it"),
    h(
      "p",
      {},
      say(
        "下の欄をクリックすると、そばに小さなバッジが出ます。バッジを押すとプレビューが開き、「整える」を押すと下書きに反映されます。",
        "Click in the box, and a small badge appears beside it. The badge opens the preview; Apply puts it into the draft.",
      ),
    ),
    h("textarea", { rows: 5, lang: "ja", "aria-label": say("試し書き", "A draft to try") }, SAMPLE),
  ),
  step(
    say("3. いつもの場所で書く", "3. Write where you always do"),
    h(
      "p",
      {},
      say(
        "X、Bluesky、Threads、mastodon.social、misskey.io ではそのまま使えます（開いていたタブは再読み込みしてください）。ほかのサイトでは、ツールバーの kugiri ボタンからオンにできます。",
        "It is on for X, Bluesky, Threads, mastodon.social and misskey.io (reload any tab that is already open). On any other site, switch it on from kugiri's toolbar button.",
      ),
    ),
    h("a", { href: "options.html" }, say("設定を開く", "Open the options")),
  ),
]);
attend(watchSettings);
