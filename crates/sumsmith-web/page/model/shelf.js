// A short list in the store, newest first, from which the oldest fall off.

import { load, save } from "./store.js";

/**
 * Each call reads the store afresh, so that two tabs add to one list.
 * @template {{id: string, isPrized?: boolean}} Item those that are prized fall off last
 * @param {string} key
 * @param {{items: number, characters: number}} most
 */
export function shelf(key, most) {
  /** @returns {Item[]} */
  function all() {
    const items = load(key, /** @type {Item[]} */ ([]));
    return Array.isArray(items) ? items.filter((item) => typeof item?.id === "string") : [];
  }

  /** @param {Item[]} items */
  const fits = (items) =>
    items.length <= most.items && JSON.stringify(items).length <= most.characters;

  /** Whether it was kept. @param {Item} item @param {string} [replaced] the id of one to drop */
  function put(item, replaced) {
    if (!fits([item])) return false;
    const others = all().filter(({ id }) => id !== item.id && id !== replaced);
    while (!fits([item, ...others])) {
      others.splice(others.map(({ isPrized }) => !isPrized).lastIndexOf(true), 1);
    }
    return save(key, [item, ...others]);
  }

  /** @param {string} id */
  const find = (id) => all().find((item) => item.id === id);

  /** @param {string} id */
  function remove(id) {
    const others = all().filter((item) => item.id !== id);
    save(key, others);
  }

  return { all, put, find, remove };
}
