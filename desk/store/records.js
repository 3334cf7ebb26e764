// What the desk keeps in localStorage: JSON objects with a `format`. Writing there is synchronous, so a tab that is
// closed straight after a keystroke has lost nothing.

const FORMAT = 1;

/** A browser that forbids storage throws at the mere name, and is treated as one whose storage is full. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export const keys = () => Object.keys(storage() ?? {});

/** @param {string} key */
export const read = (key) => storage()?.getItem(key) ?? null;

/** @param {string} key */
export const erase = (key) => storage()?.removeItem(key);

/**
 * @param {string} key
 * @param {object} value
 * @returns {string | null} What is now stored, or null if there was no room and the old record stands.
 */
export function write(key, value) {
  const record = JSON.stringify({ ...value, format: FORMAT });
  try {
    localStorage.setItem(key, record);
    return record;
  } catch {
    return null;
  }
}

/**
 * @template {object} T
 * @param {string} record
 * @param {T} defaults For the fields that the record lacks, and the type of those that it has.
 * @returns {T | "newer" | "damaged"} Callers must not write over a record that cannot be read.
 */
export function parse(record, defaults) {
  try {
    const { format, ...fields } = JSON.parse(record);
    if (format > FORMAT) return "newer";
    const value = { ...defaults, ...fields };
    const sound = Object.entries(defaults).every(([name, usual]) => value[name].constructor === usual.constructor);
    return format === FORMAT && sound ? value : "damaged";
  } catch {
    return "damaged";
  }
}
