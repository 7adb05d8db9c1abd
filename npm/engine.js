// The engine, on the caller's own thread.

import { engineIn } from "../crates/sumsmith-web/page/transport/instance.js";

/** Node's files, in a way that no bundler tries to follow. A browser has none. */
export const files = globalThis.process?.getBuiltinModule?.("node:fs");

// Bundlers know an address in this form, and copy the file.
const url = new URL("./engine.wasm", import.meta.url);
const bytes =
  files && url.protocol === "file:"
    ? files.readFileSync(url)
    : await (await fetch(url)).arrayBuffer();
const engine = await engineIn(await WebAssembly.compile(/** @type {BufferSource} */ (bytes)));

export class SumsmithError extends Error {
  name = "SumsmithError";

  /** @param {{message: string, kind: "bad_input" | "impossible" | "unknown", line?: number, column?: number}} told */
  constructor({ message, kind, line, column }) {
    super(message);
    this.kind = kind;
    this.line = line;
    this.column = column;
  }
}

/** @param {string} text */
function replyIn(text) {
  const reply = JSON.parse(text);
  if (reply.error) throw new SumsmithError(reply.error);
  return reply;
}

/** Half of a UTF-16 pair, which a cut reply may end in, is no JSON to the engine. @param {object} request */
const bodyOf = (request) =>
  JSON.stringify(request, (_, it) =>
    typeof it === "string" ? it.replace(/\p{Surrogate}/gu, "?") : it,
  );

/** @param {object} request */
export const ask = (request) => replyIn(engine.ask(bodyOf(request)));

let streams = 0;

/** The lines of a `generate` request, with no end but an error. @param {object} request */
export function* linesOf(request) {
  const [stream, body] = [streams++, bodyOf(request)];
  try {
    while (true) yield replyIn(engine.next(stream, body));
  } finally {
    engine.end(stream);
  }
}

/** Options under the command's names, with `leading-zeros` for `leadingZeros`. @param {object} options */
export function dashed(options) {
  /** @param {string} name */
  const flag = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [flag(name), value]));
}
