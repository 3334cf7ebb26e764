import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { Desk, SPEECH } from "./desk.js";
import { BROWSERS, launch, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const folder = mkdtempSync(join(tmpdir(), "kugiri-script-"));
after(() => daemon.stop().then(() => rmSync(folder, { recursive: true })));

const bare = (/** @type {string} */ text) => text.replace(/[、\s]/g, "");

for (const name of BROWSERS) {
  describe(`the script in ${name}`, () => {
    /** @type {import("puppeteer-core").Browser} */
    let browser;
    /** @type {Desk} */
    let desk;
    before(async () => {
      browser = await launch(name);
      desk = await Desk.open(browser, daemon.url);
    });
    after(() => browser.close());

    /** @param {string} text */
    async function begin(text) {
      await desk.choose("write");
      await desk.page.click("#show-library");
      await desk.page.click("#new-draft");
      await desk.write(text);
      await desk.settled();
    }

    /** Each word of the script, with its furigana. */
    const furigana = () =>
      desk.page.$$eval("ruby", (rubies) =>
        rubies.map((ruby) => [...ruby.childNodes].map((node) => node.textContent).join(":")),
      );

    it("prints a speech", async () => {
      const { page } = desk;
      await begin(`祝辞\n${SPEECH}`);
      await desk.choose("script");
      const words = await furigana();
      for (const word of ["方々:かたがた", "1日:ついたち", "14人:じゅうよにん"]) assert.ok(words.includes(word), word);
      assert.ok((await desk.texts("#flagged button")).includes("東海林しょうじ"));
      await desk.choose("none");
      for (const direction of ["vertical", "horizontal"]) {
        await desk.choose(direction);
        const path = join(folder, `${direction}.pdf`);
        await page.pdf({
          path,
          format: "a4",
          ...(name === "chromium" ? { preferCSSPageSize: true } : { landscape: direction === "vertical" }),
        });
        const [, width, height] = /size: +([\d.]+) x ([\d.]+)/.exec(`${execFileSync("pdfinfo", [path])}`) ?? [];
        assert.equal(Number(width) > Number(height), direction === "vertical");
        const printed = `${execFileSync("pdftotext", ["-raw", path, "-"])}`
          .normalize("NFKC")
          .split("\f")
          .slice(0, -1)
          .map(bare);
        const sheets = await page.$$eval(".lines", (all) =>
          all.map((lines) => {
            const copy = /** @type {Element} */ (lines.cloneNode(true));
            for (const reading of copy.querySelectorAll("rt")) reading.remove();
            return copy.textContent ?? "";
          }),
        );
        assert.equal(sheets.join(""), `祝辞${SPEECH.replaceAll("\n", "")}`);
        assert.equal(printed.length, sheets.length);
        if (name === "firefox" && direction === "vertical") continue; // pdftotext cannot read its upright glyphs
        const kana = (/** @type {string} */ text) => text.replace(/ここまで|[^あいうえおかきくけこまで]/g, "").length;
        assert.deepEqual(printed.map(kana), sheets.map(kana), "no line is cut off");
      }
      await desk.choose("all");
      assert.equal(await desk.draft(), `祝辞\n${SPEECH}`, "linefeeds go only into the script");
    });

    if (name !== "chromium") return;

    it("remembers a corrected reading, for a name everywhere and for a lone kanji in its place", async () => {
      /**
       * @param {number} start
       * @param {string} reading
       */
      async function correct(start, reading) {
        await desk.page.click(`ruby[data-start="${start}"]`);
        await desk.page.keyboard.sendCharacter(reading);
        await desk.page.keyboard.press("Enter");
        await desk.settled();
      }
      await begin("東海林さんの家です。家があります。");
      await desk.choose("script");
      await correct(0, "とうかいりん");
      await correct(6, "うち");
      assert.deepEqual(await furigana(), ["東海林:とうかいりん", "家:うち", "家:いえ"]);
      assert.deepEqual(await desk.texts("#flagged button"), []);
      await desk.reload();
      await begin("こちらは東海林さん。");
      await desk.choose("script");
      assert.deepEqual(await furigana(), ["東海林:とうかいりん"]);
    });
  });
}
