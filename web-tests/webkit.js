// Every board played to its end in WebKitGTK, which needs a display and speaks only WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { SINGLE_FILE, SITE, startServer } from "./harness.js";
import { host } from "./static.js";

let [driver, address, server, site] = [];

async function send(path, body, method = "POST") {
  const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert(response.ok, value?.message);
  return value;
}

before(async () => {
  [server, site] = [await startServer(), await host(SITE)];
  const spare = await host(SITE);
  spare.stop();
  address = spare.origin;
  driver = spawn("WebKitWebDriver", [`--port=${new URL(address).port}`], { stdio: "ignore" });
  for (let tries = 0; tries < 100 && !(await fetch(`${address}/status`).catch(() => null)); tries++)
    await sleep(100);
  const { sessionId } = await send("/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 240_000 } } },
  });
  address += `/session/${sessionId}`;
});

after(async () => {
  await send("", undefined, "DELETE").catch(() => {});
  driver.kill();
  server.stop();
  site.stop();
});

/** Runs in the page. Gives the number of boards that were solved. */
async function playEveryBoard() {
  const until = async (find) =>
    find() ?? new Promise((go) => setTimeout(go, 30)).then(() => until(find));
  const { ask } = await until(() => window.sumsmith);
  let solved = 0;
  for (const { name, casual } of (await ask({ verb: "families" })).families) {
    const [{ code }] = (await ask({ verb: "generate", family: name, options: casual })).puzzles;
    const { board } = await ask({ verb: "open", code });
    location.hash = `#/play/${name}/${code}`;
    const find = (selector) =>
      document.querySelector(`[code="${code}"]`)?.shadowRoot.querySelector(selector);
    await until(() => find(".bar"));
    if (!board) continue;
    await until(() => find(".keys button").offsetHeight > 30 || null);
    for (const [cell, value] of Object.entries(board.solution)) {
      const { x, y, width, height } = find(`[data-cell="${cell}"]`).getBoundingClientRect();
      const point = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true };
      find(".stage").dispatchEvent(new PointerEvent("pointerdown", point));
      for (const key of value)
        find(".stage").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    await until(() => find(".finish.won"));
    solved++;
  }
  return solved;
}

const HOMES = {
  server: () => server.url,
  site: () => site.url,
  file: () => pathToFileURL(SINGLE_FILE).href,
};
for (const [name, home] of Object.entries(HOMES)) {
  test(`every board is solved, from the ${name}`, async () => {
    await send("/url", { url: home() });
    const script = `(${playEveryBoard})().catch(String).then(arguments[0])`;
    const solved = await send("/execute/async", { script, args: [] });
    assert(solved >= 16, solved);
  });
}
