import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { Mirror } from "./mirror.js";

/** @import { Edit, Span } from "/ui/types.js" */

/** A plain textarea, for the sake of its IME and its undo history, over a mirror that carries the marks. */
export class Editor {
  mirror = new Mirror();
  composing = false;
  field = h("textarea", {
    id: "draft",
    spellcheck: "false",
    autocomplete: "off",
    "aria-label": say("原稿", "Draft"),
    placeholder: say(
      "ここにスピーチを書くか、貼り付けてください。\nWord やテキストのファイルをドロップしても開けます。",
      "Write or paste your speech here,\nor drop a Word or text file on this page.",
    ),
  });
  element = h("div", { class: "editor" }, h("div", { class: "paper", lang: "ja" }, this.mirror.element, this.field));

  #onEdit;
  #applying = false;
  /** @type {{text: string, caret: number, scrollTop: number} | undefined} As things were before the last `apply`. */
  #before;

  /** @param {() => void} onEdit Called after each edit, and when a composition ends. */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.field.addEventListener("compositionstart", () => (this.composing = true));
    this.field.addEventListener("compositionend", () => {
      this.composing = false;
      onEdit();
    });
    this.field.addEventListener("input", (event) => {
      if (this.#applying) return;
      CSS.highlights.delete("found");
      // Undoing selects all that was replaced, and the next key would wipe it out.
      const undone = event instanceof InputEvent && event.inputType === "historyUndo";
      if (undone && this.#before?.text === this.text) this.#return(this.#before);
      onEdit();
    });
    this.field.addEventListener("pointerdown", () => CSS.highlights.delete("found"));
  }

  get text() {
    return this.field.value;
  }

  get caret() {
    return this.field.selectionStart;
  }

  /**
   * Shows a text that was not typed here. The undo history starts anew.
   * @param {string} text
   * @param {number} caret
   */
  load(text, caret) {
    this.field.value = text;
    this.field.setSelectionRange(caret, caret);
    if (!caret) this.element.scrollTop = 0;
  }

  /**
   * Puts the caret before a span, and shows it. Selected, it would be one stray key from gone.
   * @param {Span} span
   */
  reveal(span) {
    this.field.setSelectionRange(span.start, span.start);
    this.field.focus({ preventScroll: true });
    const range = this.mirror.range(span);
    CSS.highlights.set("found", new Highlight(range));
    const { top, height } = this.element.getBoundingClientRect();
    this.element.scrollBy({ top: range.getBoundingClientRect().top - top - height / 3 });
  }

  /**
   * Makes the edits as one step of the undo history, and leaves the caret and the view where they were.
   * @param {Edit[]} edits In order, and at least one.
   */
  apply(edits) {
    const { text, caret } = this;
    const { scrollTop } = this.element;
    const first = edits[0].start;
    let done = first;
    let replacement = "";
    let moved = caret;
    for (const { start, end, text: inserted } of edits) {
      replacement += text.slice(done, start) + inserted;
      if (end <= caret) moved += inserted.length - (end - start);
      else if (start < caret) moved -= caret - start;
      done = end;
    }
    this.#before = { text, caret, scrollTop };
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(first, done);
    // Chromium reports each line as an input of its own, and half a draft must never be saved.
    this.#applying = true;
    document.execCommand("insertText", false, replacement);
    this.#applying = false;
    this.#onEdit();
    this.#return({ caret: moved, scrollTop });
  }

  undo() {
    this.field.focus({ preventScroll: true });
    document.execCommand("undo");
  }

  /** @param {{caret: number, scrollTop: number}} place */
  #return({ caret, scrollTop }) {
    this.field.setSelectionRange(caret, caret);
    this.element.scrollTop = scrollTop;
  }
}
