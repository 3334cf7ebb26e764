// A writer at the desk, for its tests and its benchmark.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, until } from "./harness.js";

/** @import { Browser, BrowserContext, KeyInput, Page } from "puppeteer-core" */

export const SPEECH = readFileSync(join(ROOT, "desk/sample.txt"), "utf8").trim();

export class Desk {
  /** @type {unknown[]} */
  errors = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error));
    page.on("dialog", (dialog) => dialog.accept());
  }

  /**
   * @param {Browser | BrowserContext} browser
   * @param {string} url
   */
  static async open(browser, url) {
    const desk = new Desk(await browser.newPage());
    await desk.page.goto(url);
    await desk.settled();
    return desk;
  }

  /** Waits until the view shows what the daemon says of the draft as it now is. */
  async settled() {
    await until(() => this.page.$('main:not([hidden])[aria-busy="false"]'));
    assert.deepEqual(this.errors, []);
  }

  /** The speaking time, once it comes from the readings and is no longer extrapolated. */
  async time() {
    await until(() => this.page.$('.card[aria-busy="false"] #time'));
    return this.text("#time");
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  draft() {
    return this.page.$eval("textarea#draft", (field) => field.value);
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.texts(selector)).join("");
  }

  /**
   * Puts text in at the caret, as a paste does.
   * @param {string} text
   */
  async write(text) {
    await this.page.bringToFront();
    await this.page.focus("#draft");
    await this.page.evaluate((text) => document.execCommand("insertText", false, text), text);
  }

  /** @param {KeyInput} key */
  async control(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** @param {string} path */
  async openFile(path) {
    await (await this.page.$("input[type=file]"))?.uploadFile(path);
  }

  /** @param {string} value Of one of a segmented control's choices. */
  async choose(value) {
    await this.page.click(`input[value="${value}"]`);
    await this.settled();
  }

  /** The texts of the drafts in the browser's storage, sorted. */
  stored() {
    return this.page.evaluate(() => {
      const records = Object.entries(localStorage).filter(([key]) => key.startsWith("kugiri.draft."));
      return records.map(([, record]) => JSON.parse(record).text).sort();
    });
  }
}
