// What the writer sees and does, on one editor with a model of its own and one textarea.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { bare, LONG, SAYING } from "./drafts.js";
import { BROWSERS, eventually, startDaemon, until } from "./harness.js";
import { Rig, SITES } from "./rig.js";

/** @import { Tab } from "./rig.js" */

const daemon = await startDaemon();
after(daemon.stop);

for (const browser of BROWSERS) {
  describe(browser, () => {
    /** @type {Rig} */
    let rig;
    /** @type {Tab} */
    let tab;
    before(async () => {
      rig = await Rig.start(browser, daemon.port);
      tab = await rig.open(SITES.draft);
    });
    afterEach(() => rig.reset());
    after(() => rig.browser.close());

    const absent = (/** @type {string} */ selector) => eventually(() => tab.text(selector), null);
    const focusIsInBox = () => tab.page.evaluate(() => !!document.activeElement?.closest("#boxes"));

    it("is a badge with no number, absent without Japanese, and leaves the focus and the draft alone", async () => {
      await tab.compose("draft", LONG);
      await tab.find("[data-kugiri-apply]");
      const shown = await (await tab.find(".card")).evaluate((card) => /** @type {HTMLElement} */ (card).innerText);
      assert.equal(shown.trim(), "整える");
      await tab.setPanel(true);
      assert.ok(await focusIsInBox());
      assert.equal(await tab.model(), LONG);
      await tab.press("Control", "a");
      await tab.type("Hello");
      await absent(".card");
      await tab.type("です");
      await tab.find("[data-kugiri-badge]");
      await absent("[data-kugiri-apply]");
    });

    it("covers neither the text nor the post button, wide or narrow", async () => {
      await tab.compose("draft", LONG);
      await tab.preview();
      for (const width of [360, 1100]) {
        await tab.page.setViewport({ width, height: 760 });
        for (const open of [false, true]) {
          await eventually(() => tab.page.evaluate(isClear), true);
          await tab.setPanel(open);
          await eventually(() => tab.page.evaluate(isClear), true);
        }
      }
    });

    for (const editor of /** @type {const} */ (["draft", "react"])) {
      it(`highlights a word under blank lines in ${editor}, until that is switched off`, async () => {
        await tab.compose(editor, `😀\n\n\n${SAYING}`);
        const { left, top } = await until(() => tab.page.evaluate(findHighlight));
        // The box has 2 px of padding, and the word opens its fourth line of 17 px × 1.7.
        assert.ok(Math.abs(left - 2) < 2 && top > 3 * 28.9 && top < 3.5 * 28.9, `at ${left}, ${top}`);
        await tab.setPanel(true);
        assert.equal(await tab.text(".kugiri-score blockquote"), SAYING);
        assert.match(String(await tab.text(".kugiri-reasons")), /人生/);
        await tab.click("[data-kugiri-marking]");
        await eventually(() => tab.page.evaluate(findHighlight), null);
        await tab.click("[data-kugiri-scoring]");
        await absent("[data-kugiri-score]");
      });
    }

    it("wraps on one click, and counts as X does, with an insertion left out too", async () => {
      const weight = (/** @type {string} */ text) => `${2 * text.length - (text.split("\n").length - 1)} / 280`;
      await tab.compose("draft", LONG);
      await tab.setPanel(true);
      await tab.preview();
      await tab.click("[data-kugiri-wrap]");
      await until(async () => (await tab.preview()).split("\n").every((line) => line.length <= 20));
      const whole = await tab.preview();
      assert.equal(await tab.text("[data-kugiri-length]"), weight(whole));

      await tab.click(".kugiri-edit");
      await tab.find(".kugiri-refused");
      const fewer = whole.replace(/[、\n]+/, "");
      assert.equal(await tab.text("[data-kugiri-length]"), weight(fewer));
      assert.equal(await tab.apply(), fewer);
      assert.equal(await tab.model(), fewer);
      await tab.type("。");
      assert.equal((await tab.preview()).split("\n")[0], fewer.split("\n")[0]);
    });

    it("takes a mark back in after more typing, be it left out or erased", async () => {
      await tab.compose("draft", LONG);
      await tab.setPanel(true);
      await tab.click("[data-kugiri-wrap]");
      await until(async () => (await tab.preview()).split("\n").every((line) => line.length <= 20));
      await tab.click(".kugiri-edit");
      await tab.find(".kugiri-refused");
      await tab.type("。");
      await until(async () => (await tab.preview()).endsWith("。"));
      await tab.click(".kugiri-refused");
      await absent(".kugiri-refused");
      const whole = await tab.apply();

      for (let i = whole.lastIndexOf("\n") + 1; i < whole.length; i++) await tab.press("ArrowLeft");
      await tab.press("Backspace");
      await tab.click(".kugiri-refused");
      await absent(".kugiri-refused");
      assert.equal(await tab.apply(), whole);
    });

    it("shows nothing of a draft that has been posted, and carries none of its refusals over", async () => {
      await tab.compose("react", LONG);
      await tab.setPanel(true);
      await tab.click(".kugiri-edit");
      await tab.find(".kugiri-refused");
      await tab.page.click("#post");
      await absent(".card");
      await tab.enter(0);
      await tab.type(LONG);
      await tab.preview();
      assert.equal(await tab.text(".kugiri-refused, [data-kugiri-undo]"), null);
    });

    it("keeps a linefeed of its own while a hashtag that was typed before it needs it", async () => {
      await rig.reset({ width: 20 });
      await tab.compose("react", LONG);
      await until(async () => (await tab.preview()).split("\n").length > 2);
      const [first] = (await tab.apply()).split("\n");
      await tab.page.$eval("textarea", (box, at) => box.setSelectionRange(at, at), first.length);
      await tab.type(" #雨の日");
      await rig.reset({ style: "article" });
      await until(async () => (await tab.preview()).split("\n").length === 2);
      assert.match(await tab.apply(), / #雨の日\n/);
    });

    it("inserts full stops when told to, and cuts a draft that is over the limit", async () => {
      await rig.reset({ stops: true });
      await tab.compose("draft", [LONG, LONG, LONG].join("\n\n"));
      await tab.setPanel(true);
      await tab.find('.result:not(.late) [aria-label*="句点"]');
      await tab.find('.kugiri-cut[data-label="2 / 2"]');
      await tab.click("[data-kugiri-apply]");
      await tab.find("[data-kugiri-undo]");
      assert.equal(bare(await tab.model()), `${LONG}。`.repeat(3));
    });

    it("counts a link and a mention as Bluesky and Mastodon do", async () => {
      for (const [editor, draft, count] of /** @type {const} */ ([
        ["tiptap", "見て https://example.com/a/very/long/path/indeed", "30 / 300"],
        ["react", "@alice@social.example.net です", "9 / 500"],
      ])) {
        const other = await rig.open(SITES[editor]);
        await other.compose(editor, draft);
        await eventually(() => other.text("[data-kugiri-length]"), count);
        await other.page.close();
      }
      await tab.page.bringToFront();
    });

    it("takes out the writer's own marks only with rewrite", async () => {
      const draft = "私、は、今日、の、朝\nから家にいました";
      await tab.compose("draft", draft);
      assert.equal(await tab.preview(), draft);
      await rig.reset({ rewrite: true });
      await tab.find("[data-kugiri-apply]");
      const preview = await tab.apply();
      assert.ok(preview.length < draft.length);
      assert.equal(await tab.model(), preview);
    });

    it("works from the keyboard alone", async () => {
      await tab.compose("draft", LONG);
      await tab.setPanel(false);
      const whole = await tab.preview();
      await tab.press("Alt", "Shift", "l");
      while ((await tab.text(".kugiri-edit:focus")) === null) await tab.press("Tab");
      await tab.press("Enter");
      await tab.find('.kugiri-edit[aria-pressed="false"]:focus');
      await tab.press("Enter");
      await tab.find('.kugiri-edit[aria-pressed="true"]:focus');
      await tab.press("Escape");
      assert.ok(await focusIsInBox());
      await tab.press("Alt", "Shift", "k");
      await eventually(() => tab.model(), whole);
      await tab.rested();
      assert.equal(await tab.text("[role=status]"), "下書きを整えました。");
    });

    it("serves each box of a thread, and leaves with it", async () => {
      await tab.compose("draft", LONG, `${SAYING}${LONG}`);
      await tab.preview(0);
      await tab.enter(1);
      assert.equal(await tab.apply(1), await tab.model(1));
      assert.equal(await tab.model(0), LONG);
      await tab.page.evaluate(() => Object(window).site.mount("draft", []));
      await absent(".card");
    });

    it("never reads a password or a search field", async () => {
      await tab.compose("react", LONG);
      const fields = [
        ["input", "type", "password"],
        ["input", "type", "text"],
        ["textarea", "name", "q"],
        ["textarea", "role", "searchbox"],
        ["textarea", "aria-label", "投稿を検索"],
        ["textarea", "autocomplete", "current-password"],
      ];
      await tab.preview();
      await tab.page.evaluate((fields) => {
        for (const [tag, name, value] of fields) {
          const field = Object.assign(document.createElement(tag), { value: "秘密の言葉" });
          field.setAttribute(name, value);
          document.querySelector("#boxes")?.appendChild(field).focus();
        }
      }, fields);
      // Had any of them been taken for a box, the dock would have left ours, and this change would not show there.
      await tab.setPanel(true);
      await rig.reset({ width: 12 });
      await eventually(() => tab.text("[data-kugiri-wrap]"), "12字で折り返す");
      assert.match(await tab.preview(), /^今日は/);
    });

    it("restores the draft and offers a copy when the box mangles a write", async () => {
      await tab.compose("vue", LONG);
      await tab.page.$eval("textarea", (box, length) => (box.maxLength = length), LONG.length);
      const preview = await tab.apply();
      await tab.find('[data-kugiri-notice="restored"]');
      assert.equal(await tab.model(), LONG);
      await tab.click("[data-kugiri-copy]");
      await tab.page.$eval("textarea", (box) => box.removeAttribute("maxlength"));
      await tab.press("Control", "a");
      await tab.press("Control", "v");
      await eventually(() => tab.model(), preview);
    });

    it("keeps the original when a key gets in before a mangled write is restored", async () => {
      await tab.compose("vue", LONG);
      await tab.page.$eval("textarea", (box) => {
        box.maxLength = box.value.length;
        box.oninput = () => setTimeout(() => box.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" })));
      });
      await tab.apply();
      await tab.click('[data-kugiri-notice="damaged"] [data-kugiri-copy]:last-child');
      await tab.press("Control", "a");
      await tab.press("Control", "v");
      await eventually(() => tab.model(), LONG);
    });

    it("does not take the focus back from a writer who has moved on", async () => {
      await tab.compose("react", LONG);
      await tab.preview();
      await (
        await tab.find("[data-kugiri-apply]")
      ).evaluate((button) => {
        button.dispatchEvent(new MouseEvent("click"));
        document.getElementById("post")?.focus();
      });
      await tab.rested();
      assert.equal(await tab.model(), LONG);
      assert.ok(!(await focusIsInBox()));
    });

    it("takes a double click for one", async () => {
      await tab.compose("draft", LONG);
      const preview = await tab.apply();
      const undo = await tab.find("[data-kugiri-undo]");
      await undo.evaluate((button) => button.dispatchEvent(new MouseEvent("click", { detail: 2 })));
      await tab.rested();
      assert.equal(await tab.model(), preview);
    });

    const noIme = browser === "firefox" && "only Chromium can be made to start a composition";
    it("leaves an IME composition alone", { skip: noIme }, async () => {
      await tab.compose("draft", LONG);
      await tab.preview();
      const ime = await tab.page.createCDPSession();
      await ime.send("Input.imeSetComposition", { text: "かんじ", selectionStart: 3, selectionEnd: 3 });
      await until(async () => (await tab.text(".kugiri-preview"))?.endsWith("かんじ"));
      await tab.click("[data-kugiri-apply]");
      await tab.find('[data-kugiri-notice="composing"]');
      await ime.send("Input.imeSetComposition", { text: "漢字", selectionStart: 2, selectionEnd: 2 });
      await ime.send("Input.insertText", { text: "漢字" });
      await eventually(() => tab.model(), `${LONG}漢字`);
      assert.equal(await tab.apply(), await tab.model());
    });

    it("is switched off for one site by one click", async () => {
      await tab.compose("draft", LONG);
      await tab.setPanel(true);
      await tab.click("[data-kugiri-off]");
      await absent(".card");
      assert.deepEqual((await rig.stored()).sites, { "x.com": false });
      await rig.reset();
      await tab.find("[data-kugiri-apply]");
    });
  });
}

/** In the page: whether the dock is wholly in sight, and off the box and the post button. */
function isClear() {
  const card = document.querySelector("kugiri-dock")?.shadowRoot?.querySelector(".card")?.getBoundingClientRect();
  if (!card || card.left < 0 || card.top < 0 || card.right > innerWidth || card.bottom > innerHeight) return false;
  return [...document.querySelectorAll("#boxes, #post")]
    .map((element) => element.getBoundingClientRect())
    .every((r) => r.right <= card.left || card.right <= r.left || r.bottom <= card.top || card.bottom <= r.top);
}

/** In the page: where the highlight of 人生 lies in the box, be it a range or a mark in the mirror. */
function findHighlight() {
  const marks = document.querySelector("kugiri-dock")?.shadowRoot?.querySelectorAll(".mirror:not([hidden]) mark");
  const box = /** @type {any} */ (document.querySelector('textarea, [contenteditable="true"]'));
  const textOf = (/** @type {any} */ found) =>
    found.textContent ?? box.value?.slice(found.startOffset, found.endOffset) ?? String(found);
  const all = /** @type {Range[]} */ ([...(CSS.highlights.get("kugiri-word") ?? []), ...(marks ?? [])]);
  const rect = all.find((found) => textOf(found) === "人生")?.getBoundingClientRect();
  const origin = box.getBoundingClientRect();
  return rect ? { left: rect.left - origin.left, top: rect.top - origin.top } : null;
}
