// The work on a board, and the way back and forth through it. Nothing here changes its arguments.

/** @import { Entries, Marks } from "../types.js" */

/** @typedef {Record<string, [entry: string, marks: string[]]>} Move what some cells are to hold */
/**
 * @typedef {object} Game
 * @property {Entries} entries
 * @property {Marks} marks
 * @property {Move[]} past
 * @property {Move[]} future
 * @property {number} seconds
 * @property {number} ticked the second of the clock on the wall that was counted last
 * @property {number} hints
 * @property {boolean} done
 */

/** The most moves that can be undone. */
const MOST_MOVES = 1000;

/** @type {Game} */
export const NEW_GAME = {
  entries: {},
  marks: {},
  past: [],
  future: [],
  seconds: 0,
  ticked: 0,
  hints: 0,
  done: false,
};

/** @param {Game} game @param {string} name @returns {[string, string[]]} */
export const contentOf = (game, name) => [game.entries[name] ?? "", game.marks[name] ?? []];

/** The cells with anything in them. @param {Game} game */
export const touched = (game) => Object.keys({ ...game.entries, ...game.marks });

/** The game after a move, and the move that takes it back. @param {Game} game @param {Move} move */
function applied(game, move) {
  const [entries, marks] = [{ ...game.entries }, { ...game.marks }];
  /** @type {Move} */
  const back = {};
  for (const [name, [entry, pencilled]] of Object.entries(move)) {
    if (String(contentOf(game, name)) === String([entry, pencilled])) continue;
    back[name] = contentOf(game, name);
    entries[name] = entry;
    marks[name] = pencilled;
    if (!entry) delete entries[name];
    if (pencilled.length === 0) delete marks[name];
  }
  return { after: { ...game, entries, marks, done: false }, back };
}

/** A move that changes nothing leaves the very same game. @param {Game} game @param {Move} move @returns {Game} */
export function played(game, move) {
  const { after, back } = applied(game, move);
  if (Object.keys(back).length === 0) return game;
  return { ...after, past: [...game.past, back].slice(-MOST_MOVES), future: [] };
}

/** @param {Game} game @param {"past" | "future"} from @param {"past" | "future"} to @returns {Game} */
function travelled(game, from, to) {
  const move = game[from].at(-1);
  if (!move) return game;
  const { after, back } = applied(game, move);
  return { ...after, [from]: game[from].slice(0, -1), [to]: [...game[to], back] };
}

/** @param {Game} game */
export const undone = (game) => travelled(game, "past", "future");
/** @param {Game} game */
export const redone = (game) => travelled(game, "future", "past");

/** An empty grid, one Undo away from the full one. A finished game gets a new clock. @param {Game} game */
export function restarted(game) {
  const wiped = played(game, Object.fromEntries(touched(game).map((name) => [name, ["", []]])));
  return game.done ? { ...wiped, seconds: 0, hints: 0 } : wiped;
}

/** One more second, unless another tab has counted it. @param {Game} game @param {number} now in milliseconds */
export function ticked(game, now) {
  const second = Math.floor(now / 1000);
  if (game.done || second === game.ticked) return game;
  return { ...game, seconds: game.seconds + 1, ticked: second };
}
