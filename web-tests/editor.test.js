// Drawing a puzzle: by mouse, by touch and by keyboard, and from text, links and files.

import assert from "node:assert/strict";
import { assertAccessible, IS_FIREFOX, press, says } from "./harness.js";
import { ask, command, made, overBothTransports } from "./scenarios.js";
import { middleOf, stored, TOUCH, tapPlace, textBox, typeIn, verdict } from "./solving.js";

const ownEntries = (page) => page.locator(".own-entry").allTextContents();
const places = (page, count) =>
  page.waitForFunction((it) => document.querySelectorAll(".place").length === it, count);

async function textOfDrawing(page) {
  await press(page, "Text");
  await textBox(page).waitFor();
  return textBox(page).inputValue();
}

/** A 2x2 Kakuro whose digits are 1, 2, 3 and 9, with no mouse. */
async function keyInKakuro(page) {
  for (const side of ["Width", "Height"]) await page.getByLabel(side).selectOption("2");
  await places(page, 4);
  await page.getByRole("button", { name: "Sums" }).press("Enter");
  await page.keyboard.type("4 11 3 12");
}

/** Only Chromium can be told to drag a finger, so Firefox drags the mouse. */
async function finger(page) {
  const touch = IS_FIREFOX ? null : await page.context().newCDPSession(page);
  return async (type, place) => {
    const touchPoints = place ? [await middleOf(page, place)] : [];
    if (touch) return touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const { x, y } of touchPoints) await page.mouse.move(x, y);
    if (type !== "touchMove") await page.mouse[type === "touchStart" ? "down" : "up"]();
  };
}

function paste(page, text) {
  return page.evaluate((it) => {
    const event = new Event("paste", { bubbles: true });
    document.body.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => it } }));
  }, text);
}

