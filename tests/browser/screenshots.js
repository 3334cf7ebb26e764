// Retakes docs/images/compose.png. Given a folder, it takes every state of the extension there too, for a look.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { LONG, SAYING } from "./drafts.js";
import { ROOT, startDaemon } from "./harness.js";
import { Rig, SITES, Tab } from "./rig.js";

/** @import { Page } from "puppeteer-core" */

const POST = `久しぶりに恩師と話して気づいたのですが焦っている日ほど足元が見えなくなりますね。${SAYING}`;
const folder = process.argv[2];

const daemon = await startDaemon();
const rig = await Rig.start("chromium", daemon.port);
try {
  const tab = await rig.open(SITES.draft);
  await tab.page.setViewport({ width: 1000, height: 460, deviceScaleFactor: 2 });
  await tab.compose("draft", POST);
  await tab.setPanel(true);
  await tab.preview();
  await tab.page.mouse.move(0, 0);
  await mkdir(join(ROOT, "docs/images"), { recursive: true });
  await tab.page.screenshot({ path: join(ROOT, "docs/images/compose.png") });
  if (folder) await takeEveryState(tab);
} finally {
  await rig.browser.close();
  await daemon.stop();
}

/** @param {Tab} tab */
async function takeEveryState(tab) {
  await mkdir(folder, { recursive: true });
  await tab.setPanel(false);
  await take(tab.page, "badge");
  await tab.setPanel(true);
  await tab.click("[data-kugiri-wrap]");
  await tab.click(".kugiri-edit");
  await tab.find(".kugiri-refused");
  await take(tab.page, "refused");
  await tab.apply();
  await take(tab.page, "applied");

  await tab.compose("draft", `母、から電話がありました。${POST}${LONG}。${LONG}。`);
  await tab.find("[data-kugiri-fix]");
  await take(tab.page, "thread");

  await tab.compose("vue", LONG);
  await tab.page.$eval("textarea", (box) => (box.maxLength = box.value.length));
  await tab.apply();
  await take(tab.page, "failed");

  const welcome = new Tab(rig.welcome);
  await welcome.page.bringToFront();
  await welcome.page.click("textarea");
  await welcome.find("[data-kugiri-apply]");
  await take(welcome.page, "welcome");
  await take(await rig.openOwn("options"), "options");

  await daemon.stop();
  const popup = await rig.openOwn("popup");
  await popup.waitForSelector("[data-kugiri-problem]");
  await take(popup, "popup");
  await tab.page.bringToFront();
  await tab.compose("draft", POST);
  await tab.find("[data-kugiri-problem]");
  await take(tab.page, "down");
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function take(page, name) {
  for (const [scheme, width] of /** @type {const} */ ([
    ["dark", 360],
    ["light", 1100],
  ])) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await page.setViewport({ width, height: 700 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.screenshot({ path: join(folder, `${name}-${scheme}.png`), fullPage: name === "options" });
  }
}
