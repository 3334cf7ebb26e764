import { h } from "../ui/dom.js";
import { say } from "../ui/strings.js";
import { drawConnection, drawPage, drawSiteSwitch } from "./parts.js";

await drawPage("kugiri", async (settings) => {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const host = tab?.url?.startsWith("http") && new URL(tab.url).hostname;
  return [
    h(
      "section",
      {},
      h("h2", {}, say("このサイトで使う", "Use on this site")),
      host ? await drawSiteSwitch(host, settings) : say("このページでは使えません。", "It cannot work on this page."),
    ),
    h("section", {}, drawConnection()),
    h("button", { class: "kugiri-button", onclick: () => chrome.runtime.openOptionsPage() }, say("設定", "Options")),
  ];
});
