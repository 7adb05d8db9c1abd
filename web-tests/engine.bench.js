// Kakuro generation in the single file against the native command, on one thread each:
//   SUMSMITH=target/release/sumsmith node web-tests/engine.bench.js
// Each figure is the best of five runs, which take turns. Both include writing the JSON.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BINARY, openBrowser, SINGLE_FILE } from "./harness.js";

const RUNS = 5;
const CASES = [
  ["10x14", "easy", 500],
  ["10x14", "hard", 500],
  ["10x14", "expert", 100],
  ["30x30", "hard", 100],
];

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const browser = await openBrowser();
const page = await browser.newPage();
const ask = (request) => page.evaluate(`sumsmith.ask(${JSON.stringify(request)}).then(() => {})`);
const opening = await milliseconds(async () => {
  await page.goto(pathToFileURL(SINGLE_FILE).href);
  await ask({ verb: "families" });
});
const megabytes = statSync(SINGLE_FILE).size / 1e6;
console.log(
  `The file is ${megabytes.toFixed(2)} MB, and gives its first answer after ${opening.toFixed(0)} ms.\n`,
);

console.log("| size | grade | native, ms | wasm, ms | wasm is slower by |\n|---|---|--:|--:|--:|");
for (const [size, grade, count] of CASES) {
  const request = { verb: "generate", family: "kakuro", count, options: { size, grade } };
  const words = `kakuro generate --json --threads 1 --seed 0 --size ${size} --grade ${grade}`;
  const command = () =>
    execFileSync(BINARY, `${words} --count ${count}`.split(" "), { stdio: "ignore" });
  let [native, wasm] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    native = Math.min(native, (await milliseconds(command)) / count);
    wasm = Math.min(wasm, (await milliseconds(() => ask(request))) / count);
  }
  const figures = [native.toFixed(2), wasm.toFixed(2), (wasm / native).toFixed(1)];
  console.log(`| ${[size, grade, ...figures].join(" | ")} |`);
}
await browser.close();
