// The reply when the engine cannot be reached.

/** @param {string} message */
export const unavailable = (message) => ({ error: { message, kind: "unavailable" } });
