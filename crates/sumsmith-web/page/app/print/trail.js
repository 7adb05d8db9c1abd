// The address bar and the list of earlier sheets, as they follow the sheet on show.
//
// While a sheet is being shaped, each version takes the last one's place in both. Once it is
// settled, by being taken away, opened again or left for new puzzles, the next gets a new place.

import { madeSheets } from "../../model/worksheet.js";

/** @import { Made } from "../../model/worksheet.js" */

/** Characters in a link. Safari takes little more. */
const LONGEST_ADDRESS = 60_000;
/** It opens the plan that was last worked on. */
const DRAFT_ADDRESS = "#/print";

/** @param {string} code */
export function sheetAddress(code) {
  const address = `#/print/${code}`;
  return address.length <= LONGEST_ADDRESS ? address : undefined;
}

/** @param {boolean} isReopened whether the address spells the first sheet already */
export function trail(isReopened) {
  let isSettled = isReopened;
  /** @type {Made | undefined} */
  let current;
  /** The code of the version that the next one replaces in the list. @type {string | undefined} */
  let replaced;

  /** @param {string} address */
  function go(address) {
    try {
      if (isSettled) history.pushState(null, "", address);
      else if (address !== location.hash) history.replaceState(history.state, "", address);
    } catch {
      // Safari allows only so many changes a minute. The next one makes up for this.
    }
    isSettled = false;
  }

  function settle() {
    // With no sheet on show, there is nothing to come back to.
    if (current) [isSettled, replaced] = [true, undefined];
  }

  /** The plan has changed, and no sheet is on show. @param {boolean} isDraft */
  function depart(isDraft) {
    current = undefined;
    isReopened = false;
    if (isDraft) go(DRAFT_ADDRESS);
  }

  /** @param {Omit<Made, "time" | "isPrized">} sheet */
  function arrive(sheet) {
    const known = madeSheets.find(sheet.id);
    current = { time: Date.now(), isPrized: false, ...known, ...sheet };
    madeSheets.put(current, replaced);
    replaced = known || isReopened ? undefined : sheet.id;
    if (!isReopened) go(sheetAddress(sheet.id) ?? DRAFT_ADDRESS);
  }

  function prize() {
    if (current) madeSheets.put({ ...current, isPrized: true });
    settle();
  }

  return { settle, depart, arrive, prize };
}
