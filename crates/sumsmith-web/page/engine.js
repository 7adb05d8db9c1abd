// The page's one way to the engine: the server, or in the single file, wasm in workers.

/** Requests that run at once. More wait their turn. */
const MOST_WORKERS = 8;
/** Workers kept for later requests. The others end, which frees their memory. */
const MOST_IDLE = 2;

/** Whether this is the single file, which has no server. */
export const isOffline = document.getElementById("engine-wasm") !== null;

/**
 * The reply to a request. Rejects with an Error that has the `kind` and place of the engine's
 * error, or with the signal's AbortError.
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(request, signal) {
  const reply = await (isOffline ? askWasm : askServer)(JSON.stringify(request), signal);
  signal?.throwIfAborted();
  if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
  return reply;
}

/** @param {string} message */
const unavailable = (message) => ({ error: { message, kind: "unavailable" } });

/**
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function askServer(body, signal) {
  const headers = { "content-type": "application/json" };
  const response = await fetch("/api/ask", { method: "POST", headers, body, signal }).catch(
    () => null,
  );
  if (!response) return unavailable("the server does not answer: is `sumsmith serve` running?");
  const reply = await response.json().catch(() => null);
  if (reply && (response.ok || reply.error)) return reply;
  return unavailable(`the server gave no answer (status ${response.status})`);
}

/** @type {Promise<{module: WebAssembly.Module, script: string}> | undefined} */
let loaded;
/** @type {Worker[]} */
const idle = [];
/** @type {Set<() => void>} */
const waiting = new Set();
let running = 0;

/** @param {string} id */
function embedded(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type: "text/javascript" });
}

async function load() {
  const inflated = embedded("engine-wasm").stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  return { module, script: URL.createObjectURL(embedded("engine-worker")) };
}

/**
 * Each request has a worker to itself. A busy worker hears no message, so to cancel is to end it.
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function askWasm(body, signal) {
  loaded ??= load();
  const { module, script } = await loaded;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    /** @type {Worker | undefined} */
    let worker;
    /** @param {boolean} isReusable */
    const finish = (isReusable) => {
      signal?.removeEventListener("abort", cancel);
      waiting.delete(start);
      if (worker) release(worker, isReusable);
    };
    const cancel = () => {
      finish(false);
      reject(signal?.reason);
    };
    const start = () => {
      waiting.delete(start);
      running++;
      worker = idle.pop() ?? new Worker(script);
      worker.onmessage = ({ data }) => {
        finish(true);
        resolve(JSON.parse(data));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        finish(false);
        resolve(unavailable(`the engine stopped: ${event.message ?? "it could not start"}`));
      };
      worker.postMessage({ module, body });
    };
    signal?.addEventListener("abort", cancel);
    if (running < MOST_WORKERS) start();
    else waiting.add(start);
  });
}

/**
 * @param {Worker} worker
 * @param {boolean} isReusable
 */
function release(worker, isReusable) {
  worker.onmessage = null;
  worker.onerror = null;
  if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
  else worker.terminate();
  running--;
  const [next] = waiting;
  next?.();
}
