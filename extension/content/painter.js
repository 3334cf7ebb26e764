import { h } from "../ui/dom.js";
import { drawHighlighted } from "../ui/highlights.js";
import { visibleRect } from "./placement.js";

/** @import { Editor } from "../editors/index.js" */
/** @import { Span } from "../ui/types.js" */

const NAME = "kugiri-word";
const TEXT_LAYOUT = `font-family font-size font-style font-weight font-stretch font-feature-settings font-kerning
  line-height letter-spacing word-spacing tab-size text-align text-indent direction white-space word-break
  line-break overflow-wrap padding-top padding-right padding-bottom padding-left`.split(/\s+/);

/** Marks words in a compose box without touching the box. */
export class Painter {
  /** A see-through copy of a textarea, for a browser that has no ranges inside one. */
  mirror = h("div", { class: "mirror", "aria-hidden": "true", hidden: true });

  /**
   * @param {Editor} editor
   * @param {string} text
   * @param {Span[]} words
   */
  paint(editor, text, words) {
    if (!words.length) return this.clear();
    if (editor.ranges) return void CSS.highlights.set(NAME, new Highlight(...editor.ranges(words)));
    const style = getComputedStyle(editor.element);
    for (const name of TEXT_LAYOUT) this.mirror.style.setProperty(name, style.getPropertyValue(name));
    this.mirror.lang = editor.element.closest("[lang]")?.getAttribute("lang") ?? "";
    // A last linefeed opens a line in a textarea, and here only if something follows it.
    this.mirror.replaceChildren(drawHighlighted(text, words), "\n");
    this.mirror.hidden = false;
    this.align(editor.element);
  }

  /** @param {Element} box */
  align(box) {
    if (this.mirror.hidden) return;
    const rect = box.getBoundingClientRect();
    const visible = visibleRect(box);
    const borders = /** @type {HTMLElement} */ (box).offsetWidth - box.clientWidth;
    Object.assign(this.mirror.style, {
      left: `${rect.left + box.clientLeft}px`,
      top: `${rect.top + box.clientTop}px`,
      width: `${rect.width - borders}px`,
      height: `${box.clientHeight}px`,
      clipPath: `inset(${visible.top - rect.top}px 0 ${rect.bottom - visible.bottom}px)`,
    });
    this.mirror.scrollTo(box.scrollLeft, box.scrollTop);
  }

  clear() {
    CSS.highlights.delete(NAME);
    this.mirror.hidden = true;
  }
}
