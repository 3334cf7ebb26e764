import { applyEdits, difference, inverse, moved } from "./edits.js";

/** @import { Edit, Span } from "../ui/types.js" */
/** @import { Content } from "../editors/index.js" */
/** @typedef {Edit & {gap: Span, refused: boolean}} Change `gap` takes in the marks of ours that stay beside it. */

const STATES_KEPT = 40;
/** What the writer types beside our marks may lean on them: without its linefeed, #タグ⏎明日 is another hashtag. */
const LEANING = new RegExp(
  [
    /\n?(?<!\w)(?:[#＃@＠]|https?:\/\/)\S*\n?/, // a hashtag, a mention or a link
    /\w\.[a-z]{2}[!-~]*\n?/, // a bare domain
    /(?<=[\w０-９])[、，\n]+(?=[\w０-９])/, // two numbers or Latin words
    /\n(?=[>*・-])/, // a quote or a list item
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** What one box remembers: which of its characters we inserted, and where the writer wants no change. */
export class Memory {
  text = "";
  /** @type {number[]} The offsets of our characters, in order. */
  #ours = [];
  /** @type {number[]} Those that nothing leans on, and that may therefore go. */
  #loose = [];
  /** @type {number[]} */
  #refused = [];
  /** @type {{text: string, ours: number[], refused: number[]}[]} Where the editor's own undo and redo may lead. */
  #states = [];

  /** The draft without our insertions. This is what is analysed, so that they are decided anew. */
  get original() {
    return applyEdits(this.text, this.#removals);
  }

  get #removals() {
    return this.#loose.map((start) => ({ start, end: start + 1, text: "" }));
  }

  /**
   * Follows the writer's edit.
   * @param {string} text
   * @param {boolean} erased Whether by Backspace or Delete. To erase a mark of ours is to refuse it; to undo is not.
   */
  follow(text, erased) {
    const edit = difference(this.text, text);
    const { start, end } = edit;
    const state = !erased && this.#states.findLast((state) => state.text === text);
    const gone = this.#ours.filter((at) => start <= at && at < end);
    // A linefeed typed beside ours makes a blank line, which is the writer's.
    if (edit.text.includes("\n")) this.#ours = this.#ours.filter((at) => at < start - 2 || at > end);
    this.#move([edit]);
    if (state) [this.#ours, this.#refused] = [state.ours, state.refused];
    else if (!edit.text && gone.length === end - start) this.#refused = [...this.#refused, start];
    this.#loosen();
  }

  /**
   * Notes the edits that we have written.
   * @param {Edit[]} edits
   */
  wrote(edits) {
    const inserted = inverse(this.text, edits).flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, i) => start + i),
    );
    this.#keepState();
    this.#move(edits);
    this.#ours = [...this.#ours, ...inserted].sort((a, b) => a - b);
    this.#keepState();
    this.#loosen();
  }

  /**
   * Refuses a change, or takes the refusal back.
   * @param {Change} change
   */
  toggle({ start, gap, refused }) {
    this.#refused = refused ? this.#refused.filter((at) => !touches(gap, at)) : [...this.#refused, start];
  }

  /**
   * Finds a span of `original` in the draft.
   * @param {Span} span
   */
  locate({ start, end }) {
    return { start: this.#offset(start, true), end: this.#offset(end, false) };
  }

  /**
   * Turns the daemon's edits of `original` into the changes that the draft still needs.
   * @param {Edit[]} edits
   * @param {Content} content
   * @returns {Change[]}
   */
  plan(edits, { sealed, unbroken }) {
    // Each gap takes in our marks beside it, and a mark in no gap is no longer wanted.
    const gaps = edits.map(({ start, end, text }) => ({
      start: this.#offset(start, false),
      end: this.#offset(end, true),
      text,
    }));
    return merged([...gaps, ...this.#removals]).flatMap((gap) => {
      const within = (/** @type {Span} */ span) => span.start < gap.end && gap.start < span.end;
      const present = this.text.slice(gap.start, gap.end);
      const wanted = unbroken.some(within) ? gap.text.replace(/\r?\n/g, "") : gap.text;
      if (wanted === present || sealed.some(within)) return [];
      const refused = this.#refused.some((at) => touches(gap, at));
      const { start, end, text } = difference(present, wanted);
      return [{ start: gap.start + start, end: gap.start + end, text, gap, refused }];
    });
  }

  /**
   * @param {number} offset In `original`.
   * @param {boolean} pastOurs Whether to go past our marks that stand right there.
   */
  #offset(offset, pastOurs) {
    for (const at of this.#loose) {
      if (at < offset || (pastOurs && at === offset)) offset++;
      else break;
    }
    return offset;
  }

  /** @param {Edit[]} edits */
  #move(edits) {
    this.#ours = this.#ours
      .filter((at) => !edits.some(({ start, end }) => start <= at && at < end))
      .map((at) => moved(at + 1, edits) - 1);
    // A refusal goes with the character before it.
    this.#refused = this.#refused
      .filter((at) => !edits.some(({ start, end }) => start < at && at <= end))
      .map((at) => moved(at, edits));
    this.text = applyEdits(this.text, edits);
  }

  #loosen() {
    const held = this.#ours.length ? [...this.text.matchAll(LEANING)] : [];
    const isHeld = (/** @type {number} */ at) =>
      held.some(({ 0: found, index }) => index <= at && at < index + found.length);
    this.#loose = this.#ours.filter((at) => !isHeld(at));
  }

  #keepState() {
    const state = { text: this.text, ours: this.#ours, refused: this.#refused };
    this.#states = [...this.#states, state].slice(-STATES_KEPT);
  }
}

/** @type {(span: Span, at: number) => boolean} */
const touches = ({ start, end }, at) => start <= at && at <= end;

/**
 * Joins the edits that touch or overlap.
 * @param {Edit[]} edits
 */
function merged(edits) {
  /** @type {Edit[]} */
  const result = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (!last || last.end < edit.start) result.push({ ...edit });
    else Object.assign(last, { end: Math.max(last.end, edit.end), text: last.text + edit.text });
  }
  return result;
}
