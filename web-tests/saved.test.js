// Local storage as the first release wrote it. format-1.json is never rewritten.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press, says, serverAndBrowser } from "./harness.js";

const ITEMS = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));
const rig = serverAndBrowser();

/** A test on one screen of a browser that has these items. */
const scenario = (name, route, steps, items = ITEMS) =>
  test(name, async () => {
    const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(rig.server.url).origin, localStorage }];
    const context = await rig.browser.newContext({ storageState: { cookies: [], origins } });
    const page = await context.newPage();
    await page.goto(`${rig.server.url}#/${route}`);
    await steps(page);
    await context.close();
  });

const shown = (page, label) => page.getByLabel(label).first().inputValue();

scenario(
  "the last board, with its entries, marks, clock and options",
  "play/kakuro",
  async (page) => {
    await page.locator(".entry").waitFor();
    assert.deepEqual(await page.locator(".entry").allTextContents(), ["1"]);
    assert.deepEqual(await page.locator(".mark").allTextContents(), ["3", "7"]);
    assert.match(await page.getByRole("timer").textContent(), /^50:/);
    assert.deepEqual([await shown(page, "Size"), await shown(page, "Grade")], ["7x9", "hard"]);
    await press(page, "More");
    await page.getByRole("button", { name: "Combinations", pressed: false }).waitFor();
  },
);

scenario("the unfinished games, on the home page", "", async (page) => {
  await page.locator(".started").first().waitFor();
  const titles = await page.locator(".started strong").allTextContents();
  assert.deepEqual(titles.sort(), ["Kakuro", "Nim", "Prime factors"]);
});

scenario("a hand's round, score and clock", "play/24/24-1-UIyoREAPV", async (page) => {
  await says(page, "Score 42 · Streak 2 · Best streak 5");
  await page.locator(".table.over").waitFor();
  assert.equal(await shown(page, "Clock"), "60");
});

scenario("a typed answer", "play/factor/factor-1-QYmRsYAWF", async (page) => {
  assert.equal(await shown(page, "Your answer"), "2 x 630");
});

scenario("the turns of a game", "play/nim/nim-1-0DpKXwPH", async (page) => {
  await says(page, "You take 2 from heap 1, leaving 1.");
});

scenario("the solver's puzzle", "solve/factor", async (page) => {
  assert.equal(await shown(page, "Type or paste"), "221");
});

scenario("a worksheet's settings", "print/kakuro", async (page) => {
  const values = await Promise.all(["How many", "Size", "Paper"].map((it) => shown(page, it)));
  assert.deepEqual(values, ["9", "5x5", "letter"]);
});

scenario("a host's next deal, and a player's name", "room", async (page) => {
  await press(page, "Host a room");
  const link = await page.locator(".invitation a").getAttribute("href");
  const values = await Promise.all(["Game", "Grade", "Seconds"].map((it) => shown(page, it)));
  assert.deepEqual(values, ["countdown", "easy", "45"]);
  const player = await page.context().newPage();
  await player.goto(link);
  assert.equal(await shown(player, "Your name"), "Player 1");
});

const KEY = "sumsmith:answer:factor-1-QYmRsYAWF";
const LATER = { [KEY]: '{"version":2,"value":"later"}' };

async function leavesLaterItem(page) {
  assert.equal(await shown(page, "Your answer"), "");
  await page.getByLabel("Your answer").fill("2");
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), LATER[KEY]);
}

scenario("a later release's item", "play/factor/factor-1-QYmRsYAWF", leavesLaterItem, LATER);
