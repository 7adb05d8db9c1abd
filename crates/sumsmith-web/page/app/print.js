// Worksheets: `#/print` for the last plan, `#/print/FAMILY` for new puzzles, `#/print/FAMILY/CODE`
// for one puzzle, and `#/print/sheet-1-…` for a sheet again.

import { ask } from "../engine.js";
import { freshSeed } from "../model/families.js";
import { draft, madeSheets, planOf, remember, requestOf } from "../model/worksheet.js";
/** @import { Plan, Printed } from "../model/worksheet.js" */
import { h } from "../view/dom.js";
import { isAbort } from "../view/status.js";
import { catalogue, familyNamed } from "./catalogue.js";
import { earlierSheets } from "./print/earlier.js";
import { lookFields } from "./print/look.js";
import { contentsOf, forPrint, partFields, partOptions } from "./print/parts.js";
import { preview } from "./print/preview.js";
import { trail } from "./print/trail.js";
import { inOurWords } from "./print/wording.js";

/** How long the typing must pause, in milliseconds, before the sheet is made again. */
const PAUSE = 350;
const UNKEPT = "This browser could not store these settings, so they will be lost on leaving.";
const KEYLESS = "To print it without answers, set “Key” to None.";

/**
 * The plan that an address stands for, and its sheet if the address spells one.
 * @param {string[]} path @param {AbortSignal} signal
 * @returns {Promise<{plan: Plan, printed?: Printed}>}
 */
async function opening([name, code], signal) {
  const seed = freshSeed();
  if (name?.startsWith("sheet-")) {
    /** @type {Printed} */
    const printed = await ask({ verb: "print", sheet: name }, signal);
    const known = madeSheets.find(name);
    const bare = { parts: [], given: { sheet: name }, options: printed.options, seed };
    return { plan: known?.plan ?? bare, printed: { ...printed, warnings: known?.warnings ?? [] } };
  }
  const plan = planOf(forPrint(await familyNamed(name)), seed);
  if (!code) return { plan: name ? plan : (draft() ?? plan) };
  // The paper and the language are the user's habits. The rest belonged to another sheet.
  const habits = Object.entries(plan.options).filter(([it]) => ["paper", "language"].includes(it));
  return {
    plan: { parts: [], given: { codes: [code] }, options: Object.fromEntries(habits), seed },
  };
}

/** A browser reports no value for a number that it cannot read. @param {HTMLElement} fields */
function unreadable(fields) {
  const input = [...fields.querySelectorAll("input")].find(({ validity }) => validity.badInput);
  return input && `“${input.labels?.[0]?.textContent}” must be a number`;
}

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function show(root, path, signal) {
  root.classList.add("printing");
  root.append(h("h1", null, "Print a worksheet"));
  const { families, worksheet_options: declared } = await catalogue();
  const { plan, printed } = await opening(path, signal);
  signal.throwIfAborted();
  const places = trail(Boolean(printed || plan.given));
  const earlier = earlierSheets(signal);
  const sheet = preview({ onRenew, onTake, onRetry: make }, signal);
  const parts = partFields(plan, families.map(forPrint), places.settle);
  let look = lookFields(plan, declared);
  const fields = h("div", { class: "plan", oninput: heed, onchange: heed }, parts.element, look);
  const names = declared.map(({ name }) => name);
  const wish = () => JSON.stringify([requestOf(plan, names), unreadable(fields)]);
  let heeded = wish();
  let isKept = true;
  let timer = 0;
  let making = new AbortController();

  /** @param {string} message */
  function worded(message) {
    const used = families.filter(({ name }) => plan.parts.some(({ family }) => family === name));
    return inOurWords(message, [...declared, ...used.flatMap(partOptions)]);
  }

  /** @param {Printed} made */
  function present(made) {
    const titles = made.parts.map((it) => families.find(({ name }) => name === it.family)?.title);
    const name = String(
      plan.options.title ?? (new Set(titles).size > 1 ? "Mixed sheet" : titles[0]),
    );
    const copies = made.copies > 1 ? `, on each of ${made.copies} sheets` : "";
    const contents = contentsOf(made.parts, families) + copies;
    const { warnings } = made;
    sheet.show(made, name, [...warnings.map(worded), ...(isKept ? [] : [UNKEPT])]);
    parts.showDealt(made.parts);
    places.arrive({ id: made.sheet, name, contents, warnings, plan: structuredClone(plan) });
    earlier.refresh();
  }

  function make() {
    const own = new AbortController();
    making = own;
    sheet.status.run(async (cancel) => {
      cancel.addEventListener("abort", () => own.abort());
      try {
        const fault = unreadable(fields);
        if (fault) throw Object.assign(new Error(fault), { kind: "bad_input" });
        present(await ask(requestOf(plan, names), own.signal));
      } catch (error) {
        // A newer plan has taken this one's place, and its sheet is on the way.
        if (own !== making) return;
        sheet.clear(/** @type {{kind?: string}} */ (error).kind !== "bad_input");
        if (isAbort(error) || !(error instanceof Error)) throw error;
        const advice = plan.given && /solution/.test(error.message) ? ` ${KEYLESS}` : "";
        sheet.status.say(worded(error.message) + advice, "bad");
      }
    });
  }

  function heed() {
    if (heeded === wish()) return;
    heeded = wish();
    if (sheet.renew.hidden && !plan.given) {
      const wider = lookFields(plan, declared);
      look.replaceWith(wider);
      [look, sheet.renew.hidden] = [wider, false];
    }
    isKept = remember(plan);
    sheet.outdate();
    places.depart(!plan.given);
    making.abort();
    making = new AbortController();
    clearTimeout(timer);
    timer = setTimeout(make, PAUSE);
  }

  function onRenew() {
    places.settle();
    plan.seed = freshSeed();
    heed();
  }

  function onTake() {
    places.prize();
    earlier.refresh();
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  sheet.renew.hidden = Boolean(plan.given);
  root.append(h("div", { class: "press" }, fields, ...sheet.parts), earlier.element);
  if (printed) present(printed);
  else make();
}
