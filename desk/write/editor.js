import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { Field } from "../field.js";
import { notify } from "../notices.js";
import { drafts } from "../store/drafts.js";
import { places, rememberPlace } from "../store/places.js";
import { Mirror } from "./mirror.js";

/** @import { Edit, Span } from "/ui/types.js" */
/** @import { Version } from "../store/version.js" */

/** A plain textarea, for the sake of its IME, over a mirror that carries the marks. */
export class Editor {
  mirror = new Mirror();
  textarea = h("textarea", {
    id: "draft",
    spellcheck: "false",
    autocomplete: "off",
    "aria-label": say("原稿", "Draft"),
    placeholder: say(
      "ここにスピーチを書くか、貼り付けてください。\nWord やテキストのファイルをドロップしても開けます。",
      "Write or paste your speech here,\nor drop a Word or text file on this page.",
    ),
  });
  field = new Field(this.textarea, "text");
  element = h("div", { class: "editor" }, h("div", { class: "paper", lang: "ja" }, this.mirror.element, this.textarea));

  /** Whether the open draft was opened behind the script, where nothing can be scrolled. */
  #unplaced = false;

  constructor() {
    new ResizeObserver(() => this.#unplaced && this.resume()).observe(this.element);
    for (const type of ["input", "pointerdown"])
      this.textarea.addEventListener(type, () => CSS.highlights.delete("found"));
    this.field.addEventListener("travel", (event) => {
      const { start, text } = /** @type {CustomEvent<Edit>} */ (event).detail;
      this.#scrollTo({ start, end: start + text.length });
    });
    drafts.addEventListener("leave", () => this.#rememberPlace());
    document.addEventListener("visibilitychange", () => this.#rememberPlace());
    this.element.addEventListener("scrollend", () => this.#rememberPlace());
    this.textarea.addEventListener("blur", () => this.#rememberPlace());
  }

  get caret() {
    return this.textarea.selectionStart;
  }

  /** Goes back to where the writer last was in the open draft. The mirror must be drawn, as it sets the height. */
  resume() {
    const { caret = 0, scrollTop = 0 } = places().find(({ key }) => key === drafts.key) ?? {};
    CSS.highlights.delete("found");
    this.textarea.setSelectionRange(caret, caret);
    this.element.scrollTop = scrollTop;
    this.#unplaced = !this.element.checkVisibility();
    rememberPlace({ key: drafts.key, caret, scrollTop });
    if (!this.textarea.value) this.textarea.focus();
  }

  /**
   * Puts the caret before a span, and shows it. Selected, it would be one stray key from gone.
   * @param {Span} span
   */
  reveal(span) {
    this.textarea.setSelectionRange(span.start, span.start);
    this.textarea.focus({ preventScroll: true });
    CSS.highlights.set("found", new Highlight(this.mirror.range(span)));
    this.#scrollTo(span);
  }

  /**
   * Makes edits that were worked out for a version, unless it is stale. One undo takes them all back.
   * @param {Version | undefined} version
   * @param {Edit[]} edits In order.
   * @param {string} done What to tell the writer.
   */
  apply(version, edits, done) {
    if (!version || version.stale || this.field.composing) {
      const message = say("原稿が変わったので、もう一度お試しください。", "The draft has changed. Please try again.");
      return notify("stale", message, { signal: drafts.version.signal });
    }
    this.textarea.focus({ preventScroll: true });
    this.field.apply(edits);
    const undo = () => (this.textarea.focus({ preventScroll: true }), this.field.travel("undo"));
    notify("applied", done, { action: [say("元に戻す", "Undo"), undo], signal: drafts.version.signal });
  }

  /**
   * Scrolls unless some of the span is well in view.
   * @param {Span} span
   */
  #scrollTo(span) {
    const view = this.element.getBoundingClientRect();
    const { top, bottom } = this.mirror.rectangle(span);
    const margin = view.height / 10;
    if (bottom < view.top + margin || top > view.bottom - margin)
      this.element.scrollBy({ top: top - view.top - view.height / 3 });
  }

  #rememberPlace() {
    if (!this.element.checkVisibility()) return;
    rememberPlace({ key: drafts.key, caret: this.caret, scrollTop: this.element.scrollTop });
  }
}
