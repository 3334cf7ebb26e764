import { isDisconnected } from "../common/ask.js";
import { inverse } from "./edits.js";
import { Memory } from "./memory.js";
import { propose, wrapping } from "./proposal.js";
import { sleep, write } from "./write.js";

/** @import { Problem } from "../common/ask.js" */
/** @import { Settings } from "../common/settings.js" */
/** @import { Editor } from "../editors/index.js" */
/** @import { Edit, Span } from "../ui/types.js" */
/** @import { Dock } from "./dock.js" */
/** @import { Change } from "./memory.js" */
/** @import { Proposal } from "./proposal.js" */
/** @typedef {{kind: "applied" | "composing" | "restored" | "damaged", proposal?: Proposal}} Notice */

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;
/** Long enough to gather the events of one keystroke. */
const DEBOUNCE_MS = 4;
/** The last preview stays this long, so that it does not flicker while the next is on its way. */
const LINGER_MS = 150;
/** An editor merges a sooner write into the typing, and one undo would take both. */
const QUIET_MS = 600;
/** No event tells of a textarea that a script has cleared, or of a box that was removed. */
const POLL_MS = 400;
const RETRY_MS = 2000;

/** One compose box: follows its draft, keeps the proposal for it, and applies that when told to. */
export class Box {
  /** @type {Proposal | undefined} */ proposal;
  /** @type {Problem | undefined} */ problem;
  /** @type {Notice | undefined} */ notice;
  /** @type {Edit[] | undefined} What takes the last apply back, until the draft is edited. */ undoing;
  active = false;
  applicable = false;
  busy = false;

  #memory = new Memory();
  #attention = new AbortController();
  /** @type {Promise<unknown> | undefined} */ #asking;
  /** @type {boolean | undefined} */ #wrap;
  /** @type {Span | undefined} */ #caret;
  #composing = false;
  #erasing = false;
  #writing = false;
  #editedAt = 0;
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */ #timers = {};

  /**
   * @param {Editor} editor
   * @param {Dock} dock
   * @param {Settings} settings
   */
  constructor(editor, dock, settings) {
    this.editor = editor;
    this.dock = dock;
    this.settings = settings;
  }

