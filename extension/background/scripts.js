import { loadSettings } from "../common/settings.js";
import { DEFAULT_SITES, grantedPattern, hostOf, isPermitted } from "../common/sites.js";

const ID = "added-sites";
const js = ["/content/loader.js"];
const css = ["/content/page.css"];

/** Runs the content script on the added sites, in their open tabs too, and gives up those that are switched off. */
export async function syncScripts() {
  const { sites } = await loadSettings();
  for (const origin of (await chrome.permissions.getAll()).origins ?? []) {
    const host = hostOf(origin);
    if (host && sites[host] === false && !isPermitted(host)) await chrome.permissions.remove({ origins: [origin] });
  }
  const added = Object.keys(sites).filter((host) => sites[host] && !DEFAULT_SITES.has(host));
  const matches = (await Promise.all(added.map(grantedPattern))).filter((pattern) => pattern !== undefined);
  const [registered] = await chrome.scripting.getRegisteredContentScripts();
  if (String(registered?.matches ?? []) === String(matches)) return;
  await chrome.scripting.unregisterContentScripts();
  if (!matches.length) return;
  await chrome.scripting.registerContentScripts([{ id: ID, matches, js, css, runAt: "document_end" }]);
  // A second injection is harmless, since a module runs once. A tab may be closed or unloaded meanwhile.
  const tabs = await chrome.tabs.query({ url: matches });
  await Promise.allSettled(
    tabs.map(async ({ id }) => {
      const target = { tabId: Number(id) };
      await chrome.scripting.insertCSS({ target, files: css });
      await chrome.scripting.executeScript({ target, files: js, injectImmediately: true });
    }),
  );
}
