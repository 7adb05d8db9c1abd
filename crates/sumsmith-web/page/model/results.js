// A game's results, gathered in the host's browser so that they outlast the room.

/** @import { Entry, State } from "../app/room/link.js" */
import { shelf } from "./shelf.js";

/**
 * @typedef {{number: number, game: string, cards: string[], target: string, solution: string,
 *   entries: Entry[]}} Played
 * @typedef {{id: string, code: string, time: number,
 *   players: {id: number, name: string, score: number}[], rounds: Played[]}} Results
 */

/** The latest rounds that are listed. The scores count every round. */
const MOST_ROUNDS = 100;

/** @type {ReturnType<typeof shelf<Results>>} */
export const savedResults = shelf("room:results", { items: 20, characters: 1_000_000 });

/** A reset starts a new game, and leaves the last one's results. @param {string} code @param {State} state */
export function gameId(code, state) {
  return `${code}-${state.scored_from}`;
}

/**
 * The results with a state's news in them.
 * @param {Results | undefined} before @param {string} code @param {State} state @param {number} now
 * @returns {Results}
 */
export function withNews(before, code, state, now) {
  const { round } = state;
  const players = state.players.map(({ id, name, score }) => ({ id, name, score }));
  const rounds = (before?.rounds ?? []).filter(({ number }) => number !== round?.number);
  if (round?.phase === "over" && round.number >= state.scored_from) {
    const { number, game, hand, solution, results: entries } = round;
    rounds.push({ number, game, cards: hand.cards, target: hand.aim, solution, entries });
  }
  const ids = new Set(players.map(({ id }) => id));
  const kept = rounds
    .slice(-MOST_ROUNDS)
    .map((played) => ({ ...played, entries: played.entries.filter((it) => ids.has(it.player)) }));
  return { id: gameId(code, state), code, time: before?.time ?? now, players, rounds: kept };
}

/** Equal scores share a place. @param {{score: number}[]} players by score @param {number} score */
export function placeOf(players, score) {
  return players.findIndex((player) => player.score === score) + 1;
}

/** With its value, which also keeps a spreadsheet from reading 5-3 as a date. @param {Entry} entry */
export function workingOf({ text, value }) {
  return text.includes("=") || text === value ? text : `${text} = ${value}`;
}

/**
 * A spreadsheet runs text that starts with one of these signs, and in some countries starts a new
 * cell at a semicolon. An apostrophe keeps it text.
 * @param {string | number} value
 */
function csvCell(value) {
  if (typeof value === "number") return String(value);
  const line = value.replace(/\s+/g, " ");
  return `"${line.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replace(/"/g, '""')}"`;
}

/** A row for each player. The mark at the start tells Excel that it is UTF-8. @param {Results} results */
export function csvOf({ players, rounds }) {
  const heads = rounds.flatMap(({ number, game, cards, target }) => [
    `Round ${number} points`,
    `Round ${number} answer (${game}: ${target} from ${cards.join(" ")})`,
  ]);
  const rows = players.map(({ id, name, score }) => {
    const entries = rounds.map(({ entries }) => entries.find(({ player }) => player === id));
    const cells = entries.flatMap((entry) => (entry ? [entry.points, workingOf(entry)] : [0, ""]));
    return [placeOf(players, score), name, score, ...cells];
  });
  const lines = [["Place", "Name", "Score", ...heads], ...rows];
  return `\ufeff${lines.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;
}
