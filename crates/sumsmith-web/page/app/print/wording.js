// What the print screen calls the engine's options, in its fields and in the engine's messages.

/** @import { Opt } from "../../types.js" */
import { labelOf, sentence, withoutFlags } from "../../model/words.js";

/**
 * @typedef {{label: string, help: string, sample?: string, isFirst?: boolean}} ListWording
 *   One that is first is shown unfolded: it is where a teacher's own words belong.
 */

/** The engine's own help speaks of files and folders. @type {Record<string, ListWording>} */
const LISTS = {
  clues: {
    label: "Your words and clues",
    help: "A word on each line, with its clue after a colon. Without any, built-in words are used.",
    sample: "cat: It purrs\ntiger: It has stripes",
    isFirst: true,
  },
  "words file_or_text": {
    label: "Your words",
    help: "On lines, or between commas. The more there are, the more puzzles can be found.",
    isFirst: true,
  },
  "words file": {
    label: "Word list for filling grids",
    help: "Takes the place of the standard list, so it needs thousands of words, one on each line.",
  },
  dictionary: {
    label: "Spare clues",
    help: "A word and its definition on each line, for any answer that has no clue of yours.",
  },
  mask: { label: "Your layout", help: "Rows of . for a white cell and X for a black one." },
  grid: { label: "Your grid", help: "Rows with # for a block, and digits or . for the rest." },
  wording: {
    label: "Your wording",
    help: "Lines that replace the language's own, or add a language.",
    sample: "name = Prénom\ntitle-pyramid = Murs de nombres",
  },
};

/** How an option is worded, if it holds a list of lines. @param {Opt} option @returns {ListWording | undefined} */
export function listWording({ name, kind, help }) {
  const known = LISTS[`${name} ${kind.type}`] ?? LISTS[name];
  return known ?? (kind.type === "file" ? { label: labelOf(name), help } : undefined);
}

/** A message of the engine's in the words of the form. @param {string} message @param {Opt[]} options */
export function inOurWords(message, options) {
  const labels = new Map(options.map((option) => [option.name, listWording(option)?.label]));
  labels.set("count", "How many");
  const reworded = message
    .replace(/^note: /, "")
    .replace(": `solve` shows two", "")
    .replace("a `wording` file", "`wording`")
    .replace(/`(?:--)?([a-z-]+)`/g, (whole, name) =>
      labels.has(name) ? `“${labels.get(name) ?? labelOf(name)}”` : whole,
    );
  return sentence(withoutFlags(reworded).replace(/`([^`]*)`/g, "“$1”"));
}
