// A player's answers on their way to the server. One has arrived only when its verdict comes back.

/** @typedef {{round: number, text: string}} Answer */

const MOST_WAITING = 10;

/** @param {(answer: Answer) => boolean} send says whether a connection took it */
export function outbox(send) {
  /** @type {Answer[]} */
  let waiting = [];
  /** One goes at a time, so that a verdict is always about the first. */
  let isFirstAway = false;

  function flush() {
    if (!isFirstAway && waiting.length > 0) isFirstAway = send(waiting[0]);
  }

  /** Whether there was room for it. @param {Answer} answer */
  function add(answer) {
    if (waiting.some(({ round, text }) => round === answer.round && text === answer.text))
      return true;
    if (waiting.length >= MOST_WAITING) return false;
    waiting.push(answer);
    flush();
    return true;
  }

  /** The server has replied to the first. */
  function settle() {
    if (isFirstAway) waiting.shift();
    isFirstAway = false;
    flush();
  }

  /**
   * Starts again on a new connection, and gives the answers that are now too late.
   * @param {{number: number, phase: string} | null} round
   * @param {string | null} best the answer that the server holds for that round
   */
  function resume(round, best) {
    const unheard = waiting.filter((it) => it.round !== round?.number || it.text !== best);
    waiting = unheard.filter((it) => it.round === round?.number && round.phase === "live");
    const late = unheard.filter((it) => !waiting.includes(it));
    isFirstAway = false;
    flush();
    return late;
  }

  return { add, settle, resume, isEmpty: () => waiting.length === 0 };
}
