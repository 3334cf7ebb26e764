// What the popup, the options page and the welcome page share.

import { ask, drawProblem } from "../common/ask.js";
import { loadSettings, switchSite } from "../common/settings.js";
import { grantedPattern, isOn, isPermitted, patternsOf } from "../common/sites.js";
import { h } from "../ui/dom.js";
import { locale, say } from "../ui/strings.js";

/** @import { Settings } from "../common/settings.js" */

const CHECK_MS = 1500;

/**
 * Fills the page, or says why the settings cannot be used.
 * @param {string} title
 * @param {(settings: Settings) => Promise<Node[]> | Node[]} draw
 */
export async function drawPage(title, draw) {
  document.documentElement.lang = locale;
  document.title = title;
  const parts = await loadSettings().then(draw, ({ message }) => [h("section", { role: "alert" }, message)]);
  const heading = h("h1", {}, h("img", { src: "../icons/icon.svg", alt: "" }), title);
  document.body.append(h("main", {}, heading, ...parts));
}

/** Draws the state of the connection, and keeps it up to date. */
export function drawConnection() {
  const status = h("div", { role: "status" }, say("接続を確認しています…", "Checking the connection…"));
  const check = async () => {
    const answer = document.hidden ? undefined : await ask({ text: "" });
    const connected = h("strong", { class: "connected" }, say("kugiri に接続できました", "Connected to kugiri"));
    const drawn = answer && ("error" in answer ? drawProblem(answer.error) : connected);
    if (drawn && !drawn.isEqualNode(status.firstChild)) status.replaceChildren(drawn);
    setTimeout(check, CHECK_MS);
  };
  check();
  return status;
}

/**
 * Switches a site on, and says whether the browser lets us work there. Call it straight from a click.
 * @param {string} host
 */
export async function allowSite(host) {
  const granted = isPermitted(host) || (await chrome.permissions.request({ origins: patternsOf(host).slice(0, 1) }));
  if (granted) await switchSite(host, true);
  return granted;
}

/**
 * @param {string} host
 * @param {Settings} settings
 */
export async function drawSiteSwitch(host, settings) {
  const granted = await grantedPattern(host);
  const checked = isOn(host, settings) && (isPermitted(host) || granted !== undefined);
  const reach = granted?.includes("*.")
    ? say("サブドメインでも使います。", "Its subdomains too.")
    : say("サブドメインは、別に追加してください。", "A subdomain has to be added by itself.");
  const input = h("input", { type: "checkbox", role: "switch", checked, "data-site": host });
  input.addEventListener("change", async () => {
    if (input.checked) input.checked = await allowSite(host);
    else await switchSite(host, false);
  });
  return h(
    "label",
    { class: "row" },
    h("span", {}, host, checked && !isPermitted(host) && h("small", {}, reach)),
    input,
  );
}
