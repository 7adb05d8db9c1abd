// The moves that write on a board.

/** @import { Step } from "../types.js" */
/** @import { Game, Move } from "./game.js" */
/** @import { Grid } from "./grid.js" */
import { contentOf } from "./game.js";

/** @param {string} a @param {string} b */
const byValue = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** An entry, which also rubs out that mark wherever it may not repeat. @param {Grid} grid @param {Game} game @param {string} name @param {string} value */
export function entering(grid, game, name, value) {
  /** @type {Move} */
  const move = { [name]: [value, game.marks[name] ?? []] };
  for (const peer of grid.peersOf(name).filter((it) => game.marks[it])) {
    const [entry, marks] = contentOf(game, peer);
    move[peer] = [entry, marks.filter((mark) => mark !== value)];
  }
  return move;
}

/** A mark in each empty cell, or out of them if all have it. @param {Game} game @param {string[]} names @param {string} value @returns {Move} */
export function marking(game, names, value) {
  const empty = names.filter((name) => !game.entries[name]);
  const isInAll = empty.every((name) => game.marks[name]?.includes(value));
  return Object.fromEntries(
    empty.map((name) => {
      const others = (game.marks[name] ?? []).filter((mark) => mark !== value);
      return [name, ["", isInAll ? others : [...others, value].sort(byValue)]];
    }),
  );
}

/** Out go the entries, or if there are none the marks. @param {Game} game @param {string[]} names @returns {Move} */
export function erasing(game, names) {
  const hasEntry = names.some((name) => game.entries[name]);
  return Object.fromEntries(names.map((it) => [it, ["", hasEntry ? contentOf(game, it)[1] : []]]));
}

/** Candidates in each empty cell. One that the player has narrowed stays narrow. @param {Grid} grid @param {Game} game @returns {Move} */
export function fillingCandidates(grid, game) {
  const empty = grid.needed.filter((name) => !game.entries[name]);
  return Object.fromEntries(
    empty.map((name) => {
      const all = grid.candidates(name, game.entries);
      const kept = all.filter((value) => game.marks[name]?.includes(value));
      return [name, ["", kept.length > 0 ? kept : all]];
    }),
  );
}

/** @param {Game} game @returns {Move} */
export function clearingMarks(game) {
  return Object.fromEntries(
    Object.keys(game.marks).map((it) => [it, [contentOf(game, it)[0], []]]),
  );
}

/** What a hint's steps place and rule out. @param {Grid} grid @param {Game} game @param {Step[]} steps */
export function following(grid, game, steps) {
  /** @type {Move} */
  const move = {};
  const marks = { ...game.marks };
  for (const { cell, value } of steps.flatMap((step) => step.removes)) {
    marks[cell] = (marks[cell] ?? []).filter((mark) => mark !== value);
    move[cell] = [contentOf(game, cell)[0], marks[cell]];
  }
  const entries = { ...game.entries };
  for (const { cell, value } of steps.flatMap((step) => [
    ...(step.working ?? []),
    ...step.places,
  ])) {
    if (!grid.isOpen(cell)) continue;
    Object.assign(move, entering(grid, { ...game, entries, marks }, cell, value));
    for (const [name, content] of Object.entries(move)) [entries[name], marks[name]] = content;
  }
  return move;
}
