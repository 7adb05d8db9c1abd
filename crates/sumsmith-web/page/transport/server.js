// Requests to `sumsmith serve`.

/** @import { Transport } from "../engine.js" */
import { unavailable } from "./unavailable.js";

/** @type {Transport} */
export async function serverTransport(body, signal) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body, signal };
  // The address is relative, since a proxy may serve the page from a folder.
  const response = await fetch("api/ask", request).catch(() => null);
  if (!response) return unavailable("there is no connection to the server");
  const reply = await response.json().catch(() => null);
  if (reply && (response.ok || reply.error)) return reply;
  return unavailable(`the server gave no answer (status ${response.status})`);
}
