// All that a player does at a board, as (desk, action) -> desk.

/** @import { Cell, Group, Step } from "../types.js" */
/** @import { Game, Move } from "./game.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Selection } from "./selection.js" */
import { played, redone, restarted, touched, undone } from "./game.js";
import * as select from "./selection.js";
import * as write from "./writing.js";

/**
 * @typedef {object} Desk
 * @property {Game} game
 * @property {Selection} selection
 * @property {boolean} isPencil
 * @property {{text: string, time: number, before: Game} | null} typing a number that may get another digit
 *
 * @typedef {{type: "tap" | "extend", cell: Cell}
 *   | {type: "arrow", direction: number[], extend: boolean}
 *   | {type: "entry", entry: Group}
 *   | {type: "next entry", by: number}
 *   | {type: "point", names: string[]}
 *   | {type: "symbol", symbol: string, time: number}
 *   | {type: "value", value: string}
 *   | {type: "follow", steps: Step[]}
 *   | {type: "turn" | "pencil" | "erase" | "undo" | "redo" | "restart" | "candidates" | "clear marks"}
 * } Action
 */

/** Two digits pencilled within this many milliseconds are one number. */
const ONE_NUMBER = 900;

/** @param {Grid} grid @param {Game} game @returns {Desk} */
export function deskOf(grid, game) {
  return { game, selection: select.first(grid, game.entries), isPencil: false, typing: null };
}

/** Several cells cannot all take one entry, so they take marks. @param {Desk} desk */
export const isMarking = ({ isPencil, selection: { cursor, chosen } }) =>
  (isPencil || chosen.length > 1) && !cursor.scratch;

/** @param {Grid} grid @param {Desk} desk @param {string} value @returns {Desk} */
function withValue(grid, desk, value) {
  const { game } = desk;
  let { selection } = desk;
  if (isMarking(desk)) {
    const names = selection.chosen.filter(grid.isOpen);
    return { ...desk, game: played(game, write.marking(game, names, value)) };
  }
  // A given in an entry may be typed over or left out: either way the rest lands where it belongs.
  while (!grid.isOpen(selection.cursor.name) && selection.cursor.given !== value) {
    const next = select.along(grid, selection, 1);
    if (next === selection) return desk;
    selection = next;
  }
  const { name } = selection.cursor;
  const move = grid.isOpen(name) ? write.entering(grid, game, name, value) : {};
  return { ...desk, game: played(game, move), selection: select.along(grid, selection, 1) };
}

/** @param {Grid} grid @param {Desk} desk @param {string} symbol @param {number} time @returns {Desk} */
function withSymbol(grid, desk, symbol, time) {
  const [{ typing }, { length, values }] = [desk, grid.board];
  const longer = (typing?.text ?? "") + symbol;
  const goesOn =
    typing &&
    longer.length <= length &&
    (values.length === 0 || values.some((value) => value.startsWith(longer))) &&
    (!isMarking(desk) || time - typing.time < ONE_NUMBER);
  // A longer number takes the place of its first digits, as one move.
  const { entries, marks, past } = goesOn ? typing.before : desk.game;
  const [text, before] = [goesOn ? longer : symbol, { ...desk.game, entries, marks, past }];
  return { ...withValue(grid, { ...desk, game: before }, text), typing: { text, time, before } };
}

/** @param {Grid} grid @param {Desk} desk @returns {Desk} */
function erased(grid, desk) {
  const { game } = desk;
  const isBare = !touched(game).includes(desk.selection.cursor.name);
  const selection = isBare ? select.along(grid, desk.selection, -1) : desk.selection;
  return { ...desk, selection, game: played(game, write.erasing(game, selection.chosen)) };
}

/** @param {Grid} grid @param {Desk} desk @param {Action} action @returns {Desk} */
export function acted(grid, desk, action) {
  const rested = { ...desk, typing: null };
  const { game, selection } = desk;
  const { cursor, isDown } = selection;
  /** @param {Selection} selection */
  const moved = (selection) => ({ ...rested, selection });
  /** @param {Move} move */
  const made = (move) => ({ ...rested, game: played(game, move) });
  const canExtend = !grid.board.has_entries;
  const isWriting = ["symbol", "value", "erase"].includes(action.type);
  if (game.done && isWriting) return desk;

  switch (action.type) {
    case "tap":
      return moved(select.at(grid, action.cell, isDown !== (action.cell === cursor)));
    case "extend":
      return canExtend ? moved(select.extended(selection, action.cell)) : desk;
    case "arrow": {
      const cell = select.neighbour(grid, cursor, action.direction);
      if (action.extend && canExtend) return moved(select.extended(selection, cell));
      return moved(select.at(grid, cell, action.direction[0] === 0));
    }
    case "turn":
      return moved(select.at(grid, cursor, !isDown));
    case "entry":
      return moved(select.startOf(grid, action.entry));
    case "next entry":
      return moved(select.nextEntry(grid, selection, action.by));
    case "point":
      return moved(select.facing(grid, selection, action.names));
    case "pencil":
      return { ...rested, isPencil: !desk.isPencil };
    case "symbol":
      return withSymbol(grid, desk, action.symbol, action.time);
    case "value":
      return withValue(grid, rested, action.value);
    case "erase":
      return erased(grid, rested);
    case "follow":
      return made(write.following(grid, game, action.steps));
    case "candidates":
      return made(write.fillingCandidates(grid, game));
    case "clear marks":
      return made(write.clearingMarks(game));
    case "undo":
      return { ...rested, game: undone(game) };
    case "redo":
      return { ...rested, game: redone(game) };
    case "restart":
      return deskOf(grid, restarted(game));
  }
}
