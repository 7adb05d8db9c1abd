// The form that deals a new puzzle.

/** @import { Family, Values } from "../types.js" */
import { ask } from "../engine.js";
import { freshSeed, verbOf } from "../model/families.js";
import { note } from "../model/saves.js";
import { browserStore, load, save } from "../model/store.js";
import { sentence } from "../model/words.js";
import { form, h } from "../view/dom.js";
import { optionFields } from "../view/options.js";
import { statusLine } from "../view/status.js";

/** How the puzzle that was dealt last falls short of what was asked. */
let shortfall = { code: "", warning: "" };

/** A new puzzle's code. @param {Family} family @param {Values} options @param {AbortSignal} signal */
export async function deal(family, options, signal) {
  const request = { verb: "generate", family: family.name, options, seed: freshSeed() };
  /** @type {{code: string, grade: string, warning?: string}} */
  const { code, grade, warning = "" } = (await ask(request, signal)).puzzles[0];
  shortfall = { code, warning };
  // That a hand has no grade would tell that it is impossible.
  note(browserStore, code, { grade: options.grade ? grade : "any grade" });
  return code;
}

/** @param {Family} family @param {string} code the puzzle on show @param {AbortSignal} signal */
export function dealer(family, code, signal) {
  const status = statusLine(signal);
  const key = `options:${family.name}`;
  const { values } = load(key, { values: { ...family.casual } });
  const { common, fold } = optionFields(verbOf(family, "generate")?.options ?? [], values);
  const next = () =>
    status.run(async (cancel) => {
      const dealt = await deal(family, values, cancel).catch((error) => {
        element.scrollIntoView({ block: "nearest" });
        throw error;
      });
      location.hash = `#/play/${family.name}/${dealt}`;
    });
  const row = h(
    "div",
    { class: "row" },
    ...common,
    h("button", { class: "primary" }, "New puzzle"),
  );
  const element = form(next, { "aria-label": "New puzzle" }, row, fold, status.element);
  for (const event of ["input", "change"])
    element.addEventListener(event, () => save(key, { values }));
  if (shortfall.code === code && shortfall.warning) {
    status.say(shortfall.warning.split("\n").map(sentence).join(" "), "bad");
  }
  return { form: element, next };
}
