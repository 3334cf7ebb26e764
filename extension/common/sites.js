// Everything that is known about particular sites. Editors are recognised by their kind, in editors/.

/** @import { Settings } from "./settings.js" */

/** The sites that are on by default, as in the manifest, each with its network. */
export const DEFAULT_SITES = new Map([
  ["x.com", "x"],
  ["bsky.app", "bluesky"],
  ["www.threads.com", "threads"],
  ["mastodon.social", "mastodon"],
  ["misskey.io", "misskey"],
]);

const SELF_HOSTED = new Map([
  [".autosuggest-textarea__textarea", "mastodon"],
  ['[data-cy-post-form-text], [data-testid="post-form-text"]', "misskey"],
]);

export const BUTTONS = 'button, [role="button"], [type="submit"]';
export const POST_BUTTONS =
  '[type="submit"], [data-testid^="tweetButton"], [data-testid="composerPublishBtn"], [data-cy-open-post-form-submit]';

/** @param {Element} box */
export function networkOf(box) {
  const selfHosted = [...SELF_HOSTED].find(([selector]) => box.matches(selector));
  return DEFAULT_SITES.get(location.hostname) ?? selfHosted?.[1] ?? null;
}

/**
 * A host that has no switch of its own follows the domain above it: note.com is written on editor.note.com.
 * @param {string} host
 * @param {Settings} settings
 * @returns {boolean}
 */
export function isOn(host, settings) {
  const above = host.replace(/^[^.]*\.?/, "");
  return settings.sites[host] ?? (DEFAULT_SITES.has(host) || (above !== "" && isOn(above, settings)));
}

const DAEMON_HOST = "127.0.0.1";

/** Whether the manifest already lets us work there. @param {string} host */
export const isPermitted = (host) => DEFAULT_SITES.has(host) || host === DAEMON_HOST;

/**
 * The match patterns that let us work on a host, with its subdomains and without.
 * @param {string} host
 */
export function patternsOf(host) {
  if (host === DAEMON_HOST) return [`http://${host}/*`];
  return /^[\d.]+$/.test(host) ? [`*://${host}/*`] : [`*://*.${host}/*`, `*://${host}/*`];
}

/** The host that a pattern of `patternsOf` was made for. @param {string} pattern */
export const hostOf = (pattern) => /^\*:\/\/(?:\*\.)?([^*/]+)\/\*$/.exec(pattern)?.[1];

/** The widest of `patternsOf` that the browser has granted. @param {string} host */
export async function grantedPattern(host) {
  for (const pattern of patternsOf(host)) {
    if (await chrome.permissions.contains({ origins: [pattern] })) return pattern;
  }
  return undefined;
}
