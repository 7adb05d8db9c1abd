// What a board's houses and groups say of the entries in it.

/** @import { Board, Cell, Entries, Group } from "../types.js" */

/** @typedef {ReturnType<typeof gridOf>} Grid */

/** @template T @param {T[]} sets @param {(set: T) => string[]} cellsOf */
function byCell(sets, cellsOf) {
  /** @type {Map<string, T[]>} */
  const index = new Map();
  for (const set of sets) {
    for (const name of new Set(cellsOf(set))) index.set(name, [...(index.get(name) ?? []), set]);
  }
  return (/** @type {string} */ name) => index.get(name) ?? [];
}

/** What each of a group's combinations still needs, for those that fit. @param {Group} group @param {Entries} entries */
export function stillNeeded({ cells, options }, entries) {
  const placed = cells.map((name) => entries[name]).filter(Boolean);
  return options.flatMap((option) => {
    const rest = [...option];
    const fits = placed.every((it) => rest.includes(it) && rest.splice(rest.indexOf(it), 1));
    return fits ? [{ option, rest }] : [];
  });
}

/** @param {Board} board */
export function gridOf(board) {
  /** Every box that the cursor can stand on. */
  const spots = [...board.cells, ...board.givens];
  const named = new Map([...spots].reverse().map((cell) => [cell.name, cell]));
  const needed = [...new Set(board.cells.filter((it) => !it.scratch).map((it) => it.name))];
  /** @type {Entries} */
  const givens = Object.fromEntries(board.givens.map((it) => [it.name, it.given ?? ""]));
  const housesOf = byCell(board.houses, (house) => house);
  const groupsOf = byCell(board.groups, (group) => group.whole);

  /** The cells that may not repeat this one. @param {string} name */
  const peersOf = (name) => [...new Set(housesOf(name).flat())].filter((it) => it !== name);

  return {
    board,
    spots,
    needed,
    givens,
    groupsOf,
    peersOf,
    /** @param {string} name */
    cell: (name) => /** @type {Cell} */ (named.get(name)),
    /** @param {string} name */
    isOpen: (name) => named.has(name) && !(name in givens),
    /** Whether a cell's candidates would say anything. */
    hasCandidates: board.values.length > 0 && board.houses.length > 0,

    /** The entries that count, without the working. @param {Entries} entries @returns {Entries} */
    answerIn: (entries) =>
      Object.fromEntries(needed.filter((it) => entries[it]).map((it) => [it, entries[it]])),

    /** The values that repeat nothing and fit a combination. @param {string} name @param {Entries} entries */
    candidates(name, entries) {
      const taken = peersOf(name).map((peer) => entries[peer] ?? givens[peer]);
      const listed = groupsOf(name).filter((group) => group.options.length > 0);
      const allowed = listed.map((group) => stillNeeded(group, entries).flatMap((it) => it.rest));
      return board.values.filter(
        (it) => !taken.includes(it) && allowed.every((all) => all.includes(it)),
      );
    },

    /** The entries that repeat another in a house. @param {Entries} entries */
    repeats: (entries) =>
      Object.keys(entries).filter((name) =>
        peersOf(name).some((peer) => (entries[peer] ?? givens[peer]) === entries[name]),
      ),
  };
}
