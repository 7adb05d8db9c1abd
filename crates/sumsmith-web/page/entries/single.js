// The page as one file, which holds its engine and the puzzle's styles in base64.

import { start } from "../app/main.js";
import { useTransport } from "../engine.js";
import { gzippedTransport } from "../transport/gzipped.js";

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

function engine() {
  const text = atob(embedded("engine-wasm"));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

useTransport(gzippedTransport(engine));
start(`data:text/css;base64,${embedded("puzzle-css")}`);
