// What is asked of a worksheet, and what the browser remembers of it.

import { shelf } from "./shelf.js";
import { load, save } from "./store.js";

/**
 * @typedef {import("../types.js").Values} Values
 * @typedef {import("../types.js").Family} Family
 * @typedef {{family: string, count: number | null, options: Values}} Part
 * @typedef {{codes: string[]} | {sheet: string}} Given
 * @typedef {{parts: Part[], given?: Given, options: Values, seed: string}} Plan
 *   With neither parts nor given puzzles, the age chooses the families.
 * @typedef {{pdf: string, pages: number, previews: string[], warnings: string[], sheet: string,
 *   options: Values, parts: {family: string, count: number}[], copies: number}} Printed
 * @typedef {{id: string, name: string, contents: string, time: number, plan: Plan,
 *   warnings: string[], isPrized: boolean}} Made a sheet by its code, prized once it is taken away
 */

export const MOST_PARTS = 50;
/** Options that choose puzzles, and so mean nothing when the puzzles are given. */
export const DEALING = ["age", "grade", "levels", "versions"];
const SHEET_CODE = /(?:^|\/)(sheet-\d+-[\w-]+)\s*$/m;

/** @type {ReturnType<typeof shelf<Made>>} */
export const madeSheets = shelf("sheets:made", { items: 30, characters: 600_000 });

/** The sheet's code in a link, the text of a QR code, or a PDF. @param {string} text */
export function sheetCodeIn(text) {
  return text.trim().match(SHEET_CODE)?.[1];
}

/** @param {Family} family */
function remembered({ name, casual }) {
  /** @type {{puzzles: Values, sheet: Values, count: number | null}} */
  const usual = { puzzles: { ...casual }, sheet: {}, count: null };
  return load(`print:${name}`, usual);
}

/** Drops what was only a start, which would overrule an age. @param {Part} part @param {Family} family */
export function leaveToAge({ options }, { casual }) {
  for (const [name, value] of Object.entries(casual)) {
    if (options[name] === value) delete options[name];
  }
}

/** A part as it was last asked of this family. @param {Family} family @param {Values} sheet @returns {Part} */
export function partOf(family, sheet) {
  const { puzzles, count } = remembered(family);
  const part = { family: family.name, count, options: { ...puzzles } };
  delete part.options.age;
  if (sheet.age) leaveToAge(part, family);
  return part;
}

/** @param {Family} family @param {string} seed @returns {Plan} */
export function planOf(family, seed) {
  const { puzzles, sheet } = remembered(family);
  // The first release kept the age with the puzzles.
  const options = puzzles.age ? { ...sheet, age: puzzles.age } : sheet;
  return { parts: [partOf(family, options)], options, seed };
}

/** The plan that was last worked on. @returns {Plan | undefined} */
export function draft() {
  const plan = load("sheets:draft", { parts: [], options: {}, seed: "" });
  return plan.seed && Array.isArray(plan.parts) ? plan : undefined;
}

/** Whether all of it was kept. @param {Plan} plan */
export function remember(plan) {
  if (plan.given) return true;
  const kept = plan.parts.map(({ family, options, count }) =>
    save(`print:${family}`, { puzzles: options, sheet: plan.options, count }),
  );
  return save("sheets:draft", plan) && !kept.includes(false);
}

/** @param {Plan} plan @param {string[]} names those of all a sheet's options */
export function requestOf({ parts, given, options, seed }, names) {
  if (given) {
    // A null takes away what a sheet's code holds.
    const looks = names.filter((name) => !DEALING.includes(name));
    const pairs = looks.map((name) => [name, options[name] ?? null]);
    return { verb: "print", ...given, options: Object.fromEntries(pairs) };
  }
  // Where there are parts, each has a field for its own grade.
  const grade = parts.length > 0 ? null : options.grade;
  return { verb: "print", parts, options: { ...options, grade }, seed };
}
