// The page's one way to the engine, over whichever transport it is given.

import { serverTransport } from "./transport/server.js";

/** @typedef {(body: string, signal?: AbortSignal) => Promise<any>} Transport */
/** @typedef {(request: object, signal?: AbortSignal) => Promise<any>} Ask */

/** @param {Transport} transport @returns {Ask} */
export function askerOf(transport) {
  return async (request, signal) => {
    const reply = await transport(JSON.stringify(request), signal);
    signal?.throwIfAborted();
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply;
  };
}

let asker = askerOf(serverTransport);

/**
 * The reply to a request. Rejects with an Error that has the `kind` and place of the engine's
 * error, or with the signal's AbortError.
 * @type {Ask}
 */
export const ask = (request, signal) => asker(request, signal);

/** Sends `ask` somewhere other than the server. @param {Transport} transport */
export function useTransport(transport) {
  asker = askerOf(transport);
}
