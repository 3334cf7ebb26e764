const MOST_CHARACTERS = 10_000_000;

/** @typedef {{text: string, caret: number}} State */

/** The undo history of one field of one draft. The browser's own is shared by every field and draft of the page. */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];

  /** @param {string} text */
  constructor(text) {
    /** @type {State} */
    this.now = { text, caret: 0 };
  }

  /**
   * Begins a step, which takes in every change up to the next one.
   * @param {number} caret Where an undo puts it.
   */
  begin(caret) {
    this.#past.push({ text: this.now.text, caret });
    let kept = 0;
    const oldest = this.#past.findLastIndex(({ text }) => (kept += text.length) > MOST_CHARACTERS);
    this.#past.splice(0, oldest + 1);
  }

  /** @param {State} state */
  advance(state) {
    this.now = state;
    this.#future = [];
  }

  undo() {
    return this.#travel(this.#past, this.#future);
  }

  redo() {
    return this.#travel(this.#future, this.#past);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    while (from.at(-1)?.text === this.now.text) from.pop(); // a cancelled composition is no step
    const state = from.pop();
    if (!state) return;
    to.push(this.now);
    return (this.now = state);
  }
}
