// The puzzle that is being entered for a family, as a drawing and as text, with the way back.

import { keep } from "./saves.js";
/** @import { Store } from "./store.js" */
/** @import { Form, Sheet } from "./sheet.js" */
import { blankSheet } from "./sheet.js";

/**
 * `ahead` names whichever of the sheet and the text has changes that the other lacks.
 * @typedef {{sheet: Sheet, entries: Record<string, string>, text: string,
 *   view: "sheet" | "text", ahead: "sheet" | "text" | null}} Work
 */

/** The most steps that can be undone, and the most characters of them that are stored. */
const MEMORY = { steps: 200, characters: 40_000 };

/** The latest steps that fit in the store. @param {Work[]} pile */
function storable(pile) {
  let [from, characters] = [pile.length, 0];
  // However large the last step is, a reload must not put it out of reach.
  while (from > 0 && characters < MEMORY.characters) {
    characters += JSON.stringify(pile[--from]).length;
  }
  return pile.slice(from);
}

/** @param {unknown} value @returns {value is Work} */
function isWork(value) {
  const { sheet, entries, text } = /** @type {Partial<Work>} */ (value ?? {});
  const parts = [entries, sheet?.marks, sheet?.fields];
  return typeof text === "string" && Array.isArray(sheet?.cages) && parts.every(Boolean);
}

/** Whether an edit left most of a text in place. @param {string} before @param {string} after */
export function isAmended(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return (start + end) * 2 > before.length;
}

/**
 * @param {{name: string, example: string, form: Form | null}} family
 * @param {Store} store
 * @param {() => void} onchange
 */
export function workOn({ name, example, form }, store, onchange) {
  const text = store.load(`solver:${name}`, form ? "" : example);
  const isText = !form || text !== "";
  /** @type {Work} */
  const fresh = {
    sheet: blankSheet(form?.usual ?? [0, 0]),
    entries: {},
    text,
    view: isText ? "text" : "sheet",
    ahead: isText ? "text" : null,
  };
  /** @type {{now: unknown, past: unknown[], future: unknown[]}} */
  const saved = store.load(`drawing:${name}`, { now: null, past: [], future: [] });
  let now = isWork(saved.now) ? saved.now : fresh;
  const past = [saved.past].flat().filter(isWork);
  const future = [saved.future].flat().filter(isWork);
  /** @type {unknown} */
  let lastStroke;
  let isKept = true;

  /** @param {Work} next */
  function become(next) {
    now = next;
    const piles = { past: storable(past), future: storable(future) };
    store.save(`solver:${name}`, now.text);
    isKept = store.save(`drawing:${name}`, { now, ...piles });
    onchange();
  }

  /** @param {Work[]} from @param {Work[]} to */
  function travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(now);
    lastStroke = undefined;
    become(next);
  }

  return {
    now: () => now,
    isKept: () => isKept,
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    /** Turns to the drawing or the text, which is nothing to undo. @param {Work["view"]} view */
    show: (view) => become({ ...now, view }),

    /** Changes that follow one another in one `stroke` are one step. @param {Partial<Work>} parts @param {unknown} [stroke] */
    change(parts, stroke = {}) {
      const next = { ...now, ...parts };
      if (JSON.stringify(next) === JSON.stringify(now)) return;
      if (stroke !== lastStroke) past.push(now);
      past.splice(0, past.length - MEMORY.steps);
      future.length = 0;
      lastStroke = stroke;
      become(next);
    },
  };
}

/** @typedef {ReturnType<typeof workOn>} Bench */

/**
 * Adds a player's digits to their game, and leaves all that it has already.
 * @param {Store} store @param {string} code @param {Record<string, string>} entries
 */
export function handOver(store, code, entries) {
  const game = store.load(`game:${code}`, { entries: {}, marks: {}, seconds: 0, done: false });
  if (Object.keys(entries).every((cell) => cell in game.entries)) return;
  const together = { ...game, entries: { ...entries, ...game.entries } };
  keep(store, "game", code, together, { stage: "started" });
}