  get wrap() {
    return wrapping(this.settings, this.#wrap);
  }

  /** @param {Settings} settings */
  start(settings) {
    this.active = true;
    this.#attention = new AbortController();
    const { signal } = this.#attention;
    const { element } = this.editor;
    const soon = () => this.#later("read", DEBOUNCE_MS, () => this.#read() || this.dock.paint(this));
    /** @type {Record<string, (event: any) => unknown>} */
    const listeners = {
      input: ({ isComposing }) => {
        this.#composing ||= isComposing;
        soon();
      },
      compositionstart: () => (this.#composing = true),
      compositionend: () => {
        this.#composing = false;
        this.#editedAt = performance.now();
      },
      // Two edits read as one would hide our marks between them, so each is read before the next begins.
      beforeinput: () => this.#read(),
      keydown: ({ key, isComposing }) => {
        this.#read();
        this.#composing = isComposing;
        this.#erasing = key === "Backspace" || key === "Delete";
      },
      focusout: () => (this.#caret = this.editor.selection()),
    };
    for (const [type, listener] of Object.entries(listeners)) {
      element.addEventListener(type, listener, { capture: true, signal });
    }
    // Editors with a model of their own swallow input events.
    const observer = new MutationObserver(soon);
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    const poll = setInterval(() => (element.isConnected ? this.#read() : this.stop()), POLL_MS);
    signal.onabort = () => {
      observer.disconnect();
      clearInterval(poll);
    };
    this.settings = settings;
    if (!this.#read()) this.#ask();
  }

  stop() {
    if (!this.active) return;
    this.active = this.#composing = false;
    this.#asking = this.proposal = undefined;
    this.#attention.abort();
    Object.values(this.#timers).forEach(clearTimeout);
    this.dock.hide();
  }

  /** @param {Settings} settings */
  configure(settings) {
    this.settings = settings;
    this.#ask();
  }

  toggleWrap() {
    this.#wrap = !this.wrap.on;
    this.#ask();
  }

  /** @param {Change} change */
  toggle(change) {
    if (this.busy || this.#read() || this.proposal?.text !== this.#memory.text) return;
    this.#memory.toggle(change);
    this.#ask();
  }

  apply() {
    return this.#change(
      () => this.proposal?.edits,
      (text, done) => {
        this.#memory.wrote(done);
        this.undoing = inverse(text, done);
        this.notice = { kind: "applied" };
      },
    );
  }

  undo() {
    return this.#change(() => this.undoing);
  }

  /**
   * Writes once the draft is at rest and analysed, unless the writer types on or leaves before then.
   * @param {() => Edit[] | undefined} choose
   * @param {(text: string, done: Edit[]) => void} [record]
   */
  async #change(choose, record) {
    if (this.busy) return;
    this.#read();
    const { text } = this.#memory;
    const focused = document.activeElement;
    this.busy = true;
    this.#show();
    if (!this.#composing) await sleep(this.#editedAt + QUIET_MS - performance.now());
    while (this.#asking) await this.#asking;
    // A write takes the focus, which must not be taken from where the writer has gone meanwhile.
    const edits = [focused, this.editor.element].includes(document.activeElement) ? choose() : undefined;
    if (this.#composing) this.notice = { kind: "composing" };
    else if (this.active && edits?.length && !this.#read() && this.#memory.text === text) {
      const { proposal } = this;
      const caret = this.editor.selection() ?? this.#caret ?? { start: text.length, end: text.length };
      this.#writing = true;
      const { done, failure } = await write(this.editor, edits, caret);
      this.#writing = this.#erasing = false;
      this.#editedAt = performance.now();
      if (done.length) record?.(text, done);
      this.#read();
      if (failure) this.notice = { kind: failure, proposal };
      await this.#ask();
    }
    this.busy = false;
    this.#show();
  }

  /** Takes up any edit, and says whether there was one. */
  #read() {
    if (this.#writing) return false;
    const { text } = this.editor.read();
    if (text === this.#memory.text) return false;
    this.#memory.follow(text, this.#erasing);
    this.#erasing = false;
    this.#editedAt = performance.now();
    this.undoing = undefined;
    // That notice holds the only copy of the draft.
    if (this.notice?.kind !== "damaged" || !text) this.notice = undefined;
    this.#ask();
    return true;
  }

  async #ask() {
    clearTimeout(this.#timers.retry);
    const wanted = this.active && JAPANESE.test(this.#memory.text);
    // Counted from the first unanswered edit, or steady typing would keep a stale preview in sight.
    if (!this.#asking) {
      this.#later("linger", LINGER_MS, () => {
        this.proposal = undefined;
        this.#show();
      });
    }
    const asking = (this.#asking = wanted ? propose(this.editor, this.#memory, this.settings, this.wrap) : undefined);
    const answer = await asking;
    if (asking !== this.#asking) return;
    this.#asking = undefined;
    if (asking && !answer) {
      // It was overtaken. Reading an edit asks again, and so does the end of a write.
      if (!this.#writing && !this.#read()) await this.#ask();
      return;
    }
    clearTimeout(this.#timers.linger);
    this.problem = answer && "error" in answer ? answer.error : undefined;
    this.proposal = answer && !("error" in answer) ? answer : undefined;
    this.applicable = Boolean(this.proposal?.edits.length);
    if (this.problem && isDisconnected(this.problem)) this.#later("retry", RETRY_MS, () => this.#ask());
    this.#show();
  }

  #show() {
    if (!this.active) return;
    if (JAPANESE.test(this.#memory.text) || this.notice) this.dock.show(this);
    else this.dock.hide();
  }

  /**
   * Calls back after a delay, in place of any waiting call of that name.
   * @param {string} name
   * @param {number} ms
   * @param {() => unknown} callback
   */
  #later(name, ms, callback) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(callback, ms);
  }
}
