// A family's other verbs, with their options.

import { capitalised } from "../model/words.js";
/** @import { Family, Opt, Values, Verb } from "../types.js" */
import { field, form, h, select } from "../view/dom.js";
import { optionFields } from "../view/options.js";

/** What could be a file, such as a grid of answers, needs several lines. @param {Opt} option */
function roomy(option) {
  return option.kind.type === "file_or_text" ? { ...option, kind: { type: "file" } } : option;
}

/**
 * A form of its own, so that Enter in it asks its question.
 * @param {Family} family @param {(verb: Verb, values: Values) => void} onask
 */
export function otherQuestions(family, onask) {
  const verbs = family.verbs.filter(({ action }) => action === "puzzle" || action === "query");
  const fields = h("div");
  let verb = verbs[0];
  /** @type {Values} */
  const values = {};

  /** @param {string} name */
  function choose(name) {
    verb = verbs.find((it) => it.name === name) ?? verb;
    const { common, fold } = optionFields(verb.options.map(roomy), values, "Its options");
    fold.open = true;
    fields.replaceChildren(h("p", null, verb.about), h("div", { class: "row" }, ...common), fold);
  }

  choose(verb.name);
  const pairs = verbs.map(({ name }) => [name, capitalised(name)]);
  const menu = field("Question", select(pairs, verb.name, choose));
  const row = h("div", { class: "row" }, menu, h("button", null, "Ask"));
  const asking = form(() => onask(verb, values), {}, row, fields);
  return h("details", null, h("summary", null, "Other questions"), asking);
}
