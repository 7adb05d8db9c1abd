// One instance of the engine's wasm. Requests and replies are JSON text.

/** A worker runs this from its own text, so it can use nothing from outside. @param {WebAssembly.Module} module */
export async function engineIn(module) {
  const instance = await WebAssembly.instantiate(module, {
    host: { now: () => performance.now() },
  });
  const exports = /** @type {Record<string, any>} */ (instance.exports);
  const entry = Object.keys(exports).find((name) => name.startsWith("ask")) ?? "";

  /** The engine's buffer. A view does not outlive a call, since the memory may grow. @param {number} length */
  function view(length) {
    const address = exports.buffer(length) >>> 0;
    return new Uint8Array(exports.memory.buffer, address, length);
  }

  /** @param {string} body @param {() => number} run */
  function call(body, run) {
    const request = new TextEncoder().encode(body);
    view(request.length).set(request);
    return new TextDecoder().decode(view(run()));
  }

  return {
    /** @param {string} body */
    ask: (body) => call(body, exports[entry]),
    /** The next puzzle of a `generate` request. @param {number} stream @param {string} body */
    next: (stream, body) => call(body, () => exports.stream_next(stream)),
    /** @param {number} stream */
    end: (stream) => void exports.stream_end(stream),
  };
}
