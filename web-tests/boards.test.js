// Playing on a board.

import assert from "node:assert/strict";
import { press, says } from "./harness.js";
import { ask, choose, made, overBothTransports, tap, written } from "./scenarios.js";

const marks = (page) => page.locator(".mark").allTextContents();
const lit = (page, kind) => page.locator(`.cell.${kind}`).count();

overBothTransports((scenario) => {
  scenario("every family's board is played to the end", async (page, { open }) => {
    let played = 0;
    for (const { name, casual } of (await ask(page, { verb: "families" })).families) {
      const { puzzles } = await ask(page, { verb: "generate", family: name, options: casual });
      const { board } = await open(name, puzzles[0].code);
      if (!board) continue;
      for (const [cell, value] of Object.entries(board.solution)) {
        const box = await page.locator(`[data-cell="${cell}"]`).first().boundingBox();
        await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
        await page.keyboard.type(value);
      }
      await says(page, "Solved in");
      played++;
    }
    assert(played >= 16, `${played} boards`);
  });

  scenario("a hint comes in three stages, and can be written in", async (page, { open }) => {
    const { board } = await open("kakuro", made("kakuro", "--size", "4x4", "--grade", "easy").code);
    await press(page, "Hint");
    await says(page, "again for the technique");
    await press(page, "Hint");
    await says(page, "Once more for the step");
    assert.equal(await lit(page, "hinted"), 0);
    await press(page, "Hint");
    const cell = await page.locator(".cell.hinted.chosen").getAttribute("data-cell");
    await press(page, "Write it in");
    assert.deepEqual(await written(page), [board.solution[cell]]);
    await press(page, String((Number(board.solution[cell]) % 9) + 1));
    await press(page, "Check");
    await page.locator(`[data-cell=${cell}].wrong`).waitFor();
    await says(page, "1 mistake");
  });

  scenario("Check agrees with Hint where there is no one solution", async (page, { open }) => {
    const { board } = await open("alphametic", "A + B = CD");
    assert.equal(board.solution, null);
    await tap(page, "C");
    await press(page, "5");
    await press(page, "Check");
    await page.locator(".status.bad").waitFor();
    await press(page, "1");
    await press(page, "Check");
    await says(page, "No mistakes so far");
  });

  scenario(
    "a drag selects cells, and candidates are filled and cleared",
    async (page, { open }) => {
      await open("sudoku", "1...\n....\n....\n....");
      const [from, to] = await Promise.all(
        ["r1c2", "r1c4"].map((it) => page.locator(`[data-cell=${it}]`).boundingBox()),
      );
      await page.mouse.move(from.x + 20, from.y + 20);
      await page.mouse.down();
      await page.mouse.move(to.x + 20, to.y + 20, { steps: 6 });
      await page.mouse.up();
      await page.keyboard.press("3");
      assert.deepEqual(await marks(page), ["3", "3", "3"]);
      await choose(page, "Clear pencil marks");
      await choose(page, "Fill in candidates");
      assert.equal((await marks(page)).length, 15 * 4 - 7);
    },
  );

  scenario("the keyboard alone plays, and Space never presses a button", async (page, { open }) => {
    const { board } = await open("kakuro", made("kakuro", "--size", "2x2").code);
    await page.locator(".stage:focus").waitFor();
    await press(page, "9");
    await press(page, "Undo");
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pencil", pressed: true }).waitFor();
    const [a, b, c, d] = Object.values(board.solution);
    for (const key of ["Space", a, "ArrowRight", b, "ArrowDown", d, "ArrowLeft", c]) {
      await page.keyboard.press(key);
    }
    await says(page, "Solved in");
  });

  scenario("entries are typed a run at a time, from their list", async (page, { open }) => {
    await open("fillin", ".../.#./...\n247 258 713 863");
    await page.keyboard.type("247");
    await page.keyboard.press("Enter");
    await page.keyboard.type("713");
    assert.equal((await written(page)).join(""), "24713");
    assert.deepEqual(await page.locator(".clues s").allTextContents(), ["247", "713"]);
    const { board } = await open("crossword", made("crossword", "--grade", "easy").code);
    const last = board.groups.at(-1);
    await press(page, last.label);
    await page.keyboard.type(last.cells.map((it) => board.solution[it]).join(""));
    await page.locator(".clues .active.filled").getByText(last.label).waitFor();
  });
});
