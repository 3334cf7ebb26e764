// Where the writer was in the drafts last seen, the latest first. It is a convenience, so a failure to store it is not told.

import { parse, read, write } from "./records.js";

const KEY = "kugiri.places";
const KEPT = 30;

/** @typedef {{key: string, caret: number, scrollTop: number}} Place */

const stored = () => parse(read(KEY) ?? '{"format":1}', { places: /** @type {Place[]} */ ([]) });

export function places() {
  const record = stored();
  return typeof record === "string" ? [] : record.places;
}

/** @param {Place} place */
export function rememberPlace(place) {
  if (stored() === "newer") return;
  write(KEY, { places: [place, ...places().filter(({ key }) => key !== place.key)].slice(0, KEPT) });
}
