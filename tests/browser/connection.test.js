// The way to the daemon, and the extension's own pages.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { after, afterEach, before, describe, it } from "node:test";
import { LONG, SAYING } from "./drafts.js";
import { BROWSERS, eventually, startDaemon, until } from "./harness.js";
import { FILES, Rig, SITES, Tab } from "./rig.js";

/** @import { AddressInfo } from "node:net" */

let daemon = await startDaemon();
after(() => daemon.stop());

/** Stands between the extension and the daemon as a meddling proxy would, and passes no WebSocket. */
const relay = {
  /** @type {{status: number, body: object} | undefined} Given in place of the daemon's answer. */
  canned: undefined,
  /** @type {Promise<unknown> | undefined} Holds the answers back. */
  gate: undefined,
  /** @type {{text: string, options: Record<string, unknown>}[]} */
  requests: [],
};
const server = createServer(async (request, response) => {
  const file = FILES[String(request.url)];
  if (file) return response.writeHead(200, { "Content-Type": file.contentType }).end(file.body);
  const body = (await bodyOf(request)) || undefined;
  const { canned, gate } = relay;
  if (body && JSON.parse(body).text) relay.requests.push(JSON.parse(body));
  if (canned) return response.writeHead(canned.status).end(JSON.stringify(canned.body));
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(daemon.url + request.url, { method: request.method, headers, body }).catch(() => null);
  if (body) await gate;
  response.writeHead(answer?.status ?? 502, headers).end(await answer?.text());
}).on("upgrade", (_, socket) => socket.destroy());
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const relayPort = /** @type {AddressInfo} */ (server.address()).port;

for (const browser of BROWSERS) {
  describe(browser, () => {
    /** @type {Rig} */
    let rig;
    /** @type {Tab} */
    let tab;
    before(async () => {
      rig = await Rig.start(browser, daemon.port, { language: "en" });
      tab = await rig.open(SITES.react);
    });
    afterEach(async () => {
      await rig.reset();
      await tab.page.bringToFront();
      Object.assign(relay, { canned: undefined, gate: undefined, requests: [] });
    });
    after(() => rig.browser.close());

    it("welcomes with a connection check and a box to try", async () => {
      const welcome = new Tab(rig.welcome);
      await welcome.page.bringToFront();
      await welcome.page.waitForSelector(".connected");
      await welcome.page.click("textarea");
      await welcome.find("[data-kugiri-apply]");
      const preview = await welcome.text(".kugiri-preview");
      await welcome.click("[data-kugiri-apply]");
      await eventually(() => welcome.page.$eval("textarea", (box) => box.value), preview);
    });

    it("says how to start a daemon that is down, and finds it again with no reload", async () => {
      await tab.compose("react", LONG);
      await tab.preview();
      await daemon.stop();
      await tab.type("。");
      await tab.find('[data-kugiri-problem="down"]');
      assert.equal(await tab.text(".kugiri-problem code"), "kugiri serve");
      assert.equal(await tab.text("[data-kugiri-apply]"), null);
      daemon = await startDaemon(daemon.port);
      assert.equal(await tab.apply(), await tab.model());
    });

    const noSleep = browser === "firefox" && "only Chromium can be made to end the background script";
    it("works after the worker has slept", { skip: noSleep }, async () => {
      await tab.compose("react", LONG);
      await tab.preview();
      const worker = await rig.browser.waitForTarget((target) => target.url().endsWith("background/main.js"));
      await (await worker.worker())?.close();
      await until(() => !rig.browser.targets().includes(worker));
      await tab.type("。");
      assert.equal(await tab.apply(), await tab.model());
    });

    it("uses HTTP when no WebSocket opens, and neither shows nor applies a stale reply", async () => {
      await rig.reset({ port: relayPort });
      await tab.compose("react", LONG);
      await until(() => relay.requests.some(({ text }) => text === LONG));
      await tab.preview();
      let release = () => {};
      relay.gate = new Promise((resolve) => (release = () => resolve(undefined)));
      await tab.type("が");
      await until(() => relay.requests.at(-1)?.text.endsWith("が"));
      await tab.find(".result.late");
      await tab.click("[data-kugiri-apply]");
      relay.gate = undefined;
      await tab.type("ね");
      await tab.preview();
      release();
      await tab.rested();
      assert.equal(await tab.model(), `${LONG}がね`);
      assert.match(await tab.preview(), /がね$/);
    });

    for (const [code, status, body] of /** @type {const} */ ([
      ["refused", 403, {}],
      ["old_extension", 200, { name: "kugiri", version: "9.0.0", protocol: 2 }],
      ["old_daemon", 200, { name: "kugiri", version: "0.0.1", protocol: 0 }],
      ["stranger", 404, {}],
    ])) {
      it(`tells ${code} from a daemon that is down, and sends it no draft`, async () => {
        relay.canned = { status, body };
        await rig.reset({ port: relayPort });
        await tab.compose("react", SAYING);
        await tab.find(`[data-kugiri-problem="${code}"]`);
        assert.deepEqual(relay.requests, []);
      });
    }

    it("sends what the options page is set to", async () => {
      const page = await rig.openOwn("options");
      await page.select("[name=style]", "speech");
      await page.select("[name=density]", "fewer");
      await page.type("[name=width]", "16");
      await page.click("[name=rewrite]");
      await page.type("[name=protectedWords]", " 星の降る街\n\n区切り");
      await page.$eval("[name=port]", (input) => /** @type {HTMLInputElement} */ (input).select());
      await page.type("[name=port]", `${relayPort}\n`);
      await until(async () => (await rig.stored()).port === relayPort);
      assert.equal((await rig.stored()).format, 1);
      await page.close();
      await tab.page.bringToFront();
      await tab.compose("react", SAYING);
      await eventually(() => relay.requests.at(-1)?.options, {
        ...{ style: "speech", density: "fewer", width: 16, linefeeds: true, rewrite: true },
        ...{ protected_words: ["星の降る街", "区切り"], network: "mastodon", locale: "en" },
      });
    });

    it("leaves settings of a newer format unharmed", async () => {
      await rig.reset({ format: 2, style: "haiku" });
      const page = await rig.openOwn("options");
      assert.match(await page.$eval("[role=alert]", (alert) => alert.textContent), /newer/);
      assert.deepEqual(await rig.stored(), { port: daemon.port, format: 2, style: "haiku" });
      await page.close();
    });

    it("stays off another site until the popup adds it, then works in its open tab and knows its network", async () => {
      const own = new Tab(await rig.browser.newPage());
      await own.page.goto(`http://127.0.0.1:${relayPort}/`);
      await own.compose("vue", LONG);
      assert.equal(await own.text(".card"), null);
      // The one host that needs no answer to the browser's permission prompt, which no test can give.
      const popup = await rig.openOwn("popup", { active: false });
      await popup.$eval('input[data-site="127.0.0.1"]', (input) => input.click());
      await own.preview();
      await own.page.reload();
      await own.compose("vue", LONG);
      assert.equal(await own.apply(), await own.model());
      assert.match(String(await own.text("[data-kugiri-length]")), /3000$/);
      await popup.$eval("input:checked", (input) => input.click());
      await eventually(() => own.text(".card"), null);
      await Promise.all([popup.close(), own.page.close()]);
    });
  });
}
