// The draft's readings. Only sentences that have changed are asked for.

import { readings } from "./api.js";
import { lexicon } from "./store/shelves.js";

/** @import { Correction, Piece } from "./api.js" */

/** @type {{corrections?: Correction[], pieces: Map<string, Piece[]>}} */
let last = { pieces: new Map() };

/**
 * Pieces whose lengths add up to the text's.
 * @param {string} text
 */
export async function piecesOf(text) {
  const { corrections } = lexicon.value;
  const known = last.corrections === corrections ? last.pieces : new Map();
  const sentences = text.match(/[^。\n]+[。\n]*|[。\n]+/g) ?? [];
  /** @type {Map<string, Piece[]>} */
  const pieces = new Map(sentences.map((sentence) => [sentence, known.get(sentence)]));
  const missing = [...pieces.keys()].filter((sentence) => !known.has(sentence));
  if (missing.length) {
    const found = await readings(missing, corrections);
    missing.forEach((sentence, index) => pieces.set(sentence, found[index]));
  }
  last = { corrections, pieces };
  return sentences.flatMap((sentence) => pieces.get(sentence) ?? []);
}
