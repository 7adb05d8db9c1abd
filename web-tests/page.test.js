// Every game played to its end, through the server and from the single file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, BINARY, press, SINGLE_FILE, says, serverAndBrowser } from "./harness.js";

const PHONE = { width: 360, height: 740 };
const rig = serverAndBrowser();

const command = (...words) => JSON.parse(execFileSync(BINARY, [...words, "--json"]));
const made = (family, ...options) => command(family, "generate", "--seed", "5", ...options);
const written = (page) => page.locator(".entry").allTextContents();

/** The name and digit of each white cell of a solved grid. */
function digitsOf(solution) {
  const rows = solution.split("\n").map((row) => row.split(" "));
  const cells = rows.flatMap((row, r) => row.map((text, c) => [`r${r + 1}c${c + 1}`, text]));
  return cells.filter(([, text]) => /^-?\d+$/.test(text));
}

for (const source of ["server", "file"]) {
  /** A test on a fresh page, which must raise no error and ask nothing of another origin. */
  const scenario = (name, steps, settings = {}) =>
    test(name, async () => {
      const home = source === "server" ? rig.server.url : pathToFileURL(SINGLE_FILE).href;
      const page = await (await rig.browser.newContext(settings)).newPage();
      const faults = [];
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(home) && !/^(data|blob):/.test(url)) faults.push(url);
      });
      await steps(page, async (route) => {
        await page.goto("about:blank");
        await page.goto(`${home}#/${route}`);
        await page.locator("h1").waitFor();
      });
      assert.deepEqual(faults, []);
      await page.context().close();
    });

  describe(`from the ${source}`, () => {
    scenario("a Kakuro by touch, with undo, marks, a hint and a reload", async (page, go) => {
      const { code, solution } = made("kakuro", "--size", "4x4", "--grade", "easy");
      const [[first, right], ...rest] = digitsOf(solution);
      await go(`play/kakuro/${code}`);
      await press(page, "Hint");
      await says(page, "Look at ");
      assert.equal(await page.locator(".cell.hinted").count(), 0);
      await press(page, "Hint");
      await page.locator(".cell.hinted").first().waitFor();
      await page.locator(`[data-cell=${first}]`).click();
      assert((await page.locator(".chip").count()) >= 2);
      await press(page, "Pencil");
      await press(page, "3");
      assert.deepEqual(await page.locator(".mark").allTextContents(), ["3"]);
      await press(page, "Pencil");
      const wrong = String((Number(right) % 9) + 1);
      await press(page, wrong);
      await press(page, "Mistakes");
      await page.locator(`[data-cell=${first}].wrong`).waitFor();
      await press(page, right);
      await press(page, "Undo");
      assert.deepEqual(await written(page), [wrong]);
      await press(page, "Redo");
      await go("play/kakuro");
      assert.deepEqual(await written(page), [right]);
      for (const [cell, digit] of rest) {
        await page.locator(`[data-cell=${cell}]`).click();
        await press(page, digit);
      }
      await says(page, "Solved in");
    });

    scenario("a game kept through two tabs, a reload and the home page", async (page, go) => {
      const { code, solution } = made("kakuro", "--size", "2x2");
      const digits = digitsOf(solution);
      /** Writes the right digit in one cell. */
      const fill = async (tab, at) => {
        await tab.locator(`[data-cell=${digits[at][0]}]`).click();
        await press(tab, digits[at][1]);
      };
      await go(`play/kakuro/${code}`);
      await fill(page, 0);
      const other = await page.context().newPage();
      await other.goto(page.url());
      await fill(other, 1);
      await other.close();
      await fill(page, 2);
      await press(page, "Pencil");
      await press(page, "1");
      await go("");
      await page.getByRole("link", { name: "Kakuro: 3 written" }).click();
      await press(page, "Undo");
      assert.deepEqual(await written(page), [digits[0][1], digits[1][1]]);
    });

    scenario("a Kakuro by keyboard alone", async (page, go) => {
      const { code, solution } = made("kakuro", "--size", "2x2");
      await go(`play/kakuro/${code}`);
      while (!(await page.locator(".frame:focus").count())) await page.keyboard.press("Tab");
      const [a, b, c, d] = digitsOf(solution).map(([, digit]) => digit);
      for (const key of [a, "ArrowRight", b, "ArrowDown", d, "ArrowLeft", c]) {
        await page.keyboard.press(key);
      }
      await says(page, "Solved in");
    });

    scenario("an alphametic, with a digit in every box of its letter", async (page, go) => {
      const { code, solution } = made("alphametic");
      await go(`play/alphametic/${code}`);
      for (const [letter, digit] of Object.entries(solution)) {
        const [boxes, before] = [page.locator(`[data-cell=${letter}]`), await written(page)];
        await boxes.first().click();
        await page.keyboard.press(String(digit));
        assert.equal((await written(page)).length, before.length + (await boxes.count()));
      }
      await says(page, "Solved in");
    });

    scenario("each square of numbers, some of several digits", async (page, go) => {
      const small = ["square", "sudoku", "killer", "calcudoku", "futoshiki"];
      const squares = [["magic"], ["yohaku"], ...small.map((it) => [it, "--size", "4x4"])];
      for (const [family, ...options] of squares) {
        const { code, solution } = made(family, "--grade", "easy", ...options);
        await go(`play/${family}/${code}`);
        for (const [name, number] of digitsOf(solution)) {
          const cell = page.locator(`[data-cell=${name}]`);
          if ((await cell.count()) === 0) continue;
          await cell.click();
          await page.keyboard.type(number);
        }
        await says(page, "Solved in");
      }
    });

    scenario("each grid of crossing entries, typed a run at a time", async (page, go) => {
      for (const family of ["crossnumber", "fillin", "crossword"]) {
        const { code, solution } = made(family, "--grade", "medium");
        await go(`play/${family}/${code}`);
        for (const [r, row] of solution.split("\n").entries()) {
          for (const [c, symbol] of [...row].entries()) {
            const cell = page.locator(`[data-cell=r${r + 1}c${c + 1}]`);
            if ((await cell.count()) === 0) continue;
            await cell.click();
            await page.keyboard.press(symbol);
          }
        }
        await says(page, "Solved in");
      }
      const ask = { verb: "open", family: "fillin", puzzle: ".../.#./...\n247 258 713 863" };
      const reply = await page.request.post(`${rig.server.url}api/ask`, { data: ask });
      await go(`play/fillin/${(await reply.json()).code}`);
      await page.locator(".frame").focus();
      await page.keyboard.type("247");
      await page.keyboard.press("Enter");
      await page.keyboard.type("713");
      assert.deepEqual((await written(page)).join(""), "24713");
    });

    scenario("a codeword, with a letter in every cell of its number", async (page, go) => {
      const { code, puzzle, solution } = made("codeword", "--size", "11x11");
      const letters = [...solution.replaceAll("\n", "")];
      const numbers = puzzle.trim().split(/\s+/);
      await go(`play/codeword/${code}`);
      for (const [number, letter] of new Map(letters.map((it, at) => [numbers[at], it]))) {
        const cells = page.locator(`[data-cell="${number}"]`);
        if ((await cells.count()) === 0) continue;
        await cells.first().click();
        await page.keyboard.press(letter);
      }
      await says(page, "Solved in");
    });

    scenario("each card game by tapping, with its score", async (page, go) => {
      for (const family of ["countdown", "krypto", "insumnia", "24"]) {
        const { code, solution } = made(family);
        await go(`play/${family}/${code}`);
        for (const token of solution.match(/\d+|\S/g)) {
          const sign = { "-": "−", "*": "×", "/": "÷" }[token] ?? token;
          const card = page.locator(`.pad .card[data-token="${token}"]:not(.used)`).first();
          await (/\d/.test(token) ? card.click() : press(page, sign));
        }
        await press(page, "Submit");
        await says(page, `Score ${family === "countdown" ? 10 : 2} · Streak 1`);
        await says(page, "The simplest");
      }
      await press(page, "Next round");
      await page.getByLabel("Your answer").fill("99");
      await press(page, "Submit");
      await says(page, "99 is not one of the cards");
    });

    scenario("every variant by typing", async (page, go) => {
      const variants = "possible cards operators closest prime multiple every-operator";
      for (const variant of variants.split(" ")) {
        const { code, solution } = made("krypto", "--variant", variant);
        await go(`play/krypto/${code}`);
        await page.getByLabel("Your answer").fill(solution);
        await page.keyboard.press("Enter");
        await says(page, "Right!");
      }
    });

    scenario("Countdown's clock ends a round, unless it is projected", async (page, go) => {
      await page.clock.install();
      await go("play/countdown");
      await page.clock.fastForward(31_000);
      await says(page, "Time is up. 0 points.");
      await press(page, "Projector");
      await press(page, "Next round");
      await page.getByRole("button", { name: "Reveal" }).waitFor();
      await page.clock.fastForward(31_000);
      await says(page, "Time is up");
      assert.equal(await page.locator(".solutions").count(), 0);
      await press(page, "Reveal");
      await says(page, "The simplest");
    });

    scenario("a river is crossed, Nim is won, and an invariant judged", async (page, go) => {
      const open = async (family, text) => {
        const ask = { verb: "open", family, puzzle: text };
        const reply = await page.request.post(`${rig.server.url}api/ask`, { data: ask });
        await go(`play/${family}/${(await reply.json()).code}`);
      };
      await open("crossing", "wolf");
      await press(page, "Go to the far bank");
      await says(page, "would be left together");
      for (const [trip, who] of ["goat", "", "wolf", "goat", "cabbage", "", "goat"].entries()) {
        await says(page, trip > 0 ? `So far: ${trip} crossing` : "So far");
        if (who) {
          await page.locator(`[data-line="+${who}"]`).click();
          await page.locator(".frame rect.fill-heat[rx='4']").waitFor();
        }
        await press(page, `Go to the ${trip % 2 ? "near" : "far"} bank`);
      }
      await says(page, "You win, in 7 crossings");
      await open("nim", "3");
      await page.getByLabel("Or type a move").fill(command("nim", "solve", "3").solution);
      await press(page, "Move");
      await says(page, "You win");
      await open("invariant", "chameleons");
      await page.getByLabel("Your answer").fill("impossible");
      await press(page, "Check");
      await page.locator(".status.good").waitFor();
    });

    scenario("the daily puzzle follows the date", async (page, go) => {
      const on = async (date) => {
        await page.clock.setFixedTime(new Date(date));
        await go("daily/24");
        return page.getByRole("link", { name: "Open in the solver" }).getAttribute("href");
      };
      assert.equal(await on("2030-03-01T09:00"), await on("2030-03-01T21:00"));
      assert.notEqual(await on("2030-03-01T09:00"), await on("2030-03-02T09:00"));
    });

    scenario("the solver steps through a drawn Kakuro and maps a hand", async (page, go) => {
      await go("solve/kakuro");
      await page.getByText("Draw the grid").click();
      for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("2");
      await press(page, "Now the clues");
      const clues = { "r1c2 down": 4, "r1c3 down": 11, "r2c1 across": 3, "r3c1 across": 12 };
      for (const [run, sum] of Object.entries(clues)) await page.getByLabel(run).fill(String(sum));
      await press(page, "Explain");
      await says(page, "Step 1 of");
      await press(page, "Last");
      assert.deepEqual(await written(page), ["1", "2", "3", "9"]);
      await go("solve/countdown");
      await press(page, "Map of targets");
      await says(page, "of 900 reached");
      await page.getByLabel("Type or paste").fill("<b>1</b> 2");
      await press(page, "Solve");
      await page.locator(".status.bad").waitFor();
      assert.equal(await page.locator(".status b").count(), 0);
    });

    scenario(
      "a column sum is stepped through, and a number factored and timed",
      async (page, go) => {
        await go("solve/column");
        await page.getByLabel("Type or paste").fill("58 + 67");
        await press(page, "Explain");
        await says(page, "Step 1 of");
        assert.deepEqual((await written(page)).sort(), ["1", "5"]);
        await press(page, "Last");
        assert.match((await written(page)).join(""), /125$/);
        await go("solve/factor");
        await page.getByLabel("Type or paste").fill("221");
        await press(page, "Solve");
        await says(page, "221 = 13 x 17");
        await page.getByText("Other questions").click();
        await page.getByLabel("Question").selectOption("compare");
        await press(page, "Ask");
        await says(page, "Candidates tried");
      },
    );

    scenario("a long search can be cancelled", async (page, go) => {
      await go("solve/alphametic");
      await page
        .getByLabel("Type or paste")
        .fill("ABCDEFGH * IJKLMNOP = QRSTUVWXYZABCDEF; base 36");
      await press(page, "Solve");
      await press(page, "Cancel");
      await says(page, "Cancelled.");
      await page.getByLabel("Type or paste").fill("send more money");
      await press(page, "Solve");
      await says(page, "This is the only solution.");
    });

    scenario("a worksheet is shown and downloaded", async (page, go) => {
      await go("print/krypto");
      await page.locator(".sheet").getByText("Krypto: key").waitFor();
      const link = page.getByRole("link", { name: "Download the PDF" });
      const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
      assert.equal(readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
    });

    scenario("a later release's saved game is left alone", async (page, go) => {
      const { code } = made("kakuro", "--size", "2x2");
      const [key, later] = [`sumsmith:game:${code}`, '{"version":99,"value":{}}'];
      await go("");
      await page.evaluate((item) => localStorage.setItem(...item), [key, later]);
      await go(`play/kakuro/${code}`);
      await press(page, "1");
      assert.equal(await page.evaluate((it) => localStorage.getItem(it), key), later);
    });

    const colorScheme = source === "server" ? "light" : "dark";
    scenario(
      `every view fits a phone and passes axe in ${colorScheme}`,
      async (page, go) => {
        const routes = ["", "play/kakuro", "play/alphametic", "play/countdown", "solve", "print"];
        for (const route of routes) {
          await go(route);
          assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, route);
          await assertAccessible(page);
        }
      },
      { viewport: PHONE, colorScheme },
    );
  });
}
