// Rooms: a whole game, its results, bad networks, and proxies.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, BINARY, press, says, serverAndBrowser } from "./harness.js";
import { httpsProxy, quietRelay, serve } from "./relays.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const MARKUP = "<img src=x>";
const rig = serverAndBrowser();

const scores = (page) => page.locator(".scoreboard :is(.name, .points)").allTextContents();

/** A browser of its own. */
async function device(t, settings, url) {
  const context = await rig.browser.newContext({ ...settings, ignoreHTTPSErrors: true });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on("dialog", (dialog) => dialog.accept());
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** Opens a room from the host's link, and gives its screen and its invitation. */
async function hostRoom(t, hostLink) {
  const host = await device(t, PROJECTOR, hostLink);
  await press(host, "Host a room");
  await host.getByLabel("Seconds").selectOption("300");
  return { host, link: await host.locator(".invitation a").getAttribute("href") };
}

async function seated(t, link, name) {
  const page = await device(t, PHONE, link);
  await join(page, name);
  await says(page, "Scores");
  return page;
}

/** What a phone sees of a round's outcome must be what the projector does. */
const outcomeOn = (page) => page.locator(".outcome").textContent();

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

/** Each card must be whole, on the screen, and under nothing else. */
async function assertCardsInOneRow(page, count) {
  const tops = await page.locator(".cards .card").evaluateAll((cards) => {
    scrollTo(0, 0);
    const isWhole = (card) => {
      const { left, right, top, bottom } = card.getBoundingClientRect();
      const shows = (x, y) => card.contains(document.elementFromPoint(x, y));
      const middle = (top + bottom) / 2;
      return shows(left + 2, middle) && shows(right - 2, middle) && bottom <= innerHeight;
    };
    return cards.filter(isWhole).map((card) => card.offsetTop);
  });
  assert.deepEqual(tops, Array(count).fill(tops[0]));
}

test("a room of three plays Krypto and Countdown", async (t) => {
  const host = await device(t, PROJECTOR, `${rig.server.url}#/room`);
  await inspect(host, "room-entrance");
  await press(host, "Host a room");
  const code = await host.locator(".code").textContent();
  const link = await host.locator(".invitation a").getAttribute("href");

  const ada = await device(t, PHONE, link);
  const bo = await device(t, { ...PHONE, colorScheme: "dark" }, link);
  const cy = await device(t, PHONE, `${rig.server.url}#/room`);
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
  await press(cy, "Submit");
  await says(host, "3 of 3 have answered");
  await inspect(host, "room-projector");
  await assertCardsInOneRow(host, 6);
  await host.reload();
  await press(host, "End the round");
  await says(host, `Ada and ${MARKUP} each score 10 points`);
  assert.deepEqual(await scores(host), ["Ada", "10", MARKUP, "10", "Bo", "1"]);
  await inspect(host, "room-result");
  await assertCardsInOneRow(host, 6);

  await press(host, `Remove ${MARKUP}`);
  await says(cy, "The host has removed you");
  for (const page of [host, ada, bo]) await says(page, "Ada scores 10 points");
  assert.equal(await outcomeOn(bo), await outcomeOn(host));
  await press(host, "Remove Ada");
  for (const page of [host, bo]) await says(page, "Nobody scores");
  assert.equal(await outcomeOn(bo), await outcomeOn(host));
  await press(host, "Close the room");
  await says(bo, "The host has closed the room");
});

test("results are saved, printed, and outlast a reset and the room", async (t) => {
  const { host, link } = await hostRoom(t, (await serve(t)).hostLink);
  const players = [await seated(t, link, "=1+1"), await seated(t, link, MARKUP)];
  await answer(players[0], (await deal(host, players, "krypto")).solution);
  await says(host, "scores 1 point");
  await press(host, "Reset scores");
  await host.getByRole("link", { name: "Results" }).waitFor({ state: "hidden" });
  await answer(players[1], (await deal(host, players, "krypto")).solution);
  await says(host, `${MARKUP} scores 1 point`);
  await press(host, "Close the room");
  await host.getByRole("link", { name: "Join or host another room" }).click();
  await says(host, "2 players · 1 round");
  assert.equal(await host.locator(".games a").count(), 2);
  await host.locator(".games a").last().click();

  const saver = host.getByRole("link", { name: "Save as a spreadsheet" });
  const [download] = await Promise.all([host.waitForEvent("download"), saver.click()]);
  const [, first, second] = readFileSync(await download.path(), "utf8").split("\r\n");
  assert.match(first, /^1,"'=1\+1",1,1,".+ = .+"$/);
  assert.equal(second, `2,"${MARKUP}",0,0,""`);
  await inspect(host, "room-results");

  await host.evaluate(() => (window.print = () => document.body.append("Sent to the printer")));
  await press(host, "Print");
  await says(host, "Sent to the printer");
  await host.emulateMedia({ media: "print", colorScheme: "dark" });
  assert.equal(await host.locator("a:visible, button:visible").count(), 0);
  const cell = host.getByRole("cell", { name: MARKUP, exact: true });
  assert.equal(await cell.evaluate((it) => getComputedStyle(it).color), "rgb(0, 0, 0)");
});

test("behind a relay that goes quiet, a phone notices, returns, and knows what was sent", async (t) => {
  const { port, hostLink } = await serve(t);
  const relay = await quietRelay(t, port);
  const { host, link } = await hostRoom(t, hostLink);
  const bo = await seated(t, link, "Bo");
  const ada = await device(t, PHONE, relay.url + new URL(link).hash);
  const lost = ada.getByText("The connection was lost");
  const hush = () => (relay.swallows = () => true);
  const mend = async () => {
    relay.swallows = () => false;
    await lost.waitFor({ state: "hidden" });
  };

  relay.swallows = (way, data) => way === "down" && data.includes('"joined"');
  await join(ada, "Ada");
  await lost.waitFor();
  await mend();
  await says(ada, "Scores");
  assert.deepEqual(await scores(host), ["Bo", "0", "Ada", "0"]);

  hush();
  await lost.waitFor({ timeout: 7000 });
  await mend();

  const countdown = await deal(host, [ada, bo], "countdown");
  hush();
  await answer(ada, countdown.solution);
  await ada.getByText("Your answer has not arrived yet").waitFor({ timeout: 5000 });
  await says(host, "0 of 2 have answered");
  await mend();
  await says(ada, "Right!");
  await says(host, "1 of 2 have answered");
  await press(host, "End the round");
  await says(ada, "Ada scores 10 points");

  const krypto = await deal(host, [ada, bo], "krypto");
  hush();
  await answer(ada, krypto.solution);
  await press(host, "End the round");
  await lost.waitFor();
  await mend();
  await says(ada, "The round ended before your answer");
});

/** The kind of error that a device gets when it asks for a deal of cards. */
const refusalOfCards = (page) =>
  page.evaluate(async () => {
    const body = JSON.stringify({ verb: "generate", family: "krypto" });
    return (await (await fetch("api/ask", { method: "POST", body })).json()).error?.kind;
  });

for (const rewrites of [false, true]) {
  const proxied = rewrites ? "rewrites its requests" : "passes requests on as they are";
  test(`a class plays under a folder of an HTTPS proxy that ${proxied}`, async (t) => {
    const proxy = await httpsProxy(t, "/club/", rewrites);
    const { port, hostLink } = await serve(t, "--public-url", proxy.url);
    proxy.target = port;
    const { host, link } = await hostRoom(t, hostLink);
    const code = await host.locator(".code").textContent();
    assert.deepEqual([link, host.url()], [`${proxy.url}#/room/${code}`, `${link}/host`]);
    const ada = await seated(t, link, "Ada");
    const { solution } = await deal(host, [ada], "krypto");
    assert.deepEqual(
      [await refusalOfCards(ada), await refusalOfCards(host)],
      ["round_live", undefined],
    );
    await answer(ada, solution);
    await says(host, "Ada scores 1 point");
    await ada.goto(`${proxy.url}#/room`);
    await press(ada, "Host a room");
    await says(ada, "takes the host's link");
    await ada.goto(`${proxy.url}#/print/factor`);
    await ada.locator(".sheet").first().waitFor();
  });
}

test("a proxy that the server was not told of makes no pupil its host", async (t) => {
  const proxy = await httpsProxy(t, "/", true);
  const { port, hostLink } = await serve(t);
  proxy.target = port;
  const { host, link } = await hostRoom(t, hostLink);
  const ada = await seated(t, proxy.url + new URL(link).hash, "Ada");
  await deal(host, [ada], "krypto");
  assert.deepEqual(
    [await refusalOfCards(ada), await refusalOfCards(host)],
    ["round_live", undefined],
  );
});
