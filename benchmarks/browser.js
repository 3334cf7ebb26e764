// Times a keystroke in Chromium, with the real extension, editors and daemon: `node benchmarks/browser.js`.

import { setTimeout as sleep } from "node:timers/promises";
import { LONG, SAYING } from "../tests/browser/drafts.js";
import { startDaemon, until } from "../tests/browser/harness.js";
import { Rig, SITES } from "../tests/browser/rig.js";

/** @import { EditorName, Tab } from "../tests/browser/rig.js" */

const OPENING = `${SAYING}そう思ったのは先週の日曜日のことでした。`;
const TYPED = [...`${LONG}。明日は晴れるそうなので久しぶりに川沿いを歩いてみようと思っています`];
const KEY_INTERVAL_MS = 100;

const daemon = await startDaemon();
const rig = await Rig.start("chromium", daemon.port);
try {
  await rig.welcome.evaluate(() => document.querySelector("main")?.remove());
  /** @type {Record<string, Record<string, number>>} */
  const rows = {};
  for (const editor of /** @type {const} */ (["draft", "tiptap", "lexical", "react"])) {
    const tab = await rig.open(SITES[editor]);
    const delays = await timeKeys(tab, editor);
    const on = await traceKeys(tab, editor);
    await rig.reset({ sites: { [new URL(SITES[editor]).hostname]: false } });
    const off = await traceKeys(tab, editor);
    await rig.reset();
    const figures = {
      "to preview, median": delays[Math.floor(0.5 * delays.length)],
      "to preview, p95": delays[Math.floor(0.95 * delays.length)],
      "script CPU added": on.script - off.script,
      "main-thread CPU added": on.task - off.task,
      "main-thread CPU without": off.task,
    };
    rows[editor] = Object.fromEntries(Object.entries(figures).map(([name, ms]) => [name, Number(ms.toFixed(2))]));
    await tab.page.close();
  }
  console.log(`Milliseconds for one keystroke, over ${TYPED.length} keystrokes with the panel open`);
  console.table(rows);
} finally {
  await rig.browser.close();
  await daemon.stop();
}

/**
 * The times from each keystroke to its preview, in order of size.
 * @param {Tab} tab
 * @param {EditorName} editor
 * @returns {Promise<number[]>}
 */
async function timeKeys(tab, editor) {
  // Each editor has its own opening, so that the daemon has none of these drafts in its cache.
  await tab.compose(editor, `${OPENING}${editor}で書きますが`);
  await tab.setPanel(true);
  await tab.preview();
  await tab.page.evaluate(recordDelays);
  for (const [index, character] of TYPED.entries()) {
    await tab.type(character);
    await sleep(KEY_INTERVAL_MS);
    await until(() => tab.page.evaluate((index) => index < Object(window).delays.length, index));
  }
  return tab.page.evaluate(() => /** @type {number[]} */ (Object(window).delays).toSorted((a, b) => a - b));
}

/**
 * The CPU time of a keystroke. Tracing slows the browser, so this is a pass of its own.
 * @param {Tab} tab
 * @param {EditorName} editor
 */
async function traceKeys(tab, editor) {
  await tab.compose(editor, OPENING);
  await tab.page.tracing.start({ categories: ["devtools.timeline", "v8.execute", "toplevel"] });
  for (const character of TYPED) {
    await tab.type(character);
    await sleep(KEY_INTERVAL_MS);
  }
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await tab.page.tracing.stop()));
  return { script: cpuPerKey(traceEvents, /^(FunctionCall|RunMicrotasks)$/), task: cpuPerKey(traceEvents, /RunTask$/) };
}

/**
 * The CPU time of the outermost such events on the page's main thread. A script's includes any layout that it forces.
 * @param {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args: any}[]} events
 * @param {RegExp} names
 */
function cpuPerKey(events, names) {
  const page = events.find(({ args }) => args?.data?.type === "beforeinput");
  const own = events.filter(({ name, pid, tid }) => names.test(name) && pid === page?.pid && tid === page.tid);
  let microseconds = 0;
  let covered = 0;
  for (const { ts, dur = 0, tdur = 0 } of own.sort((a, b) => a.ts - b.ts)) {
    if (ts < covered) continue;
    microseconds += tdur;
    covered = ts + dur;
  }
  return microseconds / 1000 / TYPED.length;
}

/** In the page: times each keystroke until its preview is drawn. */
function recordDelays() {
  /** @type {number[]} */
  const delays = (Object(window).delays = []);
  let pressed = 0;
  addEventListener("beforeinput", ({ timeStamp }) => (pressed = timeStamp), true);
  const preview = /** @type {Element} */ (document.querySelector("kugiri-dock")?.shadowRoot?.querySelector(".preview"));
  new MutationObserver(() => delays.push(performance.now() - pressed)).observe(preview, { childList: true });
}
