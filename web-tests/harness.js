// A server and a headless Chromium for the tests. SUMSMITH, SUMSMITH_PAGE and CHROMIUM name the
// binary, the single-file page and the browser, if they are not in the usual places.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const BINARY = process.env.SUMSMITH ?? fromRoot("target/debug/sumsmith");
export const SINGLE_FILE = process.env.SUMSMITH_PAGE ?? fromRoot("target/sumsmith.html");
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

export function openBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((at) => names.map((it) => join(at, it)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  assert(executablePath, "install Chromium, or name it in CHROMIUM");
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
