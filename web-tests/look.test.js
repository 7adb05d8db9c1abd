// Every view fits its screen, and passes the checks of accessibility.

import assert from "node:assert/strict";
import { assertAccessible, press } from "./harness.js";
import { ask, overBothTransports, PHONE } from "./scenarios.js";

const PROJECTOR = { width: 1280, height: 720 };

async function assertInView(locator, { width, height }, what) {
  for (const element of await locator.all()) {
    const box = await element.boundingBox();
    assert(!box || (box.y + box.height <= height && box.x + box.width <= width), what);
  }
}

overBothTransports((scenario, source) => {
  const colorScheme = source === "server" ? "light" : "dark";
  const phone = { viewport: PHONE, colorScheme, reducedMotion: "reduce" };

  scenario(
    `every view fits a phone and passes axe in ${colorScheme}`,
    async (page, { go }) => {
      const games = ["kakuro", "crossword", "countdown", "nim", "factor"].map((it) => `play/${it}`);
      for (const route of [...games, "", "archive", "solve", "print"]) {
        await go(route);
        assert(
          (await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width,
          route,
        );
        await assertAccessible(page);
      }
    },
    phone,
  );

  if (source === "file") return;
  scenario(
    "on a phone each board, clue, hint and keypad is in view, and a hint moves no button",
    async (page, { go }) => {
      for (const { name } of (await ask(page, { verb: "families" })).families) {
        await go(`play/${name}`);
        if ((await page.locator(".stage").count()) === 0) continue;
        const before = await page.locator(".tools").boundingBox();
        await press(page, "Hint");
        await page.locator(".hint").waitFor();
        assert.deepEqual(await page.locator(".tools").boundingBox(), before, name);
        await assertInView(page.locator(".stage, .clue, .aside .status, .keys"), PHONE, name);
      }
    },
    phone,
  );

  scenario(
    "a projector shows all six cards",
    async (page, { go }) => {
      await go("play/countdown");
      await press(page, "Projector");
      await page.evaluate(() => scrollTo(0, 0));
      assert.equal(await page.locator(".still .cards .card").count(), 6);
      await assertInView(page.locator(".still .card"), PROJECTOR, "a card");
    },
    { viewport: PROJECTOR },
  );
});
