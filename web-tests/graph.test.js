// The graph of a polynomial, through the server and from the single file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, press, SINGLE_FILE, says, serverAndBrowser } from "./harness.js";

const rig = serverAndBrowser();

for (const source of ["server", "file"]) {
  test(`a graph from the ${source} is read, zoomed and put back`, async () => {
    const home = source === "server" ? rig.server.url : pathToFileURL(SINGLE_FILE).href;
    const page = await rig.browser.newPage();
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(`${home}#/solve/roots`);
    await page.getByLabel("Type or paste it").fill("y = x³ – 3x");
    await press(page, "Graph");
    await says(page, "from -2.42 to 2.42");
    const graph = page.getByRole("group", { name: "Graph" });

    await graph.locator("polygon").first().hover({ force: true });
    assert.equal(await page.getByLabel("Read-out").textContent(), "Minimum (1, -2)");
    await graph.press("ArrowRight");
    await says(page, /^Point \(1\.0/);
    await graph.press("ArrowLeft");
    await assertAccessible(page);

    await page.getByRole("button", { name: "Zoom in" }).press("Enter");
    await says(page, "from -0.21 to 2.21");
    await press(page, "Right");
    await says(page, "from 0.395 to 2.815");
    await press(page, "Whole graph");
    await says(page, "from -2.42 to 2.42");
    assert.deepEqual(faults, []);
    await page.close();
  });
}
