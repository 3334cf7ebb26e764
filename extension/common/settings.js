import { say } from "../ui/strings.js";

const FORMAT = 1;

/** @typedef {typeof DEFAULTS} Settings */
export const DEFAULTS = {
  port: 19190,
  style: "post",
  width: /** @type {number | null} */ (null),
  density: "normal",
  rewrite: false,
  stops: false,
  protectedWords: /** @type {string[]} */ ([]),
  score: true,
  highlights: true,
  /** The hosts that the user has switched on or off. */
  sites: /** @type {Record<string, boolean>} */ ({}),
};

/** The protocol's limits on `protected_words`. */
export const WORDS = { most: 1000, longest: 200 };

/** The words that the daemon takes. One more would make it refuse every draft. @param {string[]} words */
export const usableWords = (words) => words.filter((word) => [...word].length <= WORDS.longest).slice(0, WORDS.most);

/** @returns {Promise<Settings>} */
export async function loadSettings() {
  const { format = FORMAT, ...stored } = await chrome.storage.local.get(null);
  if (Number(format) > FORMAT) {
    throw new Error(
      say(
        "設定は新しい版の kugiri で保存されています。拡張機能を更新してください。",
        "These settings were saved by a newer kugiri. Update the extension.",
      ),
    );
  }
  return { ...DEFAULTS, ...stored };
}

/**
 * One call, which a closing tab cannot cut short. Whoever saves has loaded the settings, so knows their format.
 * @param {Partial<Settings>} change
 */
export const saveSettings = (change) => chrome.storage.local.set({ ...change, format: FORMAT });

/**
 * @param {string} host
 * @param {boolean} on
 */
export async function switchSite(host, on) {
  await saveSettings({ sites: { ...(await loadSettings()).sites, [host]: on } });
}

/**
 * Calls back with the settings, now and after every change.
 * @param {(settings: Settings) => unknown} listener
 */
export async function watchSettings(listener) {
  const tell = async () => listener(await loadSettings());
  chrome.storage.onChanged.addListener(tell);
  await tell();
}
