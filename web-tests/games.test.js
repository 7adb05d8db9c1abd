// The games that have no board: cards, turns and questions.

import assert from "node:assert/strict";
import { press, says } from "./harness.js";
import { ask, command, made, overBothTransports } from "./scenarios.js";

const answer = (page) => page.getByLabel("Your answer");
const startClock = async (page, hand) => hand.seconds && press(page, "Start the clock");

overBothTransports((scenario) => {
  scenario("each card game by tapping, with its score and a replay", async (page, { open }) => {
    for (const family of ["countdown", "krypto", "insumnia", "24"]) {
      const { code, solution } = made(family);
      const { hand } = await open(family, code);
      await startClock(page, hand);
      for (const token of solution.match(/\d+|\S/g)) {
        const sign = { "-": "−", "*": "×", "/": "÷" }[token] ?? token;
        const card = page.locator(`.pad .card[data-token="${token}"]:not(.used)`).first();
        await (/\d/.test(token) ? card.click() : press(page, sign));
      }
      await press(page, "Submit");
      await says(page, `Score ${hand.full_score} · Streak 1`);
      await says(page, "The simplest");
    }
    await press(page, "Play again");
    await answer(page).fill("99");
    await press(page, "Submit");
    await says(page, "99 is not one of the cards");
    await answer(page).fill(made("24").solution);
    await press(page, "Submit");
    await says(page, "for practice");
    await says(page, "Score 2 · Streak 1");
  });

  scenario("a near miss keeps its points and its sum on leaving", async (page, { go, open }) => {
    const { code } = await open("countdown", "100 25 7 3 9 2 = 126");
    await press(page, "Start the clock");
    await page.locator(".pad").getByRole("button", { name: "100" }).click();
    await press(page, "Erase");
    assert.equal(await answer(page).inputValue(), "");
    await answer(page).fill("100 + 25");
    await press(page, "Submit");
    await says(page, "That is worth 7 points");
    await press(page, "New puzzle");
    await page.getByRole("button", { name: "Start the clock" }).waitFor();
    await says(page, "Score 7 ·");
    await go(`play/countdown/${code}`);
    assert.equal(await answer(page).inputValue(), "100 + 25");
  });

  scenario("every variant is dealt at the defaults, and won", async (page, { go }) => {
    const variants = "possible cards operators closest prime multiple every-operator";
    await go("play/insumnia");
    for (const variant of variants.split(" ")) {
      const before = page.url();
      await page.getByLabel("Variant").selectOption(variant);
      assert.equal(await page.getByLabel("Grade").inputValue(), "");
      await press(page, "New puzzle");
      await page.waitForFunction((it) => location.href !== it, before);
      const code = page.url().split("/").at(-1);
      await page.locator(`sumsmith-puzzle[code="${code}"] .pad`).waitFor();
      const { solvable, solutions } = (await ask(page, { verb: "solve", code })).result;
      await answer(page).fill(variant === "possible" && !solvable ? "no" : solutions[0].expression);
      await page.keyboard.press("Enter");
      await says(page, "Right!");
    }
  });

  scenario("Countdown's clock ends a round, unless it is projected", async (page, { go }) => {
    const later = () =>
      page.evaluate(() => {
        const { now } = Date;
        Date.now = () => now() + 31_000;
      });
    await go("play/countdown");
    await press(page, "Start the clock");
    await later();
    await says(page, "0 points.");
    await press(page, "Projector");
    await press(page, "Next puzzle");
    await press(page, "Start the clock");
    await later();
    await says(page, "Time is up");
    assert.equal(await page.locator(".solutions").count(), 0);
    await press(page, "Reveal");
    await says(page, "The simplest");
  });

  scenario("every classic opens, with numbers of one's own", async (page, { go }) => {
    const { families } = await ask(page, { verb: "families" });
    const playClassic = async (title) => {
      const before = page.url();
      await press(page, `Play: ${title}`);
      await page.waitForFunction((it) => location.href !== it, before);
      await page.locator(`[code="${page.url().split("/").at(-1)}"] .aside`).waitFor();
    };
    for (const { name, classics } of families.filter((it) => it.classics.length > 0)) {
      await go(`play/${name}`);
      for (const { title } of classics) await playClassic(title);
    }
    await go("play/nim");
    await page.getByLabel("Matches", { exact: true }).first().fill("6");
    await playClassic("21 matches: the last one loses");
    assert.equal(await page.locator(".position rect[rx='2']").count(), 6);
    await press(page, "No move wins");
    await says(page, "Right: no move wins");
  });

  scenario("a river is crossed, through Start again and Undo", async (page, { open }) => {
    await open("crossing", "wolf");
    await press(page, "Go to the far bank");
    await says(page, "would be left together");
    for (const [trip, who] of ["goat", "", "wolf", "goat", "cabbage", "", "goat"].entries()) {
      if (trip === 3) {
        await says(page, "So far: 3");
        await press(page, "Start again");
        await says(page, "Tap who gets into the boat");
        await press(page, "Undo");
      }
      await says(page, trip > 0 ? `So far: ${trip} crossing` : "So far");
      if (who) {
        await page.locator(`[data-line="+${who}"]`).click();
        await page.locator(".position rect.fill-heat[rx='4']").waitFor();
      }
      await press(page, `Go to the ${trip % 2 ? "near" : "far"} bank`);
    }
    await says(page, "You win, in 7 crossings");
    await says(page, "Well played");
  });

  scenario("Nim is won, and a question judged in words", async (page, { open }) => {
    await open("nim", "3");
    await page.getByLabel("Or type a move").fill(command("nim", "solve", "3").solution);
    await press(page, "Move");
    await says(page, "You win");
    await open("invariant", "chameleons");
    await says(page, "Possible, impossible, or the starts that work");
    for (const [reply, verdict] of [
      ["possible", "Not right."],
      ["impossible", "Right!"],
    ]) {
      await answer(page).fill(reply);
      await press(page, "Check");
      await says(page, verdict);
    }
  });
});
