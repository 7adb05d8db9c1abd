// The engine in the single file, against the native command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BINARY, openBrowser, SINGLE_FILE } from "./harness.js";

const SEEDS = ["0", "20261225", "18446744073709551615"];
const GRADES = [null, "easy", "medium", "hard", "expert"];
/** Minutes of work. */
const LONG = {
  verb: "generate",
  family: "kakuro",
  count: 500,
  options: { size: "100x100", grade: "expert" },
};
const SHORT = { verb: "solve", family: "24", puzzle: "3 3 8 8" };

let browser;
let page;
const ask = (request) => page.evaluate((request) => globalThis.sumsmith.ask(request), request);

before(async () => {
  browser = await openBrowser();
  page = await browser.newPage();
  await page.goto(pathToFileURL(SINGLE_FILE).href);
});
after(() => browser.close());

test("a seed gives the same puzzles natively and in wasm, in every family and grade", async () => {
  const { families } = await ask({ verb: "families" });
  assert(families.length >= 6);
  for (const { name: family } of families) {
    for (const seed of SEEDS) {
      for (const grade of GRADES) {
        const words = [family, "generate", "--json", "--count", "3", "--seed", seed];
        if (grade) words.push("--grade", grade);
        const lines = execFileSync(BINARY, words, { encoding: "utf8" }).trim().split("\n");
        const reply = await ask({ verb: "generate", family, seed, count: 3, options: { grade } });
        const puzzles = lines.map((line) => JSON.parse(line));
        assert.deepEqual(reply, { puzzles, seed }, words.join(" "));
      }
    }
  }
});

test("a failure rejects with its kind and place", async () => {
  const request = { verb: "solve", family: "alphametic", puzzle: "AB + ) = CD" };
  const error = await page.evaluate(
    (request) => globalThis.sumsmith.ask(request).catch((error) => ({ ...error })),
    request,
  );
  assert.deepEqual([error.kind, error.line, error.column], ["bad_input", 1, 6]);
});

test("a long request blocks no other, and cancelling it spares them", async () => {
  const outcomes = await page.evaluate(
    async ([long, short]) => {
      const { ask } = globalThis.sumsmith;
      const control = new AbortController();
      const longs = [ask(long, control.signal).catch((error) => error.name)];
      const during = await ask(short);
      // More than there are workers, so that some are cancelled while they wait.
      for (let n = 0; n < 9; n++) longs.push(ask(long, control.signal).catch((it) => it.name));
      const pending = ask(short);
      await new Promise((resolve) => setTimeout(resolve));
      control.abort();
      return [during.outcome, (await pending).outcome, ...new Set(await Promise.all(longs))];
    },
    [LONG, SHORT],
  );
  assert.deepEqual(outcomes, [0, 0, "AbortError"]);
});

test("a worksheet is printed in wasm", async () => {
  const { pdf, pages, previews } = await ask({ verb: "print", family: "kakuro", count: 4 });
  assert(atob(pdf).startsWith("%PDF"));
  assert.equal(previews.length, pages);
});

test("the policy of the single file allows no request", async () => {
  const directive = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,").then(
          () => resolve("allowed"),
          () => {},
        );
      }),
  );
  assert.equal(directive, "connect-src");
});
