// The way that typing runs through a grid of crossing entries.

/** @import { Board, Cell, Group } from "../types.js" */

/** @param {Board} board */
export function headingOf(board) {
  const named = new Map(board.cells.map((cell) => [cell.name, cell]));
  let isDown = false;

  /** The entries through a cell, across first. @param {Cell} cell */
  const through = (cell) => board.groups.filter((group) => group.cells.includes(cell.name));
  /** @param {Group} group */
  const runsDown = ({ cells }) => named.get(cells[0])?.area[0] === named.get(cells[1])?.area[0];

  /** The entry being written at a cell. @param {Cell} cell */
  function entryAt(cell) {
    const entries = through(cell);
    if (entries.length === 1 && entries[0].cells.length > 1) isDown = runsDown(entries[0]);
    return entries[isDown ? entries.length - 1 : 0];
  }

  return {
    entryAt,
    /** @param {boolean} [down] */
    turn(down = !isDown) {
      isDown = down;
    },
    /** The cell after or before this one in its entry. @param {Cell} cell @param {number} by */
    along(cell, by) {
      const { cells } = entryAt(cell);
      return named.get(cells[cells.indexOf(cell.name) + by]) ?? cell;
    },
  };
}
