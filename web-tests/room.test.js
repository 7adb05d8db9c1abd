// A room of three, from the host's first click to the room's closing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertAccessible, BINARY, press, says, serverAndBrowser } from "./harness.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const MARKUP = "<img src=x>";
const faults = [];
const rig = serverAndBrowser();

const scores = (page) => page.locator(".scoreboard :is(.name, .points)").allTextContents();

/** A browser of its own, whose sockets can be cut with `page.dropConnection()`. */
async function device(settings, url) {
  const page = await (await rig.browser.newContext(settings)).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  page.on("dialog", (dialog) => dialog.accept());
  await page.routeWebSocket(/api\/room/, (socket) => {
    const toServer = socket.connectToServer();
    page.dropConnection = () => Promise.all([toServer.close(), socket.close()]);
  });
  await page.goto(url);
  return page;
}

/** Checks a screen, and saves it in the folder that SCREENSHOTS names. */
async function inspect(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  await assertAccessible(page);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
}

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}

async function dealOn(page) {
  const [target, ...cards] = await page.locator(".target span, .cards .card").allTextContents();
  return { target, cards };
}

/** Deals, sees that all have the same cards, and gives them with a solution. */
async function deal(host, players, game) {
  await host.getByLabel("Game").first().selectOption(game);
  await press(host, "Deal");
  await host.locator(".live .hand").waitFor();
  const { target, cards } = await dealOn(host);
  for (const player of players) {
    await player.getByLabel("Your answer").waitFor();
    assert.deepEqual(await dealOn(player), { target, cards });
  }
  const solved = execFileSync(BINARY, [game, "solve", ...cards, "--target", target, "--json"]);
  return { cards, solution: JSON.parse(solved).solutions[0].expression };
}

async function answer(page, text) {
  await page.getByLabel("Your answer").fill(text);
  await press(page, "Submit");
}

test("a room of three plays Krypto and Countdown", async () => {
  const host = await device(PROJECTOR, `${rig.server.url}#/room`);
  await inspect(host, "room-entrance");
  await press(host, "Host a room");
  const code = await host.locator(".code").textContent();
  const link = await host.locator(".invitation a").getAttribute("href");

  const ada = await device(PHONE, link);
  const bo = await device({ ...PHONE, colorScheme: "dark" }, link);
  const cy = await device(PHONE, `${rig.server.url}#/room`);
  const players = [ada, bo, cy];
  await cy.getByLabel("Room code").fill(code.toLowerCase());
  await press(cy, "Go to the room");
  await join(ada, "Ada");
  await says(host, "1 player");
  await join(bo, "ada");
  await says(bo, "is taken");
  await join(bo, "Bo");
  await says(host, "2 players");
  await join(cy, MARKUP);
  await says(host, "3 players");
  assert.deepEqual(await scores(host), ["Ada", "0", "Bo", "0", MARKUP, "0"]);
  await inspect(host, "room-lobby");

  await host.getByLabel("Seconds").selectOption("300");
  const krypto = await deal(host, players, "krypto");
  await answer(ada, krypto.cards[0]);
  await says(ada, "left out");
  await inspect(ada, "room-phone");
  await answer(bo, krypto.solution);
  for (const page of [host, ...players]) await says(page, "Bo scores 1 point");
  await inspect(bo, "room-phone-result");

  const countdown = await deal(host, players, "countdown");
  await answer(ada, countdown.solution);
  await says(ada, "Right!");
  await ada.reload();
  await says(ada, "Your answer so far");
  await bo.locator("button.card").first().tap();
  await cy.getByLabel("Your answer").fill(countdown.solution);
  await press(bo, "Submit");
  await says(host, "2 of 3 have answered");
  await bo.dropConnection();
  await says(bo, "Your answer so far");
  await press(cy, "Submit");
  await says(host, "3 of 3 have answered");
  await inspect(host, "room-projector");
  await host.reload();
  await press(host, "End the round");
  await says(host, `Ada and ${MARKUP} each score 10 points`);
  assert.deepEqual(await scores(host), ["Ada", "10", MARKUP, "10", "Bo", "1"]);
  await inspect(host, "room-result");

  await press(host, `Remove ${MARKUP}`);
  await says(cy, "The host has removed you");
  await press(host, "Close the room");
  await says(ada, "The host has closed the room");
  assert.deepEqual(faults, []);
});
