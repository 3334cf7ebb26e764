import { say } from "../ui/strings.js";

const FORMAT = 1;

/** @typedef {typeof DEFAULTS} Settings */
export const DEFAULTS = {
  port: 19190,
  style: "post",
  width: /** @type {number | null} */ (null),
  density: "normal",
  rewrite: false,
  protectedWords: /** @type {string[]} */ ([]),
  score: true,
  highlights: true,
  /** The hosts that the user has switched on or off. */
  sites: /** @type {Record<string, boolean>} */ ({}),
};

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

/** @param {Partial<Settings>} change */
export async function saveSettings(change) {
  await loadSettings(); // Refuses to write over a newer format.
  await chrome.storage.local.set({ ...change, format: FORMAT });
}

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
