// Asking about a puzzle: its explanation, its solution, and its family's other verbs.

import assert from "node:assert/strict";
import { assertAccessible, press, says } from "./harness.js";
import { made, overBothTransports } from "./scenarios.js";
import { TOUCH, textBox, typeIn } from "./solving.js";

const written = (page) => page.locator(".output .entry").allTextContents();

async function explainToEnd(page) {
  await press(page, "Explain");
  await press(page, "Last");
  return written(page);
}

async function chooseQuestion(page, verb) {
  await page.getByText("Other questions").click();
  await page.getByLabel("Question").selectOption(verb);
}

overBothTransports((scenario) => {
  scenario("a hand is mapped, and a failed try leaves the example", async (page, { go }) => {
    await go("solve/countdown");
    const example = await textBox(page).inputValue();
    await press(page, "Map of targets");
    await says(page, "of 900 reached");
    await typeIn(page, "<b>1</b> 2");
    await press(page, "Solve");
    await page.locator(".asking .status.bad").waitFor();
    assert.equal(await page.locator(".status b").count(), 0);
    await page.reload();
    assert.equal(await textBox(page).inputValue(), "<b>1</b> 2");
    assert.equal(await page.locator("figure pre").textContent(), example);
  });

  scenario(
    "a column sum is stepped through, and a number factored and timed",
    async (page, { go }) => {
      await go("solve/column");
      await typeIn(page, "58 + 67");
      await press(page, "Explain");
      await says(page, "Step 1 of");
      assert.deepEqual((await written(page)).sort(), ["1", "5"]);
      await press(page, "Last");
      assert.match((await written(page)).join(""), /125$/);
      await go("solve/factor");
      await typeIn(page, "221");
      await press(page, "Solve");
      await says(page, "221 = 13 x 17");
      await chooseQuestion(page, "compare");
      await press(page, "Ask");
      await says(page, "Candidates tried");
    },
  );

  scenario("a long search can be cancelled", async (page, { go }) => {
    await go("solve/alphametic");
    await typeIn(page, "ABCDEFGH * IJKLMNOP = QRSTUVWXYZABCDEF; base 36");
    await press(page, "Solve");
    await press(page, "Cancel");
    await says(page, "Cancelled.");
    await typeIn(page, "send more money");
    await press(page, "Solve");
    await says(page, "This is the only solution.");
  });

  scenario("Explain fills in fractions, decimals, operators and carries", async (page, { go }) => {
    const cases = [
      [/\//, "magic", "--order", "3", "--numbers", "1/4 to 9/4 by 1/4"],
      [/\./, "yohaku", "--numbers", "decimals", "--operation", "sum"],
      [/[-+x/×÷−]/, "square", "--missing", "operators"],
    ];
    for (const [kind, family, ...options] of cases) {
      await go(`solve/${family}/${made(family, ...options).code}`);
      const entries = await explainToEnd(page);
      assert.match(entries.join(""), kind);
      assert.equal(entries.length, await page.locator(".output [data-cell]").count(), family);
    }
    await go("solve/alphametic");
    await typeIn(page, "SEND + MORE = MONEY");
    assert((await explainToEnd(page)).length > 13, "the carries are written beside the 13 letters");
  });

  scenario("a player's digits come along, and a wrong one is named", async (page, { go }) => {
    const code = "kakuro-1-CBJ7sRa6H8t";
    const play = (entries) =>
      page.evaluate(
        ([key, value]) => localStorage.setItem(key, JSON.stringify({ version: 1, value })),
        [`sumsmith:game:${code}`, { entries, marks: {}, seconds: 5, done: false }],
      );
    await go("solve/kakuro");
    await play({ r2c2: "9" });
    await go(`solve/kakuro/${code}`);
    assert.deepEqual(await page.locator(".own-entry").allTextContents(), ["9"]);
    await press(page, "Explain");
    await says(page, "The 9 in r2c2 is wrong.");
    await typeIn(page, "X 4\\ 11\\\n\\3 2 .\n\\12 . .");
    await press(page, "Explain");
    await says(page, "The 2 in r2c2 is wrong.");
  });

  scenario("a rule adds to the text, and never overrules it", async (page, { go }) => {
    await go("solve/countdown");
    await page.getByText("Rules", { exact: true }).click();
    await page.getByLabel("Target", { exact: true }).fill("125");
    await typeIn(page, "100 25 5 4 3 2");
    await press(page, "Solve");
    await page.locator(".output pre", { hasText: "= 125" }).waitFor();
    await typeIn(page, "100 25 5 4 3 2 = 500");
    await press(page, "Solve");
    await page.locator(".output pre", { hasText: "= 500" }).waitFor();
    await says(page, "so Target under Rules was cleared");
  });

  scenario(
    "an answer takes several lines, and Enter asks the chosen question",
    async (page, { go }) => {
      await go("solve/magic");
      await typeIn(page, "4 3 .\n. 5 .\n. . .");
      await chooseQuestion(page, "check");
      await page
        .getByLabel("Your answer", { exact: true })
        .pressSequentially("4 3 8\n9 5 1\n2 7 6");
      await press(page, "Ask");
      await says(page, "Correct");
      await go("solve/24");
      await typeIn(page, "3 3 8 8");
      await chooseQuestion(page, "check");
      await page.getByLabel("Your answer", { exact: true }).pressSequentially("8/(3-8/3)\n");
      await says(page, "Right. It makes 24.");
    },
  );

  scenario("a graph that is no curve is shown as a picture", async (page, { go }) => {
    await go("solve/crossing");
    await press(page, "Graph");
    await page.locator(".output .scene").waitFor();
  });

  scenario(
    "on a phone the picture and its step are in view together",
    async (page, { go }) => {
      for (const family of ["sudoku", "crossnumber", "alphametic"]) {
        await go(`solve/${family}/${made(family).code}`);
        await press(page, "Explain");
        await says(page, "Step 1 of");
        for (const part of [".output .scene", ".output .step"]) {
          const { y, height } = await page.locator(part).boundingBox();
          assert(y >= 0 && y + Math.min(height, 100) <= 740, `${family}: ${part} is at ${y}`);
        }
        await assertAccessible(page);
      }
    },
    { ...TOUCH, colorScheme: "dark" },
  );
});
