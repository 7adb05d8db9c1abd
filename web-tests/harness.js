// A server and a headless browser for the tests: Chromium, or with ENGINE=firefox that. SUMSMITH,
// SUMSMITH_PAGE, SUMSMITH_SITE, CHROMIUM and FIREFOX name what is not in its usual place.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const BINARY = process.env.SUMSMITH ?? fromRoot("target/debug/sumsmith");
export const SINGLE_FILE = process.env.SUMSMITH_PAGE ?? fromRoot("target/sumsmith.html");
export const SITE = process.env.SUMSMITH_SITE ?? fromRoot("target/site");
export const IS_FIREFOX = process.env.ENGINE === "firefox";
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Starts `sumsmith serve` on a free port of this machine, and gives `{url, stop}`. */
export async function startServer() {
  const server = spawn(BINARY, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\/\/[^\s/]+/)?.[0];
    if (url) return { url: `${url}/`, stop: () => server.kill() };
  }
  throw new Error("the server did not start");
}

function program(variable, names) {
  const paths = process.env.PATH.split(delimiter).flatMap((at) => names.map((it) => join(at, it)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert(path, `install ${names[0]}, or name it in ${variable}`);
  return path;
}

export function openBrowser() {
  if (IS_FIREFOX) {
    const executablePath = program("FIREFOX", ["firefox", "firefox-esr"]);
    return firefox.launch({ channel: "moz-firefox", executablePath });
  }
  const executablePath = program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return chromium.launch({ executablePath, args });
}

/** A `server` and a `browser` that last as long as a file's tests. */
export function serverAndBrowser() {
  const rig = {};
  before(async () => {
    rig.server = await startServer();
    rig.browser = await openBrowser();
  });
  after(async () => {
    rig.server?.stop();
    await rig.browser?.close();
  });
  return rig;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const says = (page, text) => page.getByText(text).first().waitFor();

/** Fails if axe-core finds a serious or critical fault. */
export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
