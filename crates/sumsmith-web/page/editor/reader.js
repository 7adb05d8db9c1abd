// Keeps the engine's reading of a sheet up to date: the picture at once, the search in a pause.

import { ask } from "../engine.js";

/** @import { Reading, Sheet } from "../model/sheet.js" */

/** How long the hand must rest before a search starts, in milliseconds. */
const PAUSE = 300;

/**
 * @param {string} family
 * @param {(reading: Reading) => void} onread
 * @param {(error: unknown) => void} onfail
 * @param {AbortSignal} leaving
 */
export function readerOf(family, onread, onfail, leaving) {
  /** @type {Sheet | undefined} */
  let wanted;
  let reading = Promise.resolve();
  let isReading = false;
  let search = new AbortController();
  leaving.addEventListener("abort", () => search.abort());

  /** @param {Sheet} sheet @param {AbortSignal} signal */
  async function searchSoon(sheet, signal) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    try {
      if (!signal.aborted)
        onread(await ask({ verb: "sheet", family, sheet, search: true }, signal));
    } catch (error) {
      if (!signal.aborted) onfail(error);
    }
  }

  /** A picture is never cancelled, or a long drag would show none. Strokes made meanwhile go as one. */
  async function catchUp() {
    isReading = true;
    /** @type {Sheet | undefined} */
    let sheet;
    try {
      while (wanted && sheet !== wanted) {
        sheet = wanted;
        /** @type {Reading} */
        const read = await ask({ verb: "sheet", family, sheet }, leaving);
        onread(read);
        if (read.open && sheet === wanted) searchSoon(sheet, search.signal);
      }
    } catch (error) {
      wanted = undefined;
      if (!leaving.aborted) onfail(error);
    }
    isReading = false;
  }

  /** Resolves once the picture is of this sheet or a later one. @param {Sheet} sheet */
  return function read(sheet) {
    if (sheet === wanted) return reading;
    wanted = sheet;
    search.abort();
    search = new AbortController();
    if (!isReading) reading = catchUp();
    return reading;
  };
}
