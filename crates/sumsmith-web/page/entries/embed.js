// <sumsmith-puzzle> on anyone's site. Each family has a small engine of its own, fetched when needed.

/** @import { Ask } from "../engine.js" */
import { definePuzzle } from "../elements/puzzle.js";
import { askerOf } from "../engine.js";
import { browserStore } from "../model/store.js";
import { download, wasmTransport } from "../transport/wasm.js";

/** @type {Map<string, Ask>} */
const engines = new Map();

/** @param {string} family */
function engineOf(family) {
  const url = new URL(`families/${encodeURIComponent(family)}.bin`, import.meta.url);
  const ask = engines.get(family) ?? askerOf(wasmTransport(() => download(url)));
  engines.set(family, ask);
  return ask;
}

const stylesheet = new URL("sumsmith-puzzle.css", import.meta.url).href;
definePuzzle({ engineOf, store: browserStore, stylesheet });
