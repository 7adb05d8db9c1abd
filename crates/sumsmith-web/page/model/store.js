// What survives a reload. Every item is stamped with the format's version.

const VERSION = 1;

/** @param {string} key @returns {{version: number, value: any} | null} */
function item(key) {
  try {
    return JSON.parse(localStorage.getItem(`sumsmith:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  const found = item(key);
  if (found?.version !== VERSION || typeof found.value !== typeof fallback) return fallback;
  const isRecord = Object.getPrototypeOf(fallback ?? 0) === Object.prototype;
  return isRecord ? { ...fallback, ...found.value } : found.value;
}

/**
 * Whether it was kept. What a later release wrote is left as it is.
 * @param {string} key @param {unknown} value
 */
export function save(key, value) {
  if ((item(key)?.version ?? 0) > VERSION) return false;
  try {
    localStorage.setItem(`sumsmith:${key}`, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

/** What follows a prefix in each key that has it. @param {string} prefix */
export function keysAfter(prefix) {
  const start = `sumsmith:${prefix}`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}
