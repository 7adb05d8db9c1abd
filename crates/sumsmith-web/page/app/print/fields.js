// The kinds of field that a sheet's form has beyond the usual ones.

/** @import { Opt, Values } from "../../types.js" */
import { button, field, h, select } from "../../view/dom.js";
import { optionFields } from "../../view/options.js";
import { listWording } from "./wording.js";

const MOST_LIST_BYTES = 3_000_000;
const OTHER = "other";

/** An empty value is no value. @param {Values} values @param {string} name @param {string} typed */
export function setValue(values, name, typed) {
  if (typed.trim()) values[name] = typed;
  else delete values[name];
}

/** A button that asks for a file. @param {string} label @param {string} accept @param {(file: File) => unknown} take */
export function fileButton(label, accept, take) {
  const picker = h("input", { type: "file", accept, hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = "";
  };
  const opener = button(label, () => picker.click());
  return h("span", null, opener, picker);
}

/** Spreadsheets save in UTF-8, in UTF-16 with its mark, or in the old Western encoding. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Bare words on one line are a list, and not one answer with the rest as its clue. @param {string} text */
function asLines(text) {
  const words = text.split(/[ ,;]+/).filter(Boolean);
  const isList = words.length > 2 && words.every((word) => /^[\p{L}'’-]+\n?$/u.test(word));
  return isList && !text.trim().includes("\n") ? words.join("\n") : text;
}

/** @param {string} name @param {import("./wording.js").ListWording} wording @param {Values} values */
function listField(name, { label, help, sample, isFirst }, values) {
  const box = h("textarea", { rows: 4, placeholder: sample, autocapitalize: "off" });
  box.value = String(values[name] ?? "");
  box.oninput = () => setValue(values, name, isFirst ? asLines(box.value) : box.value);
  const note = h("small", { "aria-live": "polite" }, help);
  const opener = fileButton("Open a file…", ".txt,.csv,.tsv,.ftl,text/*", async (file) => {
    const fits = file.size <= MOST_LIST_BYTES;
    note.textContent = fits
      ? help
      : `That file is too big: the limit is ${MOST_LIST_BYTES / 1e6} MB.`;
    if (!fits) return;
    box.value = await textOf(file);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return h("div", { class: "list-field" }, field(label, box), note, opener);
}

/**
 * Fields that keep these options' `values` up to date, and leave any other value alone.
 * @param {Opt[]} options @param {Values} values @param {string} more the label of the fold
 */
export function declaredFields(options, values, more) {
  const plain = options.filter((option) => !listWording(option));
  // `optionFields` removes every value that it has no field for, so it is shown only its own.
  const ownOnly = new Proxy(values, {
    ownKeys: () => Object.keys(values).filter((name) => plain.some((it) => it.name === name)),
  });
  const { common: usual, fold } = optionFields(plain, ownOnly, more);
  /** @type {HTMLElement[]} */
  const common = [...usual];
  for (const option of options) {
    const wording = listWording(option);
    if (!wording) continue;
    const element = listField(option.name, wording, values);
    if (wording.isFirst) common.push(element);
    else {
      fold.append(element);
      fold.hidden = false;
    }
  }
  return { common, fold };
}

/**
 * A menu of the usual values, the first being the default, and a box for any other.
 * @param {string} name @param {Values} values
 * @param {{label: string, pairs: string[][], other: string, sample: string}} wording
 */
export function openMenu(name, values, { label, pairs, other, sample }) {
  const value = String(values[name] ?? pairs[0][0]);
  const isListed = pairs.some(([its]) => its === value);
  const box = h("input", { value: isListed ? "" : value, placeholder: sample, maxlength: 40 });
  box.oninput = () => setValue(values, name, box.value);
  const boxField = field(other, box);
  boxField.hidden = isListed;
  const menu = select([...pairs, [OTHER, "Other…"]], isListed ? value : OTHER, (chosen) => {
    boxField.hidden = chosen !== OTHER;
    setValue(values, name, chosen === OTHER ? box.value : chosen);
  });
  return [field(label, menu), boxField];
}
