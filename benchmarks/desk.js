// From a keystroke to the frame that shows the daemon's answer to it, in a speech of 10,000 characters.
// Run `node benchmarks/desk.js [chromium | firefox]`. It fails if the 95th percentile is over 50 ms.

import { setTimeout as sleep } from "node:timers/promises";
import { Desk, SPEECH } from "../tests/browser/desk.js";
import { launch, startDaemon } from "../tests/browser/harness.js";

const CHARACTERS = 10_000;
const KEYSTROKES = 200;
const GOAL_MS = 50;
const BETWEEN_KEYS_MS = 100;
const TYPED = "そして私たちは、あの日の約束を今も忘れていません。";

// Numbered, or the copies would share one analysis.
let sentences = 0;
const text = `${SPEECH}\n`
  .repeat(8)
  .replace(/。(?![」\n])/g, () => `。${++sentences}度、`)
  .slice(0, CHARACTERS);

const daemon = await startDaemon();
// Watching the network, Puppeteer would copy every draft and reply.
const browser = await launch(process.argv[2] === "firefox" ? "firefox" : "chromium", { networkEnabled: false });
try {
  const desk = await Desk.open(browser, daemon.url);
  await desk.write(text);
  await desk.settled();
  await desk.page.click("#chart"); // puts the caret in the middle
  const measured = await desk.page.evaluateHandle(() => {
    const view = /** @type {HTMLElement} */ (document.querySelector("#write"));
    const times = /** @type {number[]} */ ([]);
    let pressed = 0;
    view.addEventListener("beforeinput", (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => {
      // A task that is queued from a frame's callback runs once the frame is painted.
      if (view.ariaBusy === "false")
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - pressed)));
    }).observe(view, { attributeFilter: ["aria-busy"] });
    return times;
  });
  for (let key = 0; key < KEYSTROKES; key++) {
    await desk.page.keyboard.type(TYPED[key % TYPED.length]);
    do await sleep(BETWEEN_KEYS_MS);
    while (await measured.evaluate((times, key) => times.length <= key, key));
  }
  const times = (await measured.jsonValue()).sort((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1]);
  console.log(
    `${text.length} characters, ${times.length} keystrokes: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`,
  );
  if (p95 > GOAL_MS) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), daemon.stop()]);
}
