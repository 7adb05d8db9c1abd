// The gestures that the tests of Solve share.

import { press } from "./harness.js";

export const TOUCH = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const textBox = (page) => page.getByLabel("Type or paste");
export const verdict = (page, text) => page.locator(".verdict", { hasText: text }).waitFor();
export const stored = (page, key) =>
  page.evaluate((it) => JSON.parse(localStorage.getItem(`sumsmith:${it}`))?.value, key);

/** Types a puzzle, after turning from the drawing if there is one. */
export async function typeIn(page, text) {
  if (!(await textBox(page).isVisible())) await press(page, "Text");
  await textBox(page).fill(text);
}

/** The middle of one of the chosen layer's places, on the screen. */
export async function middleOf(page, place) {
  const find = (label) => {
    const box = document.querySelector(`.place[data-place="${label}"]`)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  return (await page.waitForFunction(find, place)).jsonValue();
}

export async function tapPlace(page, place) {
  await page.locator(".canvas").scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(page, place);
  await page.mouse.click(x, y);
}
