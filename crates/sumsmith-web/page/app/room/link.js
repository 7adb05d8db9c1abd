// The socket to a room, which comes back by itself when it drops.

/**
 * @typedef {{id: number, name: string, score: number, connected: boolean}} Standing
 * @typedef {{player: number, text: string, value: string, distance: string, points: number}} Entry
 * @typedef {{number: number, game: string, hand: import("../../types.js").Hand, rules: string}} Deal
 * @typedef {Deal & {phase: "live", milliseconds_left: number, answered: number}} Live
 * @typedef {Deal & {phase: "over", solution: string, results: Entry[]}} Over
 * @typedef {{locked: boolean, players: Standing[], round: Live | Over | null}} State
 * @typedef {{kind: string, message: string}} Refusal
 */

const FIRST_RETRY = 250;
const LAST_RETRY = 4000;

/**
 * Connects until the server says goodbye or the view is left.
 * @param {() => object} greeting the first message of each connection
 * @param {Record<string, (message: any) => void>} handlers by type of message, and `lost`
 * @param {AbortSignal} signal
 * @returns {(message: object) => boolean} sends a message, if there is a connection to take it
 */
export function connect(greeting, handlers, signal) {
  /** @type {WebSocket} */
  let socket;
  let isOver = false;
  let delay = FIRST_RETRY;

  function dial() {
    if (isOver) return;
    socket = new WebSocket(`ws://${location.host}/api/room`);
    socket.onopen = () => socket.send(JSON.stringify(greeting()));
    socket.onmessage = (event) => {
      if (isOver) return;
      const message = JSON.parse(event.data);
      delay = FIRST_RETRY;
      isOver = message.type === "goodbye";
      handlers[message.type]?.(message);
    };
    socket.onclose = () => {
      if (isOver) return;
      handlers.lost?.(null);
      setTimeout(dial, delay);
      delay = Math.min(delay * 2, LAST_RETRY);
    };
  }

  signal.addEventListener("abort", () => {
    isOver = true;
    socket.close();
  });
  dial();
  return (message) => {
    const isOpen = socket.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  };
}
