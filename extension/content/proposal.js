import { ask } from "../common/ask.js";
import { usableWords } from "../common/settings.js";
import { networkOf } from "../common/sites.js";
import { locale } from "../ui/strings.js";
import { applyEdits } from "./edits.js";

/** @import { Problem } from "../common/ask.js" */
/** @import { Settings } from "../common/settings.js" */
/** @import { Editor } from "../editors/index.js" */
/** @import { Edit, Length, Reply, Span } from "../ui/types.js" */
/** @import { Change, Memory } from "./memory.js" */

/**
 * What we would make of one draft. Offsets are in `text`, but those of `reply` are in `original`.
 * @typedef {object} Proposal
 * @property {string} text
 * @property {string} original
 * @property {Reply} reply
 * @property {Change[]} changes
 * @property {Edit[]} edits The changes that are not refused.
 * @property {string} formatted
 * @property {Span[]} words
 * @property {Length | null} length
 */

const USUAL_WIDTH = 20;

/**
 * @param {Settings} settings
 * @param {boolean | undefined} chosen What the writer has clicked for this box.
 */
export const wrapping = ({ width, style }, chosen) => ({
  on: chosen ?? (width !== null || style === "speech"),
  width: width ?? USUAL_WIDTH,
});

/**
 * @param {Editor} editor
 * @param {Memory} memory
 * @param {Settings} settings
 * @param {{on: boolean, width: number}} wrap
 * @returns {Promise<Proposal | {error: Problem} | undefined>} Nothing if it has been overtaken meanwhile.
 */
export async function propose(editor, memory, settings, wrap) {
  const { text, original } = memory;
  const { style, density, rewrite } = settings;
  const protectedWords = usableWords(settings.protectedWords);
  const network = networkOf(editor.element);
  const options = {
    ...{ style, density, rewrite, network, locale },
    ...(wrap.on ? { width: wrap.width, linefeeds: true } : { width: null }),
    ...(protectedWords.length > 0 && { protected_words: protectedWords }),
  };
  const reply = await ask({ text: original.toWellFormed(), options });
  if ("error" in reply) return unlessSuperseded(reply);
  const content = editor.read();
  if (content.text !== text || memory.text !== text) return undefined;

  const changes = memory.plan(reply.edits, content);
  const edits = changes.filter(({ refused }) => !refused);
  const formatted = applyEdits(text, edits);
  const words = settings.highlights ? reply.highlights.map((word) => memory.locate(word)) : [];
  const proposal = { text, original, reply, changes, edits, formatted, words, length: reply.length };
  if (!reply.length || formatted === reply.formatted) return proposal;

  // With an insertion left out, the daemon's count is not this text's, and only the daemon knows how to count.
  const asItIs = { network, commas: false, linefeeds: false, rewrite: false };
  const counted = await ask({ text: formatted.toWellFormed(), options: asItIs });
  if ("error" in counted) return unlessSuperseded(counted);
  return editor.read().text === text ? { ...proposal, length: counted.length } : undefined;
}

/** @param {{error: Problem}} answer */
const unlessSuperseded = (answer) => (answer.error.code === "superseded" ? undefined : answer);
