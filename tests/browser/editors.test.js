// One table of cases for every kind of editor in both browsers, asserting on the editors' own models.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { bare, LONG, TAGGED } from "./drafts.js";
import { BROWSERS, eventually, startDaemon, until } from "./harness.js";
import { Rig, SITES } from "./rig.js";

/** @import { EditorName, Tab } from "./rig.js" */
/** @import { Run } from "./site/editors.js" */

const WIDTH = 20;
const TEXTAREAS = ["react", "vue"];

/** @type {Run[][]} */
const RICH = [
  [
    { text: "@alice", kind: "mention" },
    { text: " 今日は朝から😀雨が降っていたので家で" },
    { text: "本", kind: "bold" },
    { text: "を読んでいたのですが" },
    { text: "昔の友人が作っているホームページを久しぶりに見に行った話", kind: "link" },
    { text: "をしたらつい長話になりました" },
  ],
];

const daemon = await startDaemon();
after(daemon.stop);

for (const browser of BROWSERS) {
  describe(browser, () => {
    /** @type {Rig} */
    let rig;
    before(async () => {
      rig = await Rig.start(browser, daemon.port);
      await rig.reset({ width: WIDTH });
    });
    after(() => rig.browser.close());

    for (const editor of /** @type {EditorName[]} */ (Object.keys(SITES))) {
      describe(editor, () => {
        /** @type {Tab} */
        let tab;
        before(async () => (tab = await rig.open(SITES[editor])));
        after(() => tab.page.close());

        it("applies straight after typing, and one undo brings the draft back", async () => {
          await tab.compose(editor, `😀𠮷田です。\n\n${LONG.slice(0, 27)}。 \u00a0\n\u3000<b>a\u00a0 b${LONG}`);
          const draft = await tab.model();
          await tab.find("[data-kugiri-apply]");
          await tab.type("よね");
          await tab.click("[data-kugiri-apply]");
          await tab.find("[data-kugiri-undo]");
          const formatted = await tab.model();
          assert.equal(formatted, await daemonFormat(`${draft}よね`));
          assert.equal(formatted, await tab.preview());
          await tab.rested();
          await tab.press("Control", "z");
          await eventually(() => tab.model(), `${draft}よね`);
          await tab.find("[data-kugiri-apply]");
        });

        it("keeps the caret, and decides its own marks anew after an edit", async () => {
          await tab.compose(editor, LONG);
          for (let i = 0; i < 4; i++) await tab.press("ArrowLeft");
          const first = await tab.apply();
          assert.equal(await tab.model(), first);
          await tab.press("Backspace");
          await eventually(() => tab.model(), first.slice(0, -5) + first.slice(-4));
          await tab.press("Control", "Home");
          await tab.type("ところで実を言うと");
          const second = await tab.apply();
          assert.equal(await tab.model(), second);
          assert.equal(second, await daemonFormat(`ところで実を言うと${LONG.slice(0, -5)}${LONG.slice(-4)}`));
        });

        it("gives way to a key or an IME in the middle of a write", async () => {
          const words = async () => bare(await tab.model());
          await tab.compose(editor, LONG);
          await tab.interrupt(() => tab.press("Backspace"));
          await eventually(words, LONG.slice(0, -1));
          if (browser === "firefox") return; // Only Chromium can be made to start a composition.
          const ime = await tab.page.createCDPSession();
          await tab.compose(editor, LONG);
          await tab.interrupt(() => ime.send("Input.insertText", { text: "😀" }));
          await tab.type("x");
          await eventually(words, `${LONG}😀x`);
          await tab.compose(editor, LONG);
          const composition = { text: "ね", selectionStart: 1, selectionEnd: 1 };
          await tab.interrupt(() => ime.send("Input.imeSetComposition", composition));
          await ime.send("Input.insertText", { text: "ね" });
          await eventually(words, `${LONG}ね`);
        });

        it("applies and undoes at the first press after a click elsewhere", async () => {
          await tab.compose(editor, LONG);
          await tab.press("ArrowLeft");
          await tab.clickAway();
          assert.equal(await tab.apply(), await tab.model());
          await tab.clickAway();
          await tab.click("[data-kugiri-undo]");
          await tab.rested();
          await tab.type("x");
          await eventually(() => tab.model(), `${LONG.slice(0, -1)}x${LONG.at(-1)}`);
        });

        it("takes a whole apply back in one Ctrl+Z, among hashtags, links and mentions, and redoes it", async () => {
          await tab.compose(editor, [[...RICH[0], { text: ` ${TAGGED}` }]]);
          await tab.type("ね");
          const [draft, rich] = [await tab.model(), await tab.rich()];
          const preview = await tab.apply();
          await tab.press("Control", "z");
          await eventually(() => tab.model(), draft);
          assert.deepEqual(await tab.rich(), rich);
          await tab.find("[data-kugiri-apply]");
          assert.equal(await tab.preview(), preview);
          await tab.press("Control", "Shift", "Z");
          await eventually(() => tab.model(), preview);

          // So it is after more typing too. The caret comes back, and the step before the apply is the writer's own.
          await tab.type("x");
          await tab.press("Control", "z");
          await eventually(() => tab.model(), preview);
          await tab.press("Control", "z");
          await eventually(() => tab.model(), draft);
          await tab.type("y");
          await eventually(() => tab.model(), `${draft}y`);
        });

        it("makes a hint's fix in one click, and takes it back in one Ctrl+Z", async () => {
          const draft = "😀母、から #雨の日 電話をもらって駅、まで歩いた";
          await tab.compose(editor, draft);
          await tab.setPanel(true);
          await tab.preview();
          await tab.click("[data-kugiri-fix]");
          await tab.find("[data-kugiri-undo]");
          assert.match(await tab.model(), /^😀母から #雨の日 電話をもらって駅、?まで歩いた$/u);
          await tab.press("Control", "z");
          await eventually(() => tab.model(), draft);
          await tab.setPanel(false);
        });

        it("lets no post overtake an apply", async () => {
          // The button must not move from under the mouse as the draft grows.
          await tab.page.$eval("#boxes", (boxes) => boxes.setAttribute("data-tall", ""));
          for (const post of [() => tab.press("Control", "Enter"), () => tab.page.click("#post")]) {
            await tab.compose(editor, TAGGED);
            await tab.preview();
            await tab.type("ね");
            await tab.press("Alt", "Shift", "k");
            await post();
            await eventually(() => tab.site(), { posted: [await daemonFormat(`${TAGGED}ね`)], closed: 0 });
            await eventually(() => tab.text(".card"), null);
            assert.equal(await tab.model(), "");
          }
        });

        if (TEXTAREAS.includes(editor)) return;
        it("keeps mentions, links, emoji and bold, and the panel's undo takes every write back", async () => {
          await tab.compose(editor, RICH);
          const [draft, rich] = [await tab.model(), await tab.rich()];
          assert.equal(rich.length, 3);
          const preview = await tab.apply();
          assert.ok(preview.split("\n").length > 2);
          assert.equal(await tab.model(), preview);
          assert.equal((await tab.rich()).join("").replaceAll("、", ""), rich.join(""));
          await tab.click("[data-kugiri-undo]");
          await tab.rested();
          assert.equal(await tab.model(), draft);
          assert.deepEqual(await tab.rich(), rich);

          // Ctrl+Z between two writes takes back those that were made.
          await tab.press("Alt", "Shift", "k");
          await until(async () => (await tab.model()) !== draft);
          await tab.press("Control", "z");
          await tab.rested();
          await eventually(() => tab.model(), draft);

          // A key pressed between two writes ends them, and lands where the caret was.
          await tab.press("Alt", "Shift", "k");
          await until(async () => (await tab.model()) !== draft);
          await tab.type("x");
          await tab.rested();
          await eventually(async () => bare(await tab.model()), `${draft}x`);
          assert.deepEqual(await tab.site(), { posted: [], closed: 0 });
        });
      });
    }
  });
}

/** @param {string} text */
async function daemonFormat(text) {
  return (await fetch(`${daemon.url}/v1/format?width=${WIDTH}`, { method: "POST", body: text })).text();
}
