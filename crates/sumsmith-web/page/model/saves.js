// The saved games: the work on each, and a record that lists it on the home page.

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Played
 * @property {number} at when it was last touched, in milliseconds
 * @property {"new" | "started" | "done"} stage
 * @property {number} share how much of it is filled, from 0 to 1
 * @property {number} seconds
 * @property {string} grade
 * @property {string} size
 * @property {string} day the date whose daily puzzle it is, if any
 */

/** @type {Played} */
const UNPLAYED = { at: 0, stage: "new", share: 0, seconds: 0, grade: "", size: "", day: "" };
/** The items that hold the work on a board, a hand, a game of turns and a question. */
const KINDS = ["game", "round", "turns", "answer"];
/** How many finished or untouched games are kept. An unfinished one is never dropped. */
const MOST_ENDED = 200;

/** @param {string} code */
export const familyOf = (code) => code.split("-")[0];

/** @param {Store} store @param {string} code */
export const recordOf = (store, code) => store.load(`played:${code}`, UNPLAYED);

/** @param {Store} store @param {string} code @param {Partial<Played>} news */
export function note(store, code, news) {
  store.save(`played:${code}`, { ...recordOf(store, code), ...news, at: Date.now() });
}

/**
 * Saves the work on a game, and makes room if it must. Gives whether it was kept.
 * @param {Store} store @param {string} kind @param {string} code @param {unknown} work
 * @param {Partial<Played>} news
 */
export function keep(store, kind, code, work, news) {
  const write = () => {
    note(store, code, news);
    return store.save(`${kind}:${code}`, work);
  };
  if (write()) return true;
  prune(store, 1);
  return write();
}

/** The record of work that has none, as from version 0.1. @param {Store} store @param {string} code */
function recordFromWork(store, code) {
  const game = store.load(`game:${code}`, { entries: {}, marks: {}, seconds: 0, done: false });
  const round = store.load(`round:${code}`, { points: 0, done: false });
  const isStarted =
    Object.keys({ ...game.entries, ...game.marks }).length > 0 ||
    store.load(`turns:${code}`, { replies: [] }).replies.length > 0 ||
    store.load(`answer:${code}`, "") !== "" ||
    round.points > 0;
  /** @type {Played["stage"]} */
  const stage = game.done || round.done ? "done" : isStarted ? "started" : "new";
  return { ...UNPLAYED, stage, seconds: game.seconds };
}

/** Every game, latest first. @param {Store} store */
function games(store) {
  const listed = new Set(store.keysAfter("played:"));
  const codes = new Set([...listed, ...KINDS.flatMap((kind) => store.keysAfter(`${kind}:`))]);
  const all = [...codes].map((code) => ({
    code,
    ...(listed.has(code) ? recordOf : recordFromWork)(store, code),
  }));
  return all.sort((a, b) => b.at - a.at);
}

/** @param {Store} store */
export const unfinished = (store) => games(store).filter((game) => game.stage === "started");

/** Drops the oldest games that hold no unfinished work. @param {Store} store @param {number} [most] */
export function prune(store, most = MOST_ENDED) {
  const ended = games(store).filter((game) => game.stage !== "started");
  for (const { code } of ended.slice(most)) {
    for (const kind of [...KINDS, "played"]) store.remove(`${kind}:${code}`);
  }
}

/**
 * Records a time, and gives the best before it for the same kind of puzzle, or 0.
 * @param {Store} store @param {string} code @param {number} seconds
 */
export function bestBefore(store, code, seconds) {
  const { grade, size } = recordOf(store, code);
  const key = `best:${familyOf(code)}:${size}:${grade}`;
  const best = store.load(key, 0);
  if (!best || seconds < best) store.save(key, seconds);
  return best;
}
