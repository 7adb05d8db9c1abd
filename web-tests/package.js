// The installed npm package in a browser. SUMSMITH_PACKAGE names its folder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBrowser, press, says } from "./harness.js";
import { host } from "./static.js";

const HTML = `<!doctype html><script type="module" src="/puzzles/element.js"></script>
  <sumsmith-puzzle daily="sudoku"></sumsmith-puzzle>`;

test("the library solves, and the element plays", async (t) => {
  const [site, browser] = [
    await host(process.env.SUMSMITH_PACKAGE, { "/": HTML }),
    await openBrowser(),
  ];
  t.after(() => [site.stop(), browser.close()]);
  const page = await browser.newPage();
  await page.goto(site.origin);
  const status = page.evaluate(
    'import("/puzzles/index.js").then((it) => it.kakuro.generate().solve().status)',
  );
  assert.equal(await status, "unique");
  await press(page, "Hint");
  await says(page, "Look at");
});
