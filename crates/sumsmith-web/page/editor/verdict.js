// What is wrong with a drawing, what it lacks, and how many solutions it has.

/** @import { Reading } from "../model/sheet.js" */
import { wrongIn } from "../model/sheet.js";
import { withoutFlags } from "../model/words.js";
import { h } from "../view/dom.js";

const MOST_FAULTS = 2;
/** @type {Record<string, string[]>} */
const VERDICTS = {
  unique: ["good", "Exactly one solution."],
  multiple: ["", "More than one solution."],
  none: ["bad", "No solution."],
  unknown: ["", "Unknown.", "A short search could not tell whether there is just one solution."],
};

/** Its tone, its gist and any more to say. @param {Reading} reading */
function verdictOf(reading) {
  const { faults, uniqueness, code, open } = reading;
  const wrong = wrongIn(reading).map(({ text }) => text);
  if (wrong.length > 0) {
    const more = wrong.length > MOST_FAULTS ? [`And ${wrong.length - MOST_FAULTS} more.`] : [];
    return ["bad", "Something is wrong.", ...wrong.slice(0, MOST_FAULTS), ...more];
  }
  const missing = faults.map(({ text }) => text);
  if (uniqueness)
    return [...VERDICTS[uniqueness.status], withoutFlags(uniqueness.reason ?? ""), ...missing];
  if (open) return ["", "Looking for solutions…", ...missing];
  return code && missing.length === 0 ? ["good", "Finished."] : ["", "Not finished.", ...missing];
}

export function verdictView() {
  const element = h("p", { class: "verdict", role: "status" });

  /** @param {string[]} parts */
  function say([tone, gist, ...more]) {
    element.className = `verdict ${tone}`;
    element.replaceChildren(h("strong", null, gist), ` ${more.filter(Boolean).join(" ")}`);
  }

  return {
    element,
    /** @param {Reading} reading */
    show: (reading) => say(verdictOf(reading)),
    /** @param {string} message */
    fail: (message) => say(["bad", "The drawing could not be read.", message]),
  };
}
