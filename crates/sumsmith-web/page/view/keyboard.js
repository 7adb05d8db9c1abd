// What the keys do on a board.

/** @import { Action } from "../model/desk.js" */
/** @import { Board } from "../types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Board} board */
export function keysInWords(board) {
  const own = board.has_entries
    ? "Enter turns between across and down, and [ and ] go from clue to clue."
    : "Shift with an arrow, or a drag, selects several cells.";
  return `Arrows move, Space switches the pencil, Ctrl+Z undoes, and ? gives a hint. ${own}`;
}

/** @param {Board} board @param {KeyboardEvent} event @param {boolean} isOnBoard a button has Space and Enter to itself @returns {Action | null} */
export function actionOf(board, event, isOnBoard) {
  const key = event.key.toLowerCase();
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return null;
    return { type: key === "y" || event.shiftKey ? "redo" : "undo" };
  }
  const symbol = board.symbols.find((it) => it.toLowerCase() === (key === "*" ? "x" : key));
  if (symbol) return { type: "symbol", symbol, time: Date.now() };
  if (key === "backspace" || key === "delete") return { type: "erase" };
  if (key === "[" || key === "]") return { type: "next entry", by: key === "]" ? 1 : -1 };
  if (!isOnBoard) return null;
  const direction = ARROWS[event.key];
  if (direction) return { type: "arrow", direction, extend: event.shiftKey };
  return key === " " ? { type: "pencil" } : key === "enter" ? { type: "turn" } : null;
}
