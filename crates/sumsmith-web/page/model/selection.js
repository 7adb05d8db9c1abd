// Where the player is on a board: the cursor, the cells chosen with it, and the way that typing runs.

/** @import { Cell, Entries, Group } from "../types.js" */
/** @import { Grid } from "./grid.js" */

/** @typedef {{cursor: Cell, chosen: string[], isDown: boolean}} Selection */

/** @param {Cell} cell */
export function centre({ area: [x, y, width, height] }) {
  return [x + width / 2, y + height / 2];
}

/** @param {Grid} grid @param {Group} group */
export const runsDown = (grid, { whole }) =>
  whole.length > 1 && grid.cell(whole[0]).area[0] === grid.cell(whole[1]).area[0];

/** The entry being written, on a board of crossing entries. @param {Grid} grid @param {Selection} selection */
export function entryOf(grid, { cursor, isDown }) {
  const entries = grid.board.has_entries ? grid.groupsOf(cursor.name) : [];
  return entries.find((entry) => runsDown(grid, entry) === isDown) ?? entries.at(0);
}

/** @param {Grid} grid @param {Cell} cursor @param {boolean} isDown @returns {Selection} */
export function at(grid, cursor, isDown) {
  const selection = { cursor, chosen: [cursor.name], isDown };
  const entry = entryOf(grid, selection);
  return entry ? { ...selection, isDown: runsDown(grid, entry) } : selection;
}

/** @param {Selection} selection @param {Cell} cursor @returns {Selection} */
export function extended(selection, cursor) {
  return { ...selection, cursor, chosen: [...new Set([...selection.chosen, cursor.name])] };
}

/** The start of an entry. @param {Grid} grid @param {Group} entry */
export const startOf = (grid, entry) => at(grid, grid.cell(entry.whole[0]), runsDown(grid, entry));

/** Where a game opens. @param {Grid} grid @param {Entries} entries */
export function first(grid, entries) {
  const name = grid.needed.find((it) => !entries[it]) ?? grid.needed[0];
  const selection = at(grid, grid.cell(name) ?? grid.spots[0], false);
  const entry = entryOf(grid, selection);
  return entry ? startOf(grid, entry) : selection;
}

/** The nearest box in a direction. @param {Grid} grid @param {Cell} from @param {number[]} direction */
export function neighbour(grid, from, [dx, dy]) {
  const [x, y] = centre(from);
  let [best, least] = [from, Infinity];
  for (const cell of grid.spots) {
    const [cx, cy] = centre(cell);
    const ahead = (cx - x) * dx + (cy - y) * dy;
    const cost = ahead + 50 * Math.abs((cx - x) * dy + (cy - y) * dx);
    if (ahead > 1 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}

/** One cell on or back in the entry, stopping at its ends. @param {Grid} grid @param {Selection} selection @param {number} by */
export function along(grid, selection, by) {
  const whole = entryOf(grid, selection)?.whole ?? [];
  const name = whole[whole.indexOf(selection.cursor.name) + by];
  return name ? at(grid, grid.cell(name), selection.isDown) : selection;
}

/** The next or the last entry in the list of clues. @param {Grid} grid @param {Selection} selection @param {number} by */
export function nextEntry(grid, selection, by) {
  const [entry, { groups }] = [entryOf(grid, selection), grid.board];
  if (!entry) return selection;
  return startOf(grid, groups[(groups.indexOf(entry) + by + groups.length) % groups.length]);
}

/** Where to write what a hint is about, facing along it. @param {Grid} grid @param {Selection} selection @param {string[]} names */
export function facing(grid, selection, names) {
  const target = names.find((name) => grid.isOpen(name));
  if (!target) return selection;
  /** @param {Group} entry */
  const shared = (entry) => entry.whole.filter((name) => names.includes(name)).length;
  const [entry] = [...grid.groupsOf(target)].sort((a, b) => shared(b) - shared(a));
  return at(grid, grid.cell(target), entry ? runsDown(grid, entry) : selection.isDown);
}
