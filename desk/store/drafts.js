// The drafts, one record each. Nothing here writes over text that this tab has not seen.

import { say } from "/ui/strings.js";
import { places } from "./places.js";
import { erase, keys, parse, read, write } from "./records.js";
import { Version } from "./version.js";

const PREFIX = "kugiri.draft.";
const TAB = crypto.randomUUID().slice(0, 8);
const TABS_REMEMBERED = 20;

const BLANK = {
  name: "",
  text: "",
  minutes: 5,
  occasion: "",
  dismissed: /** @type {string[]} */ ([]),
  changed: 0,
  // For each tab that wrote lately, the last of its writes that this version builds on.
  writes: /** @type {string[]} */ ([]),
};

/** @typedef {typeof BLANK} Draft */
/** @typedef {{key: string, draft: Draft, record: string | null, write?: string}} Held `record` is as last seen. */

/** @param {Draft} draft */
export const titleOf = ({ name, text }) => name || /\S.{0,19}/u.exec(text)?.[0] || say("無題の原稿", "Untitled draft");

/**
 * Sends `leave` before another draft opens and `open` after, `change` when the current one's fields have changed,
 * `save` after each try at saving, `fork` when it was set aside as a copy, and `vanish` when another tab deleted it.
 */
class Drafts extends EventTarget {
  /** @type {Set<Held>} Those that the storage had no room for. */
  #unsaved = new Set();
  #held = this.#fresh();
  #version = new Version(this.key, "");
  #writes = 0;

  constructor() {
    super();
    addEventListener("storage", () => this.#catchUp());
    // A page that comes back from the history has missed its events.
    addEventListener("pageshow", () => this.#catchUp());
  }

  get key() {
    return this.#held.key;
  }

  get current() {
    return this.#held.draft;
  }

  /** The open draft's text as it is now. */
  get version() {
    return this.#version;
  }

  get unsaved() {
    return [...this.#unsaved].map(({ draft }) => draft);
  }

  /** The latest first, then those that cannot be read. */
  list() {
    const stored = keys().filter((key) => key.startsWith(PREFIX));
    const found = new Map(stored.map((key) => [key, parse(read(key) ?? "", BLANK)]));
    for (const { key, draft } of this.#unsaved) found.set(key, draft);
    const time = (/** @type {Draft | string} */ draft) => (typeof draft === "string" ? 0 : draft.changed);
    return [...found].map(([key, draft]) => ({ key, draft })).sort((a, b) => time(b.draft) - time(a.draft));
  }

  /**
   * Opens this draft, or else the one last seen, or else the latest that can be read, or else a blank one.
   * @param {string} [wanted]
   */
  open(wanted) {
    const readable = new Map(
      this.list().flatMap(({ key, draft }) => (typeof draft === "string" ? [] : [[key, draft]])),
    );
    const key = [wanted ?? "", ...places().map(({ key }) => key), ...readable.keys()].find((key) => readable.has(key));
    const stored = key ? { key, draft: readable.get(key) ?? BLANK, record: read(key) } : this.#fresh();
    this.#hold([...this.#unsaved].find((held) => held.key === key) ?? stored);
  }

  /** Opens a blank draft, which is not stored until it is written in. */
  create() {
    this.#hold(this.#fresh());
  }

  /**
   * Stores a new draft without opening it, and gives its key.
   * @param {Partial<Draft>} fields
   */
  add(fields) {
    const held = this.#fresh();
    this.#save(held, fields);
    return held.key;
  }

  /** @param {Partial<Draft>} fields */
  change(fields) {
    this.#save(this.#held, fields);
    this.#send("change");
  }

  /** Gives a function that stores the draft which is open now, whichever is open by then. */
  keeper() {
    const held = this.#held;
    return () => this.#save(held, {});
  }

  /** @param {string} key */
  remove(key) {
    erase(key);
    for (const held of this.#unsaved) if (held.key === key) this.#unsaved.delete(held);
    this.#flush();
    if (key === this.key) this.open();
  }

  /** @returns {Held} */
  #fresh() {
    return { key: PREFIX + crypto.randomUUID(), draft: BLANK, record: null };
  }

  /** @param {Held} held */
  #hold(held) {
    // A blank draft that was never stored cannot be come back to.
    if (this.current !== BLANK) this.#send("leave");
    this.#held = held;
    this.#send("open");
  }

  /**
   * @param {Held} held
   * @param {Partial<Draft>} fields
   */
  #save(held, fields) {
    held.draft = { ...held.draft, ...fields, changed: Date.now() };
    this.#unsaved.add(held);
    this.#flush();
  }

  #flush() {
    for (const held of this.#unsaved) {
      if (![null, held.record].includes(read(held.key))) this.#fork(held);
      const mine = `${TAB}:${++this.#writes}`;
      const writes = [...held.draft.writes.filter((each) => !each.startsWith(TAB)), mine].slice(-TABS_REMEMBERED);
      const record = write(held.key, { ...held.draft, writes });
      if (record === null) continue;
      Object.assign(held, { record, write: mine, draft: { ...held.draft, writes } });
      this.#unsaved.delete(held);
    }
    this.#send("save");
  }

  /**
   * Two tabs wrote without seeing each other: theirs stays, and ours becomes a copy.
   * @param {Held} held
   */
  #fork(held) {
    const name = titleOf(held.draft) + say("（このタブの控え）", " (this tab's copy)");
    Object.assign(held, this.#fresh(), { draft: { ...held.draft, name } });
    this.#send("fork");
  }

  #catchUp() {
    const held = this.#held;
    const record = read(held.key);
    if (this.#unsaved.size) this.#flush();
    if (this.#unsaved.has(held) || read(held.key) === held.record) return;
    if (record === null) {
      held.record = null;
      this.#send("vanish");
      return;
    }
    const theirs = parse(record, BLANK);
    if (typeof theirs !== "string" && (!held.write || theirs.writes.includes(held.write))) {
      Object.assign(held, { draft: theirs, record });
      this.#send("change");
    } else {
      this.change({});
    }
  }

  /** @param {"leave" | "open" | "change" | "save" | "fork" | "vanish"} type */
  #send(type) {
    if (type === "open" || this.current.text !== this.#version.text) {
      const old = this.#version;
      this.#version = new Version(this.key, this.current.text);
      old.retire();
    }
    this.dispatchEvent(new Event(type));
  }
}

export const drafts = new Drafts();
