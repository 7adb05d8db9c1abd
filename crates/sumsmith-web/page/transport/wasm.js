// Requests to the engine as wasm, in workers.

/** @import { Transport } from "../engine.js" */
import { engineIn } from "./instance.js";
import { unavailable } from "./unavailable.js";

/** Requests that run at once. More wait their turn. */
const MOST_WORKERS = 8;
/** Workers kept for later requests. The others end, which frees their memory. */
const MOST_IDLE = 2;

/** A trap is reported as an error event, on which the page ends the worker. */
const WORKER = `let engine;
onmessage = ({ data }) =>
  (engine ??= (${engineIn})(data.module)).then((it) => postMessage(it.ask(data.body))).catch(reportError);`;

/** @param {URL} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {() => Promise<BufferSource>} bytes @returns {Transport} */
export function wasmTransport(bytes) {
  const run = workerPool();
  const compile = async () => WebAssembly.compile(await bytes());
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  return async (body, signal) => {
    compiled ??= compile();
    const module = await compiled.catch(() => {
      compiled = undefined;
    });
    signal?.throwIfAborted();
    if (!module) return unavailable("the puzzle could not be loaded: is there a connection?");
    return run({ module, body }, signal);
  };
}

/** Each request has a worker to itself. A busy worker hears no message, so to cancel is to end it. */
function workerPool() {
  const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Set<() => void>} */
  const waiting = new Set();
  let running = 0;

  /** @param {Worker} worker @param {boolean} isReusable */
  function release(worker, isReusable) {
    worker.onmessage = null;
    worker.onerror = null;
    if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
    running--;
    const [next] = waiting;
    next?.();
  }

  /** @param {object} message @param {AbortSignal} [signal] */
  return (message, signal) =>
    new Promise((resolve, reject) => {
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
        worker.postMessage(message);
      };
      signal?.addEventListener("abort", cancel);
      if (running < MOST_WORKERS) start();
      else waiting.add(start);
    });
}
