/** @type {"ja" | "en"} */
export const locale = navigator.language.startsWith("ja") ? "ja" : "en";

/**
 * Picks the reader's language, so that each wording stands beside its translation.
 * @template T
 * @param {T} ja
 * @param {T} en
 */
export const say = (ja, en) => (locale === "ja" ? ja : en);

/** @type {Record<string, string>} */
export const FIGURES = {
  antithesis: say("対比", "Antithesis"),
  parallelism: say("対句", "Parallelism"),
  repetition: say("反復", "Repetition"),
  simile: say("直喩", "Simile"),
  metaphor: say("隠喩", "Metaphor"),
  paradox: say("逆説", "Paradox"),
  maxim: say("格言調", "Maxim"),
  question: say("問いかけ", "Rhetorical question"),
  call: say("呼びかけ", "Call to action"),
  noun_ending: say("体言止め", "Ends on a noun"),
};
