// What survives a reload. Every item is stamped with the format's version.

const VERSION = 1;
const PREFIX = "sumsmith:";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Shelves */
/** @typedef {ReturnType<typeof storeOn>} Store */

/** @param {() => Shelves} storage which throws where a browser forbids storage */
export function storeOn(storage) {
  /** What the storage would not take, kept for as long as the page lasts. @type {Map<string, string>} */
  const refused = new Map();

  /** @template T @param {() => T} use @param {T} fallback */
  function attempt(use, fallback) {
    try {
      return use();
    } catch {
      return fallback;
    }
  }

  /** @param {() => string | null} read @returns {{version: number, value: any} | null} */
  const parsed = (read) => attempt(() => JSON.parse(read() ?? "null"), null);
  /** @param {string} key */
  const isLater = (key) => (parsed(() => storage().getItem(PREFIX + key))?.version ?? 0) > VERSION;

  return {
    /** @template T @param {string} key @param {T} fallback @returns {T} */
    load(key, fallback) {
      const found = parsed(() => refused.get(key) ?? storage().getItem(PREFIX + key));
      if (found?.version !== VERSION || typeof found.value !== typeof fallback) return fallback;
      const isRecord = Object.getPrototypeOf(fallback ?? 0) === Object.prototype;
      return isRecord ? { ...fallback, ...found.value } : found.value;
    },

    /**
     * Whether it will outlast the page. What a later release wrote is left as it is.
     * @param {string} key @param {unknown} value
     */
    save(key, value) {
      const text = JSON.stringify({ version: VERSION, value });
      refused.set(key, text);
      const write = () => {
        storage().setItem(PREFIX + key, text);
        return refused.delete(key);
      };
      return !isLater(key) && attempt(write, false);
    },

    /** @param {string} key */
    remove(key) {
      refused.delete(key);
      if (!isLater(key)) attempt(() => storage().removeItem(PREFIX + key), undefined);
    },

    /** What follows a prefix in each key that has it. @param {string} prefix */
    keysAfter(prefix) {
      const start = PREFIX + prefix;
      const all = () =>
        Array.from({ length: storage().length }, (_, at) => storage().key(at) ?? "");
      return attempt(all, [])
        .filter((key) => key.startsWith(start))
        .map((key) => key.slice(start.length));
    },
  };
}

export const browserStore = storeOn(() => localStorage);
export const { load, save, remove, keysAfter } = browserStore;
