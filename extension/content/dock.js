import { isDisconnected } from "../common/ask.js";
import { h } from "../ui/dom.js";
import { locale, say } from "../ui/strings.js";
import { Painter } from "./painter.js";
import { createPanel, NOTICES } from "./panel.js";
import { DIALOG, place } from "./placement.js";

/** @import { Box } from "./box.js" */

/** With Alt and Shift. The IME and the sites have taken the other combinations. */
const KEYS = { apply: "KeyK", panel: "KeyL" };
const KEPT_FROM_SITE = ["pointerdown", "pointerup", "mousedown", "mouseup", "click", "keydown", "keyup", "keypress"];
/** A page may move its buttons without any event that we could hear. */
const POLL_MS = 500;

/**
 * Apply and Undo take each other's place, so the second half of a double click would take the first back.
 * @type {(act: () => unknown) => (event: MouseEvent) => unknown}
 */
const unlessDouble = (act) => (event) => event.detail > 1 || act();

/** The badge beside the box that has our attention, and the panel that it opens into. */
export class Dock {
  /** @type {Box | undefined} */ #box;
  #showing = new AbortController();
  #painter = new Painter();
  #panel = createPanel(() => this.#box);
  #open = false;
  /** @type {Box["notice"]} */ #noticed;

  #toggle = h(
    "button",
    {
      class: "toggle",
      "data-kugiri-badge": true,
      "aria-label": say("kugiri のパネル", "kugiri's panel"),
      onclick: () => this.#setOpen(!this.#open),
    },
    h("span", { class: "logo" }),
    h("span", { class: "name" }, "kugiri"),
  );
  #apply = h(
    "button",
    {
      class: "kugiri-button kugiri-primary",
      "data-kugiri-apply": true,
      "aria-keyshortcuts": "Alt+Shift+K",
      title: say("読点と改行を下書きに入れる (Alt+Shift+K)", "Put the commas and linefeeds in (Alt+Shift+K)"),
      onclick: unlessDouble(() => this.#box?.apply()),
    },
    say("整える", "Apply"),
  );
  #undo = h(
    "button",
    { class: "kugiri-button", "data-kugiri-undo": true, onclick: unlessDouble(() => this.#box?.undo()) },
    say("元に戻す", "Undo"),
  );
  #offline = h(
    "button",
    { class: "kugiri-button offline", onclick: () => this.#setOpen(true) },
    say("未接続", "Offline"),
  );
  #action = h("span", { class: "action" });
  #status = h("span", { class: "unseen", role: "status" });
  #card = h(
    "section",
    { class: "card", "aria-label": "kugiri" },
    h("header", {}, this.#toggle, this.#action),
    this.#panel.element,
  );
  #frame = h("div", { class: "frame", lang: locale }, this.#card, this.#status);
  // A popover is in the top layer, above every dialog and clear of any ancestor's clipping.
  #host = Object.assign(document.createElement("kugiri-dock"), { popover: "manual" });

  static async create() {
    const sheets = ["ui/theme.css", "content/dock.css"].map(async (path) =>
      (await fetch(chrome.runtime.getURL(path))).text(),
    );
    return new Dock((await Promise.all(sheets)).join(""));
  }

  /** @param {string} css */
  constructor(css) {
    // Firefox exempts a style from the site's policy only if it was filled this way.
    const style = Object.assign(h("style"), { textContent: css });
    this.#host.attachShadow({ mode: "open" }).append(style, this.#painter.mirror, this.#frame);
    // A click leaves the focus and the caret in the box.
    this.#card.addEventListener("mousedown", (event) => event.preventDefault());
    this.#card.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.#setOpen(false);
    });
    for (const type of KEPT_FROM_SITE) this.#host.addEventListener(type, (event) => event.stopPropagation());
    this.#setOpen(false);
  }

  /** @param {Box} box */
  show(box) {
    if (this.#box !== box || !this.#host.isConnected) this.#attach(box);
    // Painting measures the page, which is cheap only before we have changed it.
    this.paint(box);
    const { notice, problem } = box;
    const offline = problem && isDisconnected(problem);
    const action = offline ? this.#offline : box.applicable ? this.#apply : box.undoing && this.#undo;
    if (this.#action.firstChild !== (action ?? null)) this.#action.replaceChildren(...(action ? [action] : []));
    this.#card.ariaBusy = String(box.busy);
    if (notice !== this.#noticed) {
      this.#noticed = notice;
      this.#status.textContent = notice ? NOTICES[notice.kind] : "";
      if (notice && notice.kind !== "applied") this.#setOpen(true);
    }
    this.#panel.draw(box);
  }

  /** @param {Box} box */
  paint({ editor, proposal }) {
    if (!proposal) this.#painter.clear();
    else if (editor.read().text === proposal.text) this.#painter.paint(editor, proposal.text, proposal.words);
  }

  hide() {
    this.#box = undefined;
    this.#showing.abort();
    this.#painter.clear();
    this.#host.remove();
  }

  /** @param {Box} box */
  #attach(box) {
    this.hide();
    this.#box = box;
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const { element } = box.editor;
    // Outside a dialog we would be inert, and a click on us would close it.
    (element.closest(DIALOG) ?? document.body).append(this.#host);
    this.#host.showPopover();

    const move = () => this.#move(element);
    const observer = new ResizeObserver(move);
    for (const observed of [element, this.#panel.content]) observer.observe(observed);
    const poll = setInterval(move, POLL_MS);
    signal.onabort = () => {
      observer.disconnect();
      clearInterval(poll);
    };
    for (const type of ["scroll", "resize"]) addEventListener(type, move, { capture: true, passive: true, signal });
    addEventListener("keydown", (event) => this.#onKey(event, box), { capture: true, signal });
    move();
  }

  /** @param {Element} element */
  #move(element) {
    const { content, element: panel } = this.#panel;
    const height = this.#card.offsetHeight + content.offsetHeight - panel.clientHeight;
    const spot = place(element, { width: this.#frame.offsetWidth, height });
    this.#frame.style.visibility = spot ? "" : "hidden";
    if (spot) {
      const { left, top, flush } = spot;
      Object.assign(this.#frame.style, { left: `${left}px`, top: `${top}px` });
      this.#frame.dataset.flush = flush;
      this.#card.style.maxHeight = this.#open ? `${spot.height + 1}px` : "";
    }
    this.#painter.align(element);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Box} box
   */
  #onKey(event, box) {
    const chord = event.altKey && event.shiftKey && !event.ctrlKey && !event.metaKey && !event.isComposing;
    const here = event.target === box.editor.element || event.target === this.#host;
    if (!chord || !here || !Object.values(KEYS).includes(event.code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    if (event.code === KEYS.apply) return void box.apply();
    this.#setOpen(event.target !== this.#host);
    if (this.#open) this.#toggle.focus();
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#open = open;
    this.#frame.classList.toggle("open", open);
    this.#panel.element.hidden = !open;
    this.#toggle.ariaExpanded = String(open);
    this.#toggle.title = open
      ? say("閉じる", "Close")
      : say("プレビューを開く (Alt+Shift+L)", "Open the preview (Alt+Shift+L)");
    const element = this.#box?.editor.element;
    if (!element) return;
    if (!open && document.activeElement === this.#host) element.focus({ preventScroll: true });
    this.#move(element);
  }
}
