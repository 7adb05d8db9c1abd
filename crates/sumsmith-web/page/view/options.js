// A form's fields, from the options that a family declares.

/** @import { Opt, Values } from "../types.js" */
import { labelOf, withoutFlags } from "../model/words.js";
import { field, h, select } from "./dom.js";

/** The options that most people want. The rest are folded away. */
const COMMON = [
  "size",
  "order",
  "grade",
  "topic",
  "variant",
  "deal",
  "large",
  "age",
  "levels",
  "language",
  "paper",
  "key",
];
/** These choose how a terminal shows things, or list without end. */
const HIDDEN = ["format", "all", "hint", "nudge", "stage", "rounds", "seconds"];

/** @param {Opt} option @param {Values} values */
function control({ name, kind, default: usual, help }, values) {
  const value = String(values[name] ?? "");
  /** @param {string | boolean} typed */
  const set = (typed) => {
    if (typed) values[name] = typed;
    else delete values[name];
  };
  if (kind.type === "choice") {
    const pairs = (kind.values ?? []).map((its) => [its, labelOf(its, `${name} ${its}`)]);
    return select(usual ? pairs : [["", "Any"], ...pairs], value || (usual ?? ""), set);
  }
  if (kind.type === "flag") {
    const box = h("input", {
      type: "checkbox",
      checked: value === "true",
      title: withoutFlags(help),
    });
    box.onchange = () => set(box.checked);
    return box;
  }
  const [min, max] = kind.values ?? [];
  const props = { placeholder: usual, title: withoutFlags(help), autocapitalize: "off" };
  const input =
    kind.type === "file"
      ? h("textarea", { ...props, rows: 3 })
      : h("input", { ...props, type: kind.type === "number" ? "number" : "text", min, max });
  input.value = value;
  input.oninput = () => set(input.value);
  return input;
}

/**
 * Fields that keep `values` up to date.
 * @param {Opt[]} options @param {Values} values @param {string} [more] the label of the fold
 */
export function optionFields(options, values, more = "More options") {
  const shown = options.filter((option) => !HIDDEN.includes(option.name));
  for (const name of Object.keys(values)) {
    if (!shown.some((option) => option.name === name)) delete values[name];
  }
  /** @param {Opt} option */
  const plain = (option) => field(labelOf(option.name), control(option, values));
  const rest = shown.filter((option) => !COMMON.includes(option.name));
  const explained = rest.map((it) =>
    h("div", null, plain(it), h("small", null, withoutFlags(it.help))),
  );
  const fold = h(
    "details",
    null,
    h("summary", null, more),
    h("div", { class: "more" }, ...explained),
  );
  fold.hidden = rest.length === 0;
  return { common: shown.filter((option) => COMMON.includes(option.name)).map(plain), fold };
}
