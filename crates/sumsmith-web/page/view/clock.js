// Time as players see it.

/** @param {number} seconds */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Calls `tick` until the view is left. @param {number} period @param {() => void} tick @param {AbortSignal} signal */
export function every(period, tick, signal) {
  const timer = setInterval(tick, period);
  signal.addEventListener("abort", () => clearInterval(timer));
}
