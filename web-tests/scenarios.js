// Tests of the app that run twice: through the server, and from the single file.
// TRANSPORTS=server or TRANSPORTS=file leaves one out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BINARY, press, SINGLE_FILE, serverAndBrowser } from "./harness.js";

export const PHONE = { width: 360, height: 640 };

export const command = (...words) => JSON.parse(execFileSync(BINARY, [...words, "--json"]));
export const made = (family, ...options) => command(family, "generate", "--seed", "5", ...options);
export const ask = (page, request) => page.evaluate((it) => window.sumsmith.ask(it), request);
export const written = (page) => page.locator(".entry").allTextContents();
export const tap = (page, name) => page.locator(`[data-cell="${name}"]`).first().click();

export async function choose(page, item) {
  await press(page, "More");
  await press(page, item);
}

/** Gives `describeTests` a function that adds a test, and the name of the transport. */
export function overBothTransports(describeTests) {
  const rig = serverAndBrowser();
  for (const source of (process.env.TRANSPORTS ?? "server file").split(" ")) {
    /** A test on a fresh page, which must raise no error and ask nothing of another origin. */
    const scenario = (name, steps, settings = {}) =>
      test(name, async () => {
        const home = source === "server" ? rig.server.url : pathToFileURL(SINGLE_FILE).href;
        const page = await (await rig.browser.newContext(settings)).newPage();
        const faults = [];
        page.setDefaultTimeout(40_000);
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (it) => /Security.Policy/.test(it.text()) && faults.push(it.text()));
        page.on("request", (request) => {
          const url = request.url();
          if (!url.startsWith(home) && !/^(data|blob|about):/.test(url)) faults.push(url);
        });
        /** Goes to a route as a link does, and waits for its view. */
        const go = async (route) => {
          await page.evaluate((hash) => {
            document.querySelector("main").replaceChildren();
            if (location.hash === hash) dispatchEvent(new Event("hashchange"));
            location.hash = hash;
          }, `#/${route}`);
          await page.locator("h1").waitFor();
        };
        /** Plays a puzzle by its text or code, and gives what the engine says of it. */
        const open = async (family, puzzle) => {
          const opened = await ask(page, { verb: "open", family, puzzle });
          await go(`play/${family}/${opened.code}`);
          return opened;
        };
        try {
          await page.goto(`${home}#/archive`);
          await page.locator("h1").waitFor();
          await steps(page, { go, open });
          assert.deepEqual(faults, []);
        } finally {
          await page.context().close();
        }
      });
    describe(`from the ${source}`, () => describeTests(scenario, source));
  }
}
