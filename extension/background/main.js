import { loadSettings, switchSite } from "../common/settings.js";
import { hostOf } from "../common/sites.js";
import { analyze } from "./daemon.js";
import { syncScripts } from "./scripts.js";

/** Kept, to spare each keystroke a read from storage. */
let settings = loadSettings();

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  if (message.openOptions) return void chrome.runtime.openOptionsPage();
  // A tab attends to one box at a time, so its newer request replaces its older one.
  const draft = sender.tab && message.analyze.text ? `tab-${sender.tab.id}` : undefined;
  settings
    .then(({ port }) => analyze(port, { ...message.analyze, draft }))
    .catch(() => ({ error: { code: "old_extension" } }))
    .then(respond);
  return true;
});

const sync = () => navigator.locks.request("scripts", syncScripts);
chrome.storage.onChanged.addListener(({ sites }) => {
  settings = loadSettings();
  if (sites) sync();
});
// The browser's permission prompt closes the popup that asked, so the answer is taken up here.
chrome.permissions.onAdded.addListener(async ({ origins = [] }) => {
  for (const host of origins.map(hostOf)) if (host) await switchSite(host, true);
  await sync();
});
chrome.permissions.onRemoved.addListener(sync);

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") chrome.tabs.create({ url: "/pages/welcome.html" });
  else sync();
});
