// The static site: as an app with no network, and as an element on another site.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { assertAccessible, openBrowser, press, SITE, says } from "./harness.js";
import { made, tap } from "./scenarios.js";
import { host } from "./static.js";

const FIRST_LOAD = 300_000;
const FAMILIES = readdirSync(join(SITE, "families")).filter((name) => !name.includes("."));
let browser;
before(async () => {
  browser = await openBrowser();
});
after(() => browser.close());

/** A page on an origin of its own that has the two lines. */
async function blogWith(t, element) {
  const site = await host(SITE);
  const html = `<!doctype html><html lang="en"><title>A blog</title><style>button { display: none }</style>
    <main><h1>A blog</h1><script type="module" src="${site.url}sumsmith-puzzle.js"></script>${element}</main>`;
  const blog = await host(SITE, { "/": html });
  const page = await browser.newPage();
  t.after(() => [site.stop(), blog.stop(), page.close()]);
  await page.goto(blog.origin);
  return { page, site };
}

test("the app installs, and then plays and prints with no network", async (t) => {
  const site = await host(SITE);
  const page = await browser.newPage();
  t.after(() => [site.stop(), page.close()]);
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { icons, display } = JSON.parse(readFileSync(join(SITE, "manifest.json")));
  assert(display === "standalone" && icons.every(({ src }) => statSync(join(SITE, src)).size));
  site.stop();
  await page.goto("about:blank");
  await page.goto(`${site.url}#/daily/sudoku`);
  await press(page, "Hint");
  await says(page, "Look at");
  await page.getByRole("link", { name: "Print it" }).click();
  await page.getByRole("link", { name: "Download the PDF" }).waitFor();
});

test("two lines put a puzzle on another site, which hears when it is solved", async (t) => {
  const { code, solution } = made("kakuro", "--size", "2x2");
  const { page, site } = await blogWith(t, `<sumsmith-puzzle code="${code}"></sumsmith-puzzle>`);
  await page.evaluate(() =>
    addEventListener("solved", ({ detail }) => (document.title = detail.code)),
  );
  await page.locator(".stage").waitFor();
  await assertAccessible(page);
  for (const [index, digit] of solution.match(/ \d\b(?!\\)/g).entries()) {
    await tap(page, `r${2 + (index >> 1)}c${2 + (index % 2)}`);
    await press(page, digit.trim());
  }
  await says(page, "Solved in");
  assert.equal(await page.title(), code);
  assert(site.sent < FIRST_LOAD, `${site.sent} bytes`);
});

test("every family's daily puzzle plays from its own small engine", async (t) => {
  const { page } = await blogWith(t, "<sumsmith-puzzle></sumsmith-puzzle>");
  await says(page, "Give this puzzle a code");
  for (const family of FAMILIES) {
    const ready = await page.evaluate(
      (family) =>
        new Promise((resolve) => {
          addEventListener("ready", ({ detail }) => resolve(detail.family), { once: true });
          document.querySelector("sumsmith-puzzle").setAttribute("daily", family);
        }),
      family,
    );
    assert.equal(ready, family);
  }
});
