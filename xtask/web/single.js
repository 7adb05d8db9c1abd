// node single.js ENGINE PAGE: writes the page as one file, around a gzipped engine.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundled, indexWith, PAGE, withEngine } from "./bundle.js";

/**
 * Only what the file itself holds may load, so it can make no request. Safari 15 knows only
 * `unsafe-eval` as leave to compile wasm, and only `child-src` for workers.
 */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "child-src blob:",
  "style-src 'unsafe-inline' data:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** @param {string} id @param {Buffer} bytes */
const block = (id, bytes) =>
  `<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>\n`;

const [engine, page] = process.argv.slice(2);
const html = indexWith(
  (css) => `<style>${css}</style>`,
  `<script type="module">${withEngine("entries/single.js")}</script>`,
  `data:image/svg+xml;base64,${readFileSync(join(PAGE, "icon.svg"), "base64")}`,
);
const blocks =
  block("puzzle-css", Buffer.from(bundled("styles/puzzle.css"))) +
  block("engine-wasm", readFileSync(engine));
const end = html.lastIndexOf("</body>");
const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
writeFileSync(
  page,
  html.slice(0, end).replace(/<meta charset.*>/, `$&\n${policy}`) + blocks + html.slice(end),
);
