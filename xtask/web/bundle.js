// The page's modules and styles, each set as one minified text.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const PAGE = fileURLToPath(new URL("../../crates/sumsmith-web/page", import.meta.url));
const STYLESHEET = / *<link rel="stylesheet" href="([^"]+)" \/>\n/g;

/** @param {import("esbuild").BuildOptions} options */
export function built(options) {
  const usual = { bundle: true, minify: true, target: "safari15.4", absWorkingDir: PAGE };
  return buildSync({ ...usual, ...options, write: false }).outputFiles[0].text;
}

/** @param {string} path @param {Record<string, string>} [define] */
export const bundled = (path, define) => built({ entryPoints: [path], format: "esm", define });

/** An entry that inflates an engine, with the notice of the library that does it. @param {string} path */
export function withEngine(path) {
  const folder = dirname(createRequire(import.meta.url).resolve("fflate/package.json"));
  return `/*! Includes fflate.\n${readFileSync(join(folder, "LICENSE"), "utf8")}*/\n${bundled(path)}`;
}

/**
 * `index.html` with its stylesheets, its script and its icon replaced.
 * @param {(css: string) => string} styles @param {string} script @param {string} icon
 */
export function indexWith(styles, script, icon) {
  const html = readFileSync(join(PAGE, "index.html"), "utf8");
  const contents = [...html.matchAll(STYLESHEET)]
    .map(([, path]) => `@import "./${path}";`)
    .join("");
  const css = built({ stdin: { contents, loader: "css", resolveDir: PAGE } });
  return html
    .replace(STYLESHEET, "")
    .replaceAll('"icon.svg"', () => `"${icon}"`)
    .replace(/<script .*<\/script>/, () => `${styles(css)}\n${script}`);
}
