// The daily puzzles: their dates, which were solved, and the streak. A day is local, as 2030-03-01.

/** @import { Ask } from "../engine.js" */
/** @import { Family } from "../types.js" */
/** @import { Store } from "./store.js" */
import { note } from "./saves.js";

/** @param {Date} date */
export function dayOf(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export const today = () => dayOf(new Date());

/** Its noon, which no change of the clocks moves to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day @param {number} by */
export function shifted(day, by) {
  const date = dateOf(day);
  date.setDate(date.getDate() + by);
  return dayOf(date);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export function spoken(day, parts = { day: "numeric", month: "long" }) {
  return dateOf(day).toLocaleDateString("en-GB", parts);
}

/** @param {Family} family @param {string} day */
export function dailyRequest(family, day) {
  const options = { ...family.casual, grade: "medium" };
  return { verb: "generate", family: family.name, options, seed: day.replaceAll("-", "") };
}

/**
 * The code of a day's puzzle. It is kept, since a later release may deal another from the same seed.
 * @param {Ask} ask @param {Store} store @param {Family} family @param {string} day
 * @param {AbortSignal} signal
 */
export async function dailyCode(ask, store, family, day, signal) {
  if (dayOf(dateOf(day)) !== day) throw new Error(`"${day}" is no date such as 2030-03-01`);
  const key = `daily:${family.name}:${day}`;
  const request = dailyRequest(family, day);
  const code = store.load(key, "") || String((await ask(request, signal)).puzzles[0].code);
  store.save(key, code);
  note(store, code, { day, grade: request.options.grade });
  return code;
}

/** @typedef {{solved: Record<string, string[]>, kept: string[]}} Calendar */

/** The families solved for each day, and the days on which one was solved in time. @param {Store} store @returns {Calendar} */
export const calendarOf = (store) => store.load("calendar", { solved: {}, kept: [] });

/** @param {Store} store @param {string} family @param {string} day @param {string} now */
export function markSolved(store, family, day, now) {
  const { solved, kept } = calendarOf(store);
  store.save("calendar", {
    solved: { ...solved, [day]: [...new Set([...(solved[day] ?? []), family])] },
    kept: day === now ? [...new Set([...kept, day])] : kept,
  });
}

/** The days in a row up to now. It stands until a whole day is missed. @param {Calendar} calendar @param {string} now */
export function streakOf({ kept }, now) {
  const days = new Set(kept);
  const last = days.has(now) ? now : shifted(now, -1);
  let count = 0;
  while (days.has(shifted(last, -count))) count++;
  return count;
}
