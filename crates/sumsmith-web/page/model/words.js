// The engine's words as the page says them.

/** @type {Record<string, string>} */
const LABELS = {
  "variant possible": "Is it possible?",
  "variant cards": "Guess the cards",
  "variant operators": "Guess the operators",
  "variant closest": "Closest wins",
  "variant prime": "Make a prime",
  "variant multiple": "Make a multiple",
  "deal possible": "Possible targets only",
  "deal fair": "As shuffled",
  large: "Large cards",
  misere: "The last move loses",
  first: "Who starts",
  ops: "Operations",
  answer: "Your answer",
};

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The label of an option, or with a key of one of its choices. @param {string} name @param {string} [key] */
export const labelOf = (name, key = name) => LABELS[key] ?? capitalised(name.replaceAll("-", " "));

/** Text in which the command's flags are called by the labels of their fields. @param {string} text */
export function withoutFlags(text) {
  const flag = /`--([a-z][a-z-]*)(?: ([^`]+))?`|--([a-z][a-z-]*)(?: [A-Z]+\b)?/g;
  return text.replace(flag, (_, quoted, value, bare) => {
    const label = `“${labelOf(quoted ?? bare)}”`;
    return value && !/^[A-Z]+$/.test(value) ? `${label} set to ${value}` : label;
  });
}

/** @param {string} clause */
export function sentence(clause) {
  return capitalised(/[.!?]$/.test(clause) ? clause : `${clause}.`);
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
