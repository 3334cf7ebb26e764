// Retakes docs/images/desk.png and desk-script.png.

import { join } from "node:path";
import { Desk } from "./desk.js";
import { launch, ROOT, startDaemon, until } from "./harness.js";

const daemon = await startDaemon();
const browser = await launch("chromium", { defaultViewport: { width: 1280, height: 800 } });
try {
  const desk = await Desk.open(browser, daemon.url);
  const take = (/** @type {string} */ name) => desk.page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
  await desk.page.click("#sample");
  await until(() => desk.draft());
  await desk.settled();
  await desk.time();
  await desk.press("#moments button:nth-child(2)");
  await take("desk");
  await desk.choose("script");
  await desk.choose("vertical");
  await take("desk-script");
} finally {
  await Promise.all([browser.close(), daemon.stop()]);
}
