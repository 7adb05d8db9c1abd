// A player's work on a board: what is written, the way back and forth, and the time taken.
// The store holds the truth, since another tab may be playing the same puzzle.

/** @import { Entries } from "../types.js" */
import { load, save } from "./store.js";

/** @typedef {{entries: Entries, marks: Record<string, string[]>}} Work */

/** The most moves that can be undone, and the most characters that a pile of them may take. */
const MEMORY = { moves: 500, characters: 100_000 };

/** @param {Work[]} pile */
function trim(pile) {
  const each = JSON.stringify(pile.at(-1) ?? "").length;
  pile.splice(0, pile.length - Math.min(MEMORY.moves, Math.ceil(MEMORY.characters / each)));
}

/** @param {string} code */
export function progressOf(code) {
  /** @type {Work} */
  const blank = { entries: {}, marks: {} };
  const saved = load(`game:${code}`, { ...blank, seconds: 0, done: false });
  /** @type {{past: Work[], future: Work[]}} */
  let piles = load(`moves:${code}`, { past: [], future: [] });
  /** Whether the store took the last change. If not, this tab has the only copy. */
  let isStored = true;

  /** Takes up what another tab has written. */
  function refresh() {
    if (!isStored) return;
    const stored = load(`game:${code}`, saved);
    Object.assign(saved, stored, { seconds: Math.max(saved.seconds, stored.seconds) });
    piles = load(`moves:${code}`, piles);
  }

  /** @param {() => unknown} change */
  function update(change) {
    refresh();
    change();
    isStored = save(`game:${code}`, saved);
  }

  /** @param {() => Work | undefined} next @param {"past" | "future"} pile where the present goes */
  function become(next, pile) {
    update(() => {
      const work = next();
      if (!work) return;
      piles[pile].push({ entries: saved.entries, marks: saved.marks });
      trim(piles[pile]);
      Object.assign(saved, work, { done: false });
    });
    save(`moves:${code}`, piles);
  }

  /** @param {(work: Work) => unknown} change */
  function edit(change) {
    become(() => {
      const work = structuredClone({ entries: saved.entries, marks: saved.marks });
      change(work);
      piles.future = [];
      return work;
    }, "past");
  }

  const isStarted = () => Object.keys({ ...saved.entries, ...saved.marks }).length > 0;

  return {
    saved,
    refresh,
    edit,
    isStored: () => isStored,
    /** A puzzle that is only looked at leaves nothing in the store. */
    tick: () => (isStarted() ? update(() => saved.seconds++) : saved.seconds++),
    /** @param {boolean} done */
    finish: (done) => update(() => Object.assign(saved, { done })),
    restart: () => edit((work) => Object.assign(work, structuredClone(blank))),
    undo: () => become(() => piles.past.pop(), "future"),
    redo: () => become(() => piles.future.pop(), "past"),
  };
}
