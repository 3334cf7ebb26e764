// The dock among the sites' own dialogs, layers and themes.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { LONG } from "./drafts.js";
import { BROWSERS, eventually, startDaemon } from "./harness.js";
import { Rig, SITES } from "./rig.js";

/** @import { EditorName, Tab } from "./rig.js" */

const daemon = await startDaemon();
after(daemon.stop);

for (const browser of BROWSERS) {
  describe(browser, () => {
    /** @type {Rig} */
    let rig;
    before(async () => (rig = await Rig.start(browser, daemon.port)));
    after(() => rig.browser.close());

    /** @type {(name: string, editor: EditorName, query: string, test: (tab: Tab) => Promise<void>) => void} */
    const onSite = (name, editor, query, test) =>
      void it(name, async () => {
        const tab = await rig.open(SITES[editor] + query);
        await tab.compose(editor, LONG);
        await tab.preview();
        await test(tab);
        await tab.page.close();
      });

    for (const [name, editor, query] of /** @type {const} */ ([
      ["X's reply dialog", "draft", "?dialog=aria"],
      ["Bluesky's composer", "tiptap", ""],
      ["Misskey's form", "vue", ""],
      ["a <dialog>", "react", "?dialog=native"],
    ])) {
      onSite(`closes only the panel on Escape in ${name}, wherever the focus is`, editor, query, async (tab) => {
        for (const open of [() => tab.setPanel(true), () => tab.press("Alt", "Shift", "l")]) {
          await open();
          await tab.find('[aria-expanded="true"]');
          await tab.page.keyboard.down("Escape");
          await tab.press("Escape"); // The key repeats, and is let go.
          await tab.find('[aria-expanded="false"]');
          assert.equal((await tab.site()).closed, 0);
        }
        assert.equal(await tab.apply(), await tab.model());
        await tab.press("Escape");
        await eventually(async () => (await tab.site()).closed > 0, true);
      });
    }

    onSite("applies on Misskey after its emoji picker has come and gone", "vue", "", async (tab) => {
      await tab.page.click("#emoji");
      await eventually(() => tab.isShown(), false);
      await tab.page.mouse.click(900, 700);
      assert.equal(await tab.apply(), await tab.model());
      assert.equal((await tab.site()).closed, 0);
    });

    onSite("hides under a photo viewer, and leaves Escape to it", "react", "", async (tab) => {
      await tab.setPanel(true);
      await tab.page.click("#photo");
      await eventually(() => tab.isShown(), false);
      await tab.press("Escape");
      await eventually(() => tab.isShown(), true);
      await tab.find('[aria-expanded="true"]');
    });

    onSite("is as dark as the site, whatever the system is", "draft", "", async (tab) => {
      const card = await tab.find(".card");
      const isWhite = () => card.evaluate((card) => getComputedStyle(card).backgroundColor === "rgb(255, 255, 255)");
      for (const [color, white] of /** @type {const} */ ([
        ["#e7e9ea", false],
        ["oklch(0.2 0.03 250)", true],
        ["color(display-p3 1 1 1 / 0.9)", false],
      ])) {
        await tab.page.$eval("main", (main, color) => (main.style.color = color), color);
        await eventually(isWhite, white);
      }
    });
  });
}
