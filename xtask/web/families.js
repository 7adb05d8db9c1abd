// node families.js FOLDER: writes what an element can show without a family's engine, which is its
// description and a year of its daily puzzles. Prints the families' names in order.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dailyRequest, shifted, today } from "../../crates/sumsmith-web/page/model/days.js";
import { engineIn } from "../../crates/sumsmith-web/page/transport/instance.js";

const DAYS = Array.from({ length: 370 }, (_, index) => shifted(today(), index - 1));

const [folder] = process.argv.slice(2);
const engine = await engineIn(
  new WebAssembly.Module(gunzipSync(readFileSync(join(folder, "engine.bin")))),
);
/** @param {object} request */
const ask = (request) => JSON.parse(engine.ask(JSON.stringify(request)));

for (const family of ask({ verb: "families" }).families) {
  writeFileSync(
    join(folder, `families/${family.name}.json`),
    JSON.stringify({ families: [family] }),
  );
  /** The codes of each month, by their seeds. @type {Record<string, Record<string, string>>} */
  const months = {};
  for (const request of DAYS.map((day) => dailyRequest(family, day))) {
    const month = request.seed.slice(0, 6);
    months[month] = { ...months[month], [request.seed]: ask(request).puzzles[0].code };
  }
  mkdirSync(join(folder, `families/${family.name}`), { recursive: true });
  for (const [month, codes] of Object.entries(months)) {
    writeFileSync(join(folder, `families/${family.name}/${month}.json`), JSON.stringify(codes));
  }
  console.log(family.name);
}
