// Reads a JSON list of posts, and prints what each network's own parser finds in each.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { RichText } from "@atproto/api";
import { parse, toString } from "mfm-js";

const load = createRequire(import.meta.url);
const twitter = load("twitter-text"); // it has no type declarations

/** @param {string} text */
function onX(text) {
  /** @type {{indices: [number, number]}[]} */
  const entities = twitter.extractEntitiesWithIndices(text, { extractUrlsWithoutProtocol: true });
  return entities.map(({ indices }) => text.slice(...indices));
}

/** @param {RichText} post */
function onBluesky(post) {
  post.detectFacetsWithoutResolution();
  return (post.facets ?? []).map(({ features }) => features);
}

/**
 * The composer counts a post whose links are shortened, each as the browser's own URL parser reads it.
 * @param {RichText} post With its facets.
 */
function lengthOnBluesky(post) {
  const shown = [...post.segments()].map((segment) => {
    const url =
      segment.isLink() && /^https?:/.test(segment.text) && URL.canParse(segment.text) && new URL(segment.text);
    if (!url) return segment.text;
    const path = url.pathname.replace(/^\/$/, "") + url.search + url.hash;
    return url.host + (path.length > 15 ? `${path.slice(0, 13)}...` : path);
  });
  return new RichText({ text: shown.join("") }).graphemeLength;
}

/**
 * The markup with all that it holds. Plain text is left out, but for a quote's, which may gain commas.
 * @param {import("mfm-js").MfmNode[]} nodes
 * @returns {unknown[]}
 */
function onMisskey(nodes) {
  return nodes.flatMap((node) => {
    if (node.type === "text" || node.type === "unicodeEmoji") return [];
    if (node.type !== "quote") return [/** @type {unknown} */ (node)];
    return [[onMisskey(node.children), toString(node).replace(/[、，]/g, "")]];
  });
}

/** @type {string[]} */
const posts = JSON.parse(readFileSync(0, "utf8"));
const verdicts = posts.map((text) => {
  const post = new RichText({ text });
  return {
    entities: { x: onX(text), bluesky: onBluesky(post), misskey: onMisskey(parse(text)) },
    lengths: { x: twitter.parseTweet(text).weightedLength, bluesky: lengthOnBluesky(post), misskey: text.length },
  };
});
process.stdout.write(JSON.stringify(verdicts));
