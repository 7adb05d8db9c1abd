// The socket to a room, which notices when it has died and comes back by itself.
//
// A relay that goes quiet closes nothing, and a browser would wait for minutes. So the page pings,
// and gives up a connection on which the server is silent after being spoken to.

/**
 * @typedef {{id: number, name: string, score: number, connected: boolean}} Standing
 * @typedef {{player: number, text: string, value: string, distance: string, points: number}} Entry
 * @typedef {{number: number, game: string, hand: import("../../types.js").Hand, rules: string}} Deal
 * @typedef {Deal & {phase: "live", milliseconds_left: number, answered: number}} Live
 * @typedef {Deal & {phase: "over", solution: string, results: Entry[]}} Over
 * @typedef {{locked: boolean, scored_from: number, players: Standing[], round: Live | Over | null}} State
 * @typedef {{kind: string, message: string}} Refusal
 */

// All in milliseconds.
const PING_PERIOD = 2000;
const REPLY_TIME = 3000;
/** The time to connect grows to the second, so that a very slow network still gets through. */
const DIAL_TIMES = [4000, 10_000];
const RETRY_DELAYS = [250, 3000];

/** Beside the page, so that a proxy's scheme and folder carry over. */
function address() {
  const url = new URL("api/room", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return url.href;
}

/** Doubles with each failure, up to a limit. @param {number[]} range @param {number} failures */
const grown = ([first, last], failures) => Math.min(first * 2 ** failures, last);

/**
 * Connects until the server says goodbye or the view is left.
 * @param {() => object} greeting the first message of each connection
 * @param {Record<string, (message: any) => void>} handlers by type of message, and `lost`
 * @param {AbortSignal} signal
 * @returns {(message: object) => boolean} sends a message, if there is a connection to take it
 */
export function connect(greeting, handlers, signal) {
  /** @type {WebSocket | undefined} */
  let socket;
  let isWelcomed = false;
  let failures = 0;
  /** Runs while the server owes a sign of life. */
  let deadline = 0;
  let retry = 0;
  const ended = new AbortController();

  function hangUp() {
    clearTimeout(deadline);
    clearTimeout(retry);
    if (socket) [socket.onopen, socket.onmessage, socket.onclose] = [null, null, null];
    socket?.close();
    [socket, isWelcomed, deadline] = [undefined, false, 0];
  }

  function lose() {
    hangUp();
    handlers.lost?.(null);
    retry = setTimeout(dial, grown(RETRY_DELAYS, failures++));
  }

  /** @param {MessageEvent} event */
  function hear({ data }) {
    clearTimeout(deadline);
    [isWelcomed, deadline, failures] = [true, 0, 0];
    const message = JSON.parse(data);
    if (message.type === "goodbye") ended.abort();
    handlers[message.type]?.(message);
  }

  function dial() {
    hangUp();
    socket = new WebSocket(address());
    socket.onopen = () => socket?.send(JSON.stringify(greeting()));
    socket.onmessage = hear;
    socket.onclose = lose;
    deadline = setTimeout(lose, grown(DIAL_TIMES, failures));
  }

  /** @param {object} message */
  function send(message) {
    if (!isWelcomed || socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    deadline ||= setTimeout(lose, REPLY_TIME);
    return true;
  }

  const ping = () => send({ type: "ping" });
  const pinger = setInterval(ping, PING_PERIOD);
  // A phone that wakes, or finds its network again, need not wait for its turn.
  const wake = () => (socket ? ping() : dial());
  addEventListener("online", wake, { signal: ended.signal });
  document.addEventListener("visibilitychange", wake, { signal: ended.signal });
  ended.signal.addEventListener("abort", () => {
    clearInterval(pinger);
    hangUp();
  });
  signal.addEventListener("abort", () => ended.abort());
  dial();
  return send;
}
