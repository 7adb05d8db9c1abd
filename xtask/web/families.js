// node families.js ENGINE: prints the names of a gzipped engine's families, in order.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { engineIn } from "../../crates/sumsmith-web/page/transport/instance.js";

const ask = engineIn(new WebAssembly.Module(gunzipSync(readFileSync(process.argv[2]))));
for (const { name } of JSON.parse(ask('{"verb": "families"}')).families) console.log(name);
