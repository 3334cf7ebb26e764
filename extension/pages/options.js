import { loadSettings, saveSettings } from "../common/settings.js";
import { DEFAULT_SITES } from "../common/sites.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/strings.js";
import { allowSite, drawConnection, drawPage, drawSiteSwitch } from "./parts.js";

/** @import { Settings } from "../common/settings.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const saved = h("div", { class: "saved", role: "status" });

/**
 * A labelled control that saves each valid change at once.
 * @template {Control} C
 * @param {keyof Settings} name
 * @param {[label: string, help?: string]} wording
 * @param {C} control
 * @param {(control: C) => unknown} valueOf
 */
function field(name, [label, help], control, valueOf) {
  control.name = name;
  // A list is saved as it is typed, or closing the tab would lose it. Half a number is not worth saving.
  control.addEventListener(control instanceof HTMLTextAreaElement ? "input" : "change", async () => {
    if (!control.reportValidity()) return;
    await saveSettings({ [name]: valueOf(control) });
    saved.replaceChildren(h("span", {}, say("保存しました", "Saved")));
  });
  return h("label", { class: "row" }, h("span", {}, label, help && h("small", {}, help)), control);
}

/** @param {Settings} settings */
function drawFields(settings) {
  /** @type {(name: "style" | "density", wording: [string, string?], choices: Record<string, string>) => Node} */
  const choice = (name, wording, choices) => {
    const options = Object.entries(choices).map(([value, label]) =>
      h("option", { value, selected: value === settings[name] }, label),
    );
    return field(name, wording, h("select", {}, ...options), ({ value }) => value);
  };
  /** @type {(name: "rewrite" | "score" | "highlights", wording: [string, string?]) => Node} */
  const toggle = (name, wording) =>
    field(name, wording, h("input", { type: "checkbox", role: "switch", checked: settings[name] }), (c) => c.checked);
  /** @type {(name: "width" | "port", wording: [string, string?], limits: object) => Node} */
  const number = (name, wording, limits) => {
    const input = h("input", { type: "number", min: 1, value: settings[name] ?? "", ...limits });
    return field(name, wording, input, ({ value }) => (value ? Number(value) : null));
  };

  const formatting = [
    choice("style", [say("文章の種類", "Style")], {
      post: say("投稿", "Post"),
      speech: say("スピーチ", "Speech"),
      article: say("記事", "Article"),
    }),
    choice("density", [say("読点の量", "Commas")], {
      fewer: say("少なめ", "Fewer"),
      normal: say("ふつう", "Normal"),
      more: say("多め", "More"),
    }),
    number(
      "width",
      say(
        ["1行の長さ", "全角の字数です。空欄なら、スピーチだけを20字で折り返します。"],
        ["Line width", "In full-width characters. Left empty, only a speech is wrapped, at 20."],
      ),
      { max: 1000, placeholder: say("自動", "Auto") },
    ),
    toggle(
      "rewrite",
      say(
        ["自分で入れた読点と改行も見直す", "オフなら、自分で入れたものは消えません。"],
        ["Decide my own commas and linefeeds anew", "While this is off, nothing of yours is removed."],
      ),
    ),
    field(
      "protectedWords",
      say(
        ["区切らない言葉", "名前や作品名などを、1行に1つずつ。"],
        ["Words never to split", "Names and titles, one to a line."],
      ),
      h("textarea", { rows: 3, lang: "ja" }, settings.protectedWords.join("\n")),
      ({ value }) => value.split("\n").flatMap((line) => line.trim() || []),
    ),
  ];
  const display = [
    toggle("score", [say("印象度を表示する", "Show the score")]),
    toggle("highlights", [say("心に残る言葉をハイライトする", "Highlight characteristic words")]),
  ];
  const port = number(
    "port",
    say(
      ["ポート番号", "kugiri 本体と同じ番号にします。標準は 19190 です。"],
      ["Port", "The one that kugiri listens on, 19190 by default."],
    ),
    { max: 65535, required: true },
  );
  return { formatting, display, port };
}

async function drawSites() {
  const list = h("div");
  const refresh = async () => {
    const settings = await loadSettings();
    const added = Object.keys(settings.sites).filter((host) => settings.sites[host]);
    const hosts = [...new Set([...DEFAULT_SITES.keys(), ...added])];
    list.replaceChildren(...(await Promise.all(hosts.map((host) => drawSiteSwitch(host, settings)))));
  };
  const label = say("追加するサイト", "A site to add");
  const input = h("input", { name: "site", required: true, placeholder: "note.com", "aria-label": label });
  input.addEventListener("input", () =>
    input.setCustomValidity(
      hostOf(input.value) ? "" : say("サイトのアドレスを入力してください。", "Enter a site's address."),
    ),
  );
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await allowSite(hostOf(input.value))) input.value = "";
    await refresh();
  };
  await refresh();
  return [
    list,
    h("form", { class: "row", onsubmit }, input, h("button", { class: "kugiri-button" }, say("追加", "Add"))),
  ];
}

/** @param {string} typed A host or a whole address. */
function hostOf(typed) {
  const address = `https://${typed.trim().replace(/^https?:\/\//, "")}`;
  const host = URL.canParse(address) ? new URL(address).hostname : "";
  return /^[\w.-]+$/.test(host) ? host : "";
}

await drawPage(say("kugiri の設定", "kugiri options"), async (settings) => {
  const { formatting, display, port } = drawFields(settings);
  return [
    h("section", {}, h("h2", {}, say("整え方", "Formatting")), ...formatting),
    h("section", {}, h("h2", {}, say("表示", "Display")), ...display),
    h("section", {}, h("h2", {}, say("使うサイト", "Sites")), ...(await drawSites())),
    h("section", {}, h("h2", {}, say("接続", "Connection")), port, drawConnection()),
    saved,
  ];
});
