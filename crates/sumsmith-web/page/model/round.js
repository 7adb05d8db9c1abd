// One round of a card game, and the running score.

/**
 * @typedef {object} Round
 * @property {number} start when its clock was started, or 0
 * @property {number} points for the best answer so far
 * @property {number} tallied those of them that are in the score
 * @property {number} hints
 * @property {string} answer as far as it is typed
 * @property {boolean} done
 * @property {boolean} isReplay whether its solutions have been seen, so that it scores nothing
 *
 * @typedef {{score: number, streak: number, best: number}} Tally
 * @typedef {{round: Round, tally: Tally}} Table
 */

/** @type {Round} */
export const NEW_ROUND = {
  start: 0,
  points: 0,
  tallied: 0,
  hints: 0,
  answer: "",
  done: false,
  isReplay: false,
};
/** @type {Tally} */
export const NEW_TALLY = { score: 0, streak: 0, best: 0 };

/** Points count as soon as they are won, so that leaving loses none. @param {Table} table @param {number} won @returns {Table} */
export function scored({ round, tally }, won) {
  const points = Math.max(round.points, won);
  const gain = round.isReplay ? 0 : points - round.tallied;
  return {
    round: { ...round, points, tallied: points },
    tally: { ...tally, score: tally.score + gain },
  };
}

/** @param {Table} table @param {boolean} isRight @returns {Table} */
export function ended(table, isRight) {
  const { round, tally } = scored(table, 0);
  const streak = round.isReplay ? tally.streak : isRight ? tally.streak + 1 : 0;
  const best = Math.max(tally.best, streak);
  return { round: { ...round, done: true }, tally: { ...tally, streak, best } };
}

/** @param {Table} table @returns {Table} */
export const replayed = ({ tally }) => ({ round: { ...NEW_ROUND, isReplay: true }, tally });

/** @param {Round} round @param {number} allowed in seconds @param {number} now in milliseconds */
export function secondsLeft({ start }, allowed, now) {
  return start ? Math.max(0, allowed - Math.floor((now - start) / 1000)) : allowed;
}

/** A sum without its last card or sign. @param {string} sum */
export const withoutLast = (sum) => sum.replace(/\s*(\((-[\d./]+|\d+\/\d+)\)|[\d.]+|\S)\s*$/, "");
