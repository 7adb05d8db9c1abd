// The fields for a sheet as a whole.

import { DEALING } from "../../model/worksheet.js";
/** @import { Plan } from "../../model/worksheet.js" */
/** @import { Opt } from "../../types.js" */
import { field, h, select } from "../../view/dom.js";
import { declaredFields, openMenu, setValue } from "./fields.js";

const LEVELS = [
  ["", "One for all"],
  ["2", "Two levels"],
  ["3", "Three levels"],
  ["4", "Four levels"],
];
const LANGUAGE = {
  label: "Language",
  pairs: [
    ["en", "English"],
    ["es", "Español"],
    ["fr", "Français"],
    ["de", "Deutsch"],
    ["pt", "Português"],
  ],
  other: "Code of your language",
  sample: "it",
};
const PAPER = {
  label: "Paper",
  pairs: [
    ["a4", "A4"],
    ["letter", "US Letter"],
    ["a5", "A5"],
    ["a3", "A3"],
    ["legal", "US Legal"],
  ],
  other: "Width by height",
  sample: "148x210mm",
};
/** Options that have a field of their own here. */
const OWN = ["title", "levels", "language", "paper"];
const LONGEST_TITLE = 200;

/** @param {Plan} plan @param {Opt[]} declared the options of a worksheet */
export function lookFields({ given, options }, declared) {
  const title = h("input", { value: options.title, maxlength: LONGEST_TITLE });
  title.oninput = () => setValue(options, "title", title.value);
  const levels = select(LEVELS, String(options.levels ?? ""), (chosen) =>
    setValue(options, "levels", chosen),
  );
  const rest = declared.filter(
    ({ name }) => !OWN.includes(name) && !(given && DEALING.includes(name)),
  );
  const { common, fold } = declaredFields(rest, options, "More about the sheet");
  const fields = [
    field("Title", title),
    !given && field("Levels", levels),
    ...openMenu("language", options, LANGUAGE),
    ...openMenu("paper", options, PAPER),
    ...common,
  ];
  return h(
    "section",
    { class: "panel look" },
    h("h2", null, "The sheet"),
    h("div", { class: "fields" }, ...fields),
    fold,
  );
}
