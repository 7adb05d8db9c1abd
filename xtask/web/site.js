// node site.js FOLDER: writes the static site beside the engines that are already there.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { bundled, indexWith, PAGE, withEngine } from "./bundle.js";

const [folder] = process.argv.slice(2);
const ICON = readFileSync(join(PAGE, "icon.svg"));
const ICON_SIDES = [180, 192, 512];
const GROUND = "#f6f2ea";
const MANIFEST = {
  name: "Sumsmith",
  description: "Number puzzles to play, solve and print",
  start_url: ".",
  display: "standalone",
  background_color: GROUND,
  theme_color: GROUND,
  icons: ICON_SIDES.map((side) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
  })),
};
const HEAD = `<link rel="manifest" href="manifest.json" />
<link rel="apple-touch-icon" href="icon-180.png" />
<script type="module" src="app.js"></script>`;

/** @type {Record<string, string | Buffer>} */
const app = {
  "index.html": indexWith((css) => `<style>${css}</style>`, HEAD, "icon.svg"),
  "app.js": withEngine("entries/site.js"),
  "sumsmith-puzzle.css": bundled("styles/puzzle.css"),
  "manifest.json": JSON.stringify(MANIFEST),
  "icon.svg": ICON,
  "engine.bin": readFileSync(join(folder, "engine.bin")),
};
for (const side of ICON_SIDES) {
  app[`icon-${side}.png`] = await sharp(ICON, { density: 1200 }).resize(side).png().toBuffer();
}
const digest = Object.values(app).reduce((hash, file) => hash.update(file), createHash("sha256"));
const SITE = JSON.stringify({ files: ["./", ...Object.keys(app)], digest: digest.digest("hex") });
const others = {
  "service-worker.js": bundled("entries/service-worker.js", { SITE }),
  "sumsmith-puzzle.js": withEngine("entries/embed.js"),
};
for (const [name, file] of Object.entries({ ...app, ...others }))
  writeFileSync(join(folder, name), file);
