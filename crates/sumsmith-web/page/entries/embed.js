// <sumsmith-puzzle> on anyone's site.

/** @import { Ask } from "../engine.js" */
import { definePuzzle } from "../elements/puzzle.js";
import { askerOf } from "../engine.js";
import { browserStore } from "../model/store.js";
import { piecesTransport } from "../transport/pieces.js";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;
/** @type {Map<string, Ask>} */
const engines = new Map();

/** @param {string} family */
function engineOf(family) {
  const ask =
    engines.get(family) ??
    askerOf(piecesTransport(beside(`families/${encodeURIComponent(family)}`)));
  engines.set(family, ask);
  return ask;
}

definePuzzle({ engineOf, store: browserStore, stylesheet: beside("sumsmith-puzzle.css") });
