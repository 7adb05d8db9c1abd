// No game is lost: to a tab, a reload, a slip, the network, midnight or a full store.

import assert from "node:assert/strict";
import { press, says } from "./harness.js";
import { choose, made, overBothTransports, tap, written } from "./scenarios.js";

const { code } = made("kakuro", "--size", "2x2");

async function fill(page, [cell, digit]) {
  await tap(page, cell);
  await press(page, digit);
}

/** Moves the page's clock, by way of `Date`, which every browser's driver allows. */
const setClock = (page, time) =>
  page.evaluate((time) => {
    window.RealDate ??= Date;
    const shift = new window.RealDate(time) - window.RealDate.now();
    window.Date = class extends window.RealDate {
      constructor(...given) {
        super(...(given.length > 0 ? given : [window.RealDate.now() + shift]));
      }
    };
  }, time);

overBothTransports((scenario, source) => {
  scenario("two tabs, Start again, a reload and the home page", async (page, { go, open }) => {
    const cells = Object.entries((await open("kakuro", code)).board.solution);
    await fill(page, cells[0]);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fill(other, cells[1]);
    await page.locator(".entry").nth(1).waitFor();
    await other.close();
    await fill(page, cells[2]);
    await press(page, "Pencil");
    await press(page, "1");
    await choose(page, "Start again");
    await page.reload();
    await page.locator(".stage").waitFor();
    await go("");
    await page.locator(".started").click();
    await press(page, "Undo");
    assert.deepEqual(
      await written(page),
      cells.slice(0, 3).map(([, digit]) => digit),
    );
  });

  scenario("the last digit needs no connection", async (page, { open }) => {
    const cells = Object.entries((await open("kakuro", code)).board.solution);
    await page.evaluate(() =>
      Object.assign(window, { fetch: () => Promise.reject(new TypeError()) }),
    );
    for (const cell of cells) await fill(page, cell);
    await says(page, "Solved in");
    await page.reload();
    await says(page, "Solved in");
  });

  scenario("a daily puzzle outlasts midnight, and makes a streak", async (page, { go }) => {
    const solveDaily = async () => {
      await go("daily/24");
      const code = await page.locator("sumsmith-puzzle").getAttribute("code");
      const solved = await page.evaluate(
        (code) => window.sumsmith.ask({ verb: "solve", code }),
        code,
      );
      await page.getByLabel("Your answer").fill(solved.result.solutions[0].expression);
      await press(page, "Submit");
      await says(page, "Right!");
      return code;
    };
    await setClock(page, "2030-02-28T23:00");
    const first = await solveDaily();
    assert.match(page.url(), /daily\/24\/2030-02-28$/);
    await says(page, "Medium");
    await setClock(page, "2030-03-01T00:10");
    assert.notEqual(await solveDaily(), first);
    await says(page, "Streak: 2 days");
    await go("archive/24");
    await page.getByRole("link", { name: "The month before" }).click();
    await page.getByRole("link", { name: "28 February, solved" }).click();
    await page.locator(`[code="${first}"]`).waitFor();
  });

  scenario("a store that is full says so, and the game goes on", async (page, { open }) => {
    const cells = Object.entries((await open("kakuro", code)).board.solution);
    await page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler ${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    for (const cell of cells) await fill(page, cell);
    await says(page, "is not saving the game");
    await says(page, "Solved in");
  });

  if (source === "file") return;
  scenario("a word list that was typed is there on return", async (page, { go }) => {
    await go("play/crossword");
    await page.getByText("More options").click();
    await page.locator("textarea").first().fill("otter\nstoat");
    await go("");
    await go("play/crossword");
    assert.equal(await page.locator("textarea").first().inputValue(), "otter\nstoat");
  });
});