overBothTransports((scenario, source) => {
  scenario(
    "every grid's example is drawn, judged and given back",
    async (page, { go }) => {
      const { families } = await ask(page, { verb: "families" });
      for (const { name, example, form } of families.filter((it) => it.form)) {
        await go(`solve/${name}`);
        await press(page, "Example");
        await verdict(page, /Exactly one solution|Finished/);
        for (const { label } of form.layers) await press(page, label);
        await assertAccessible(page);
        assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, name);
        const { puzzle } = await ask(page, { verb: "open", family: name, puzzle: example });
        assert.equal(await textOfDrawing(page), puzzle);
      }
    },
    TOUCH,
  );

  scenario("a Kakuro is keyed in, and judged at each stroke", async (page, { go }) => {
    await go("solve/kakuro");
    await verdict(page, "Still to add: 10 sums");
    await keyInKakuro(page);
    await verdict(page, "Exactly one solution");
    await page.keyboard.press("Backspace");
    await verdict(page, "The 1 across from r3c2");
    await page.keyboard.press("Control+z");
    await verdict(page, "Exactly one solution");
    await press(page, "Explain");
    await press(page, "Last");
    assert.deepEqual(await page.locator(".output .entry").allTextContents(), ["1", "2", "3", "9"]);
  });

  scenario(
    "a finger drags a cage, and the pad gives its clue",
    async (page, { go }) => {
      await go("solve/calcudoku");
      await page.getByLabel("Size").selectOption("3");
      await places(page, 9);
      const send = await finger(page);
      await send("touchStart", "r1c1");
      await send("touchMove", "r1c3");
      await verdict(page, "Still to add: 1 clue");
      await send("touchMove", "r2c3");
      await send("touchEnd");
      for (const key of ["1", "2", "×"]) await press(page, key);
      await verdict(page, "More than one solution");
      assert.equal(await textOfDrawing(page), "A A A\n. . A\n. . .\nA 12*");
    },
    TOUCH,
  );

  scenario("signs, blocks and clues are drawn", async (page, { go }) => {
    await go("solve/futoshiki");
    for (const place of ["r1c1 to r1c2", "r1c1 to r2c1", "r1c1 to r2c1"])
      await tapPlace(page, place);
    assert.match(await textOfDrawing(page), /^\. < \..*\nv /);
    await go("solve/crossnumber");
    for (const side of ["Width", "Height"]) await page.getByLabel(side).selectOption("3");
    await places(page, 9);
    await tapPlace(page, "r2c2");
    await verdict(page, "Still to add: 4 clues");
    await press(page, "Clues");
    await page.getByLabel("1 Across").fill("A banana");
    await page.locator('.clue-lines [aria-invalid="true"]').waitFor();
    await page.getByLabel("1 Across").fill("A cube");
    for (const clue of ["1 Down plus 360", "A square", "A palindrome with digit sum 14"]) {
      await page.keyboard.press("Enter");
      await page.keyboard.type(clue);
    }
    await verdict(page, "Exactly one solution");
  });

  scenario("work outlasts a reload, and resizing and clearing are undone", async (page, { go }) => {
    await go("solve/sudoku");
    await tapPlace(page, "r9c8");
    await page.keyboard.type("55");
    await page.getByLabel("Size").selectOption("4");
    await press(page, "Clear");
    await page.reload();
    for (const _ of ["clearing", "resizing"]) await press(page, "Undo");
    await verdict(page, "more than one 5");
    assert.equal(await page.locator(".at-fault").count(), 2);
    await press(page, "Redo");
    await places(page, 16);
    await typeIn(page, "half typed");
    await page.reload();
    assert.equal(await textBox(page).inputValue(), "half typed");
    await press(page, "Draw");
    await says(page, "Your text is kept, but could not be drawn");
    assert.equal(await textOfDrawing(page), "half typed");
  });

  scenario("digits outlast an edited clue, and go on to Play", async (page, { go }) => {
    await go("solve/kakuro");
    await keyInKakuro(page);
    await verdict(page, "Exactly one solution");
    await press(page, "Your answer");
    await page.keyboard.type("12");
    await press(page, "Sums");
    await page.keyboard.type("0");
    await verdict(page, "is not a sum");
    assert.deepEqual(await ownEntries(page), ["1", "2"]);
    await press(page, "Undo");
    await press(page, "Play it");
    await page.waitForURL(/#\/play\/kakuro\/kakuro-1-/);
    const code = page.url().split("/").at(-1);
    assert.deepEqual((await stored(page, `game:${code}`)).entries, { r2c2: "1", r2c3: "2" });
    await go("solve/kakuro");
    await press(page, "Print it");
    await page.waitForURL(new RegExp(`#/print/kakuro/${code}`));
  });

  scenario(
    "a linked puzzle opens in the drawing, over one that can be had back",
    async (page, { go }) => {
      const { code, puzzle } = made("kakuro", "--size", "4x4");
      await go("solve/kakuro");
      await keyInKakuro(page);
      await go(`solve/kakuro/${code}`);
      await verdict(page, "Exactly one solution");
      assert.equal(await textOfDrawing(page), puzzle);
      await press(page, "Undo");
      await page.reload();
      await places(page, 4);
    },
  );

  scenario("text, links and files load into the drawing", async (page, { go }) => {
    const [kakuro, killer] = [made("kakuro", "--size", "4x4"), made("killer", "--size", "4")];
    await go("solve/kakuro");
    await typeIn(page, command("kakuro", "convert", "--code", kakuro.code, "--format", "url").text);
    await press(page, "Draw");
    await places(page, 16);
    await verdict(page, "Exactly one solution");
    await paste(page, "X 4\\ 11\\\n\\3 . .\n\\12 . .");
    await places(page, 4);
    await paste(page, `https://example.org/#/play/killer/${killer.code}`);
    await page.getByRole("button", { name: "Cages" }).waitFor();
    assert.equal(await textOfDrawing(page), killer.puzzle);
    for (const format of ["puz", "ipuz"]) {
      const source = {
        family: "crossword",
        puzzle: `A B\nC D\n\n1A: ${format}\n3A: b\n1D: c\n2D: d`,
      };
      const { file } = await ask(page, { verb: "export", ...source, format });
      await go("solve/crossword");
      const chosen = {
        name: `a.${format}`,
        mimeType: "text/plain",
        buffer: Buffer.from(file, "base64"),
      };
      await page.locator("input[type=file]").setInputFiles(chosen);
      await press(page, "Clues");
      await page.waitForFunction(
        (it) => document.querySelector(".clue-lines input")?.value === it,
        format,
      );
    }
  });

  if (source !== "server") return;
  scenario("a stroke cancels the search, and one that runs out says so", async (page, { go }) => {
    const searches = [];
    await page.route("**/api/ask", async (route) => {
      if (!route.request().postDataJSON().search) return route.continue();
      if (searches.push(route) === 1) return;
      const reading = await (await route.fetch()).json();
      const uniqueness = { status: "unknown", reason: null, cells: [] };
      await route.fulfill({ json: { ...reading, uniqueness } });
    });
    const searching = page.waitForRequest((it) => it.postDataJSON()?.search);
    await go("solve/sudoku");
    const first = await searching;
    await verdict(page, "Looking for solutions");
    const cancelled = page.waitForEvent("requestfailed");
    await press(page, "5");
    assert.equal(await cancelled, first);
    await verdict(page, "Unknown. A short search could not tell");
  });
});
