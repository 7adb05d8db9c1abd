// One instance of the engine's wasm, as a function from a request's JSON to its reply's.

/** A worker runs this from its own text, so it can use nothing from outside. @param {WebAssembly.Module} module */
export function engineIn(module) {
  const { exports } = new WebAssembly.Instance(module, { host: { now: () => performance.now() } });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const buffer = /** @type {(length: number) => number} */ (exports.buffer);
  const entry = Object.keys(exports).find((name) => name.startsWith("ask")) ?? "";
  const ask = /** @type {() => number} */ (exports[entry]);

  /** The engine's buffer. A view does not outlive a call, since the memory may grow. @param {number} length */
  function view(length) {
    const address = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  }

  return (/** @type {string} */ body) => {
    const request = new TextEncoder().encode(body);
    view(request.length).set(request);
    return new TextDecoder().decode(view(ask()));
  };
}
