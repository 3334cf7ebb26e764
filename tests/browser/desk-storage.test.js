import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, beforeEach, it } from "node:test";
import { Desk } from "./desk.js";
import { eventually, launch, startDaemon, until } from "./harness.js";

/** The whole storage of a browser in which version 0.1.0 was used. @type {Record<string, string>} */
const FORMAT_1 = JSON.parse(readFileSync(new URL("desk-format-1.json", import.meta.url), "utf8"));

let daemon = await startDaemon();
const browser = await launch("chromium");
after(() => Promise.all([browser.close(), daemon.stop()]));

/** @type {Desk} */
let desk;
beforeEach(async () => (desk = await Desk.open(await browser.createBrowserContext(), daemon.url)));
afterEach(() => desk.page.browserContext().close());

const secondTab = () => Desk.open(desk.page.browserContext(), daemon.url);

it("keeps named drafts through a reload, and through a restart of the daemon", async () => {
  await desk.page.type("#name", "乾杯");
  await desk.write("一つ目。");
  await desk.begin("二つ目。");
  await daemon.stop();
  await desk.write("止まっている間。");
  await until(async () => (await desk.text("[role=alert]")).includes("つながりません"));
  daemon = await startDaemon(daemon.port);
  await desk.settled();
  await eventually(() => desk.text("[role=alert]"), "");
  await desk.reload();
  assert.equal(await desk.draft(), "二つ目。止まっている間。");
  await desk.page.click("#show-library");
  assert.deepEqual(await desk.texts("#library b"), ["二つ目。止まっている間。", "乾杯"]);
  await desk.page.click("#library li:first-child .quiet");
  assert.equal(await desk.draft(), "一つ目。");
  assert.deepEqual(await desk.stored(), ["一つ目。"]);
});

it("keeps two tabs in step on one draft, and apart on two", async () => {
  await desk.write("あ");
  const other = await secondTab();
  await other.write("い");
  await eventually(() => desk.draft(), "あい");
  await desk.write("う");
  await eventually(() => other.draft(), "あいう");
  await desk.begin("え");
  await other.write("お");
  await desk.reload();
  assert.equal(await desk.draft(), "え");
  assert.deepEqual(await desk.stored(), ["あいうお", "え"]);
});

it("keeps both versions when two tabs write at the same moment", async () => {
  await desk.write("元");
  const other = await secondTab();
  // Neither hears of the other's write before its own.
  const deafness = await Promise.all(
    [desk, other].map(({ page }) =>
      page.evaluateHandle(() => {
        const deaf = new AbortController();
        addEventListener("storage", (event) => event.stopImmediatePropagation(), {
          capture: true,
          signal: deaf.signal,
        });
        return deaf;
      }),
    ),
  );
  await Promise.all([desk.write("A"), other.write("B")]);
  for (const deaf of deafness) await deaf.evaluate((deaf) => (deaf.abort(), dispatchEvent(new Event("storage"))));
  await eventually(() => desk.stored(), ["元A", "元B"]);
});

it("opens drafts, preferences and readings whole, as version 0.1.0 stored them", async () => {
  await desk.page.evaluate((stored) => void Object.assign(localStorage, stored), FORMAT_1);
  await desk.reload();
  const [key, record] = Object.entries(FORMAT_1)[0];
  const { text, name, minutes, dismissed } = JSON.parse(record);
  assert.deepEqual(
    await Promise.all(["#draft", "#name", "#minutes", "#rate"].map((selector) => desk.value(selector))),
    [text, name, `${minutes}`, "310"],
  );
  assert.deepEqual(await desk.texts("[data-kind=no_chain], [data-kind=homophone], [role=alert]"), []);
  await desk.choose("script");
  const chosen = await desk.page.$$eval("#script input:checked", (inputs) => inputs.map(({ value }) => value));
  assert.deepEqual(chosen, ["vertical", "14", "tricky"]);
  assert.deepEqual(await desk.texts("ruby[data-check=own] rt"), ["とうかいりん", "うち"]);
  const stored = () => desk.page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual({ ...(await stored()), ...FORMAT_1 }, await stored(), "reading changes nothing");

  await desk.choose("write");
  await desk.write("続");
  const saved = JSON.parse((await stored())[key]);
  assert.deepEqual(saved, { ...saved, name, minutes, dismissed, text: `続${text}`, format: 1 });
  await desk.page.click("#restore-hints");
  await until(() => desk.page.$("[data-kind=no_chain]"));
});

it("says when the storage is full, holds on to the text, and saves it once there is room", async () => {
  await desk.write("前");
  await desk.page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        continue;
      }
    }
  });
  const long = "前" + "後".repeat(100);
  await desk.write(long.slice(1));
  assert.match(await desk.text("[role=alert]"), /保存できていません/);
  assert.deepEqual(await desk.stored(), ["前"]);
  assert.equal(await desk.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
  await desk.begin("");
  await desk.page.click("#show-library");
  await desk.page.click("#library .row");
  assert.equal(await desk.draft(), long);
  await (await secondTab()).page.evaluate(() => localStorage.removeItem("filler"));
  await eventually(() => desk.stored(), [long]);
  assert.equal(await desk.text("[role=alert]"), "");
});

it("leaves what is newer or damaged as it is", async () => {
  const foreign = {
    "kugiri.draft.newer": '{"format":2,"text":"未来"}',
    "kugiri.draft.damaged": '{"format":1,"text":"途',
    "kugiri.draft.odd": '{"format":1,"text":null}',
    "kugiri.preferences": '{"format":2,"rate":"brisk"}',
  };
  await desk.page.evaluate((foreign) => void Object.assign(localStorage, foreign), foreign);
  await desk.reload();
  assert.match(await desk.text("[role=alert]"), /開けない原稿/);
  await desk.write("今");
  await desk.page.focus("#rate");
  await desk.page.keyboard.press("End");
  await desk.reload();
  assert.equal(await desk.draft(), "今");
  const stored = await desk.page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual({ ...stored, ...foreign }, stored);
});

it("makes a copy when a newer version takes over the open draft", async () => {
  await desk.write("旧");
  await desk.page.evaluate(() => localStorage.setItem(history.state, '{"format":2,"text":"新"}'));
  await desk.write("版");
  assert.deepEqual(await desk.stored(), ["新", "旧版"]);
});

it("still works, with a warning, where storage is forbidden", async () => {
  await desk.page.evaluateOnNewDocument(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await desk.reload();
  await desk.write("それでも書く。");
  await desk.settled();
  assert.match(await desk.text("[role=alert]"), /保存できていません/);
});
