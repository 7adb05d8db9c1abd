// The engine's thread in the single file. Each message holds the compiled module and one request.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} ask
 */

/** @type {Engine | undefined} */
let engine;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  const host = { now: () => performance.now() };
  return /** @type {Engine} */ (new WebAssembly.Instance(module, { host }).exports);
}

/**
 * The engine's buffer. A view does not outlive a call, since the memory may grow.
 * @param {Engine} engine
 * @param {number} length
 */
function view(engine, length) {
  const address = engine.buffer(length) >>> 0;
  return new Uint8Array(engine.memory.buffer, address, length);
}

// A trap is left uncaught: the page hears of it as an error event, and ends this worker.
addEventListener("message", ({ data: { module, body } }) => {
  engine ??= instantiate(module);
  const request = new TextEncoder().encode(body);
  view(engine, request.length).set(request);
  postMessage(new TextDecoder().decode(view(engine, engine.ask())));
});
