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

export const POST_BUTTONS =
  '[type="submit"], [data-testid^="tweetButton"], [data-testid="composerPublishBtn"], [data-cy-open-post-form-submit]';

/** @param {Element} box */
export function networkOf(box) {
  const selfHosted = [...SELF_HOSTED].find(([selector]) => box.matches(selector));
  return DEFAULT_SITES.get(location.hostname) ?? selfHosted?.[1] ?? null;
}

/**
 * @param {string} host
 * @param {Settings} settings
 */
export const isOn = (host, settings) => settings.sites[host] ?? DEFAULT_SITES.has(host);

const DAEMON_HOST = "127.0.0.1";

/** Whether the manifest already lets us work there. @param {string} host */
export const isPermitted = (host) => DEFAULT_SITES.has(host) || host === DAEMON_HOST;

/** @param {string} host */
export const patternOf = (host) => `${host === DAEMON_HOST ? "http" : "*"}://${host}/*`;
