// A player's work on a board: what is written, the way back and forth, and the time taken.

/** @import { Entries } from "./types.js" */
import { load, save } from "./store.js";

/** @typedef {{entries: Entries, marks: Record<string, string[]>}} Work */

/** The most moves that can be undone. */
const MEMORY = 500;

/** @param {string} code */
export function progressOf(code) {
  /** @type {Work} */
  const blank = { entries: {}, marks: {} };
  const saved = load(`game:${code}`, { ...blank, seconds: 0, done: false });
  /** @type {Work[][]} */
  const [past, future] = [[], []];
  const keep = () => save(`game:${code}`, saved);

  /** @param {Work | undefined} work @param {Work[]} pile where the present goes */
  function become(work, pile) {
    if (!work) return;
    pile.push({ entries: saved.entries, marks: saved.marks });
    if (pile.length > MEMORY) pile.shift();
    Object.assign(saved, work, { done: false });
    keep();
  }

  /** @param {(work: Work) => unknown} change */
  function edit(change) {
    const work = structuredClone({ entries: saved.entries, marks: saved.marks });
    change(work);
    future.length = 0;
    become(work, past);
  }

  return {
    saved,
    keep,
    edit,
    restart: () => edit((work) => Object.assign(work, blank)),
    undo: () => become(past.pop(), future),
    redo: () => become(future.pop(), past),
  };
}
