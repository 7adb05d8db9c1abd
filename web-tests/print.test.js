// Worksheets on the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, BINARY, press, SINGLE_FILE, says, serverAndBrowser } from "./harness.js";

const rig = serverAndBrowser();

async function visitor(t, url, settings = {}) {
  const context = await rig.browser.newContext(settings);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

const open = (t, route, settings) => visitor(t, `${rig.server.url}#/${route}`, settings);
const downloadOf = (page) => page.getByRole("link", { name: "Download the PDF" });
const labelled = (page, label) => page.getByLabel(label).first();
const unfold = (page, summary) => page.getByText(summary).first().click();

/** The text of the pages, once they are current. */
async function previewed(page) {
  await downloadOf(page).waitFor();
  return (await page.locator(".sheet").allTextContents()).join("");
}

async function pdfOf(page) {
  await downloadOf(page).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), downloadOf(page).click()]);
  return readFileSync(await download.path());
}

const sheetId = (text) => text.match(/Sheet (\w{5})/)[1];

for (const source of ["server", "file"]) {
  test(`a worksheet from the ${source} is shown and downloaded`, async (t) => {
    const home = source === "server" ? rig.server.url : pathToFileURL(SINGLE_FILE).href;
    const page = await visitor(t, `${home}#/print/krypto`);
    assert.match(await previewed(page), /Krypto: key/);
    const pdf = await pdfOf(page);
    assert.equal(pdf.toString("latin1", 0, 5), "%PDF-");
    assert(pdf.equals(await pdfOf(await visitor(t, page.url()))));
  });
}

