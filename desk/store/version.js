/**
 * One text of one draft. A reply, an edit or a notice carries the version that it was made for, which goes stale for
 * good when the text changes or another draft opens.
 */
export class Version {
  #life = new AbortController();

  /**
   * @param {string} key The draft's.
   * @param {string} text
   */
  constructor(key, text) {
    this.key = key;
    this.text = text;
  }

  get stale() {
    return this.signal.aborted;
  }

  /** Aborts when the version goes stale. */
  get signal() {
    return this.#life.signal;
  }

  retire() {
    this.#life.abort();
  }
}