test("a mixed sheet in levels and in French is the command's, and its link gives it to anyone", async (t) => {
  const page = await open(t, "print/pyramid");
  await labelled(page, "How many").fill("2");
  await press(page, "Add a kind");
  const second = page.getByRole("group", { name: "Part 2" });
  await second.getByRole("combobox").first().selectOption("magic");
  await labelled(second, "How many").fill("1");
  await press(page, "Move part 2 up");
  await labelled(page, "Age of the pupils").selectOption("9");
  await labelled(page, "Levels").selectOption("3");
  await labelled(page, "Language").selectOption("fr");
  await labelled(page, "Title").fill("<b>Lundi</b>");
  assert.match(await previewed(page), /<b>Lundi<\/b>\s*Nom.*■.*●.*◆/s);
  await says(page, /Magic.*\s×\s1, .*yramid.*\s×\s2, on each of 3 sheets/);
  const pdf = await pdfOf(page);

  const folder = mkdtempSync(join(tmpdir(), "sumsmith-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [code, path] = [page.url().split("/").at(-1), join(folder, "again.pdf")];
  execFileSync(BINARY, ["sheet", "--again", code, "-o", path], { stdio: "ignore" });
  assert(pdf.equals(readFileSync(path)));

  const colleague = await visitor(t, page.url());
  assert(pdf.equals(await pdfOf(colleague)));
  await labelled(colleague, "Title").fill("");
  await labelled(colleague, "Language").selectOption("en");
  assert.match(await previewed(colleague), /^\s*Number puzzles\s*Name/);

  const finder = await open(t, "print/factor");
  await unfold(finder, "Open a sheet made elsewhere");
  await finder.locator(".earlier [type=file]").setInputFiles(path);
  await finder.waitForURL(page.url());
  await says(finder, "Choose other puzzles");
  assert(pdf.equals(await pdfOf(finder)));
});

test("an age chooses a mix, which can then be changed", async (t) => {
  const page = await open(t, "print/factor");
  await press(page, "Mix by age");
  await labelled(page, "Age of the pupils").selectOption("7");
  assert.match(await previewed(page), /Number puzzles.*Sudoku/s);
  await press(page, "Change the mix");
  await press(page, "Remove part 4");
  assert.doesNotMatch(await previewed(page), /Sudoku/);
  assert.equal(await labelled(page, "How many").inputValue(), "12");
});

test("the download is withdrawn at every change, and a late sheet is never shown", async (t) => {
  const page = await open(t, "print/factor");
  const id = sheetId(await previewed(page));
  let release;
  const isHeld = new Promise((resolve) => {
    const hold = (route) => {
      release = () => route.continue().catch(() => {});
      resolve();
    };
    page.route("**/api/ask", hold, { times: 1 });
  });
  await labelled(page, "Title").fill("Monday");
  assert.equal(await downloadOf(page).count(), 0);
  await isHeld;
  await labelled(page, "Title").fill("Tuesday");
  await previewed(page);
  await release();
  assert((await pdfOf(page)).includes("Tuesday"));
  assert.equal(sheetId(await previewed(page)), id);
  await labelled(page, /^Key/).selectOption("none");
  assert.equal(await downloadOf(page).count(), 0);
  assert.doesNotMatch(await previewed(page), /: key/);
});

test("Back, a reload and the list of sheets each give a sheet again", async (t) => {
  const page = await open(t, "print/factor");
  await labelled(page, "Title").fill("First");
  const first = await previewed(page);
  await press(page, "New puzzles");
  await labelled(page, "Title").fill("Second");
  const second = await previewed(page);
  assert.notEqual(sheetId(first), sheetId(second));
  await page.reload();
  assert.equal(await previewed(page), second);
  await page.goBack();
  await page.locator(".sheet").getByText("First: key").first().waitFor();
  assert.equal(await previewed(page), first);
  assert.deepEqual(await page.locator(".earlier bdi").allTextContents(), ["Second", "First"]);
  await page.getByRole("link", { name: /^Second/ }).click();
  await page.locator(".sheet").getByText("Second: key").first().waitFor();
  assert.equal(await previewed(page), second);
  await press(page, "Forget First");
  assert.deepEqual(await page.locator(".earlier bdi").allTextContents(), ["Second"]);
});

test("one puzzle is printed by its code, and one that has no key says what to do", async (t) => {
  const codeOf = async (family, puzzle) => {
    const body = JSON.stringify({ verb: "open", family, puzzle });
    return (await (await fetch(`${rig.server.url}api/ask`, { method: "POST", body })).json()).code;
  };
  const page = await open(
    t,
    `print/alphametic/${await codeOf("alphametic", "SEND + MORE = MONEY")}`,
  );
  assert.match((await previewed(page)).replace(/\s/g, ""), /MONEY.*:key.*9567/);
  const loose = await open(t, `print/sudoku/${await codeOf("sudoku", "12..\n....\n....\n....")}`);
  await says(loose, "set “Key” to None");
  await labelled(loose, /^Key/).selectOption("none");
  await previewed(loose);
});

test("a value that cannot be used is named by its field, and leaves nothing to download", async (t) => {
  const page = await open(t, "print/factor");
  await previewed(page);
  await unfold(page, "More about the sheet");
  await labelled(page, "Versions").fill("0");
  await says(page, "“Versions” must be a whole number from 1 to 200");
  assert.deepEqual([await downloadOf(page).count(), await page.locator(".sheet").count()], [0, 0]);
  await labelled(page, "Versions").fill("2");
  await labelled(page, "How many").pressSequentially("e");
  await says(page, "“How many” must be a number");
  await labelled(page, "How many").fill("2");
  assert.match(await previewed(page), /version 2/);
});

test("a teacher's words are taken, kept, and never dropped in silence", async (t) => {
  const words = "cat: It purrs\ntiger: It has stripes\nowl: It hoots\ntract";
  const page = await open(t, "print/crossword");
  await labelled(page, "Your words").fill(words);
  await page.evaluate(() => (location.hash = "#/print/factor"));
  await page.locator(".sheet").first().waitFor();
  await page.locator(".part select").first().selectOption("crossword");
  assert.equal(await labelled(page, "Your words").inputValue(), words);
  assert.match(await previewed(page), /It purrs/);
  await page.reload();
  await says(page, "OWL would not go in");
  await says(page, "no clue in “Your words and clues” or “Spare clues”");
  await labelled(page, "Your words").fill("cat, dog, goat");
  assert.equal((await previewed(page)).split(": key")[0].match(/Anagram of/g).length, 3);

  await page.locator(".part select").first().selectOption("alphametic");
  await labelled(page, "How many").fill("1");
  await page.locator(".part [type=file]").setInputFiles({
    name: "words.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("\ufeffsend\nmore\nmoney", "utf16le"),
  });
  await page.locator(".sheet").getByText("Y", { exact: true }).first().waitFor();
  assert.match((await previewed(page)).replace(/\s/g, ""), /MONEY/);
});

test("every family starts with a sheet, and no form speaks of flags or folders", async (t) => {
  const page = await open(t, "print/factor");
  const menu = page.locator(".part select").first();
  await previewed(page);
  for (const name of await menu.evaluate(({ options }) => [...options].map((it) => it.value))) {
    await menu.selectOption(name);
    await previewed(page);
    assert.doesNotMatch(await page.locator(".plan").textContent(), /--[a-z]|folder|`/, name);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a phone in ${colorScheme}, a mixed sheet fits and passes axe`, async (t) => {
    const viewport = { width: 360, height: 740 };
    const page = await open(t, "print/crossword", { viewport, colorScheme });
    await press(page, "Add a kind");
    await previewed(page);
    await page.evaluate(() => scrollTo(0, 0));
    const { y, height } = await downloadOf(page).boundingBox();
    assert(y + height <= viewport.height);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
  });
}
