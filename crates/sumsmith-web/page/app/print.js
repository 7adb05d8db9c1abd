// A worksheet: its options, its pages, and the PDF.

import { ask } from "../engine.js";
import { load, save } from "../model/store.js";
import { field, form, h } from "../view/dom.js";
import { optionFields } from "../view/options.js";
import { sentence, statusLine } from "../view/status.js";
/** @import { Values } from "../types.js" */
import { catalogue, familyMenu, familyNamed, freshSeed, verbOf } from "./catalogue.js";

/** @param {string} source @param {number} index */
function preview(source, index) {
  const page = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  return h("div", { class: "sheet", role: "img", "aria-label": `Page ${index + 1}` }, page);
}

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function show(root, [name], signal) {
  const family = await familyNamed(name);
  const status = statusLine(signal);
  /** @type {{puzzles: Values, sheet: Values, count: number | null}} */
  const usual = {
    puzzles: family.name === "kakuro" ? { size: "6x6" } : {},
    sheet: {},
    count: null,
  };
  const chosen = load(`print:${family.name}`, usual);
  const puzzles = optionFields(
    verbOf(family, "generate")?.options ?? [],
    chosen.puzzles,
    "More about the puzzles",
  );
  const sheet = optionFields(
    (await catalogue()).worksheet_options,
    chosen.sheet,
    "More about the sheet",
  );
  const count = h("input", {
    type: "number",
    min: 1,
    placeholder: "A page",
    value: chosen.count ?? "",
  });
  const download = h(
    "a",
    { class: "button primary", download: `${family.name}.pdf`, hidden: true },
    "Download the PDF",
  );
  const pages = h("div", { class: "sheets" });
  const forget = () => URL.revokeObjectURL(download.href);
  signal.addEventListener("abort", forget);

  const make = () =>
    status.run(async (cancel) => {
      download.hidden = true;
      pages.replaceChildren();
      chosen.count = count.value === "" ? null : count.valueAsNumber;
      const options = { ...chosen.puzzles, ...chosen.sheet };
      const request = { verb: "print", family: family.name, count: chosen.count, options };
      const printed = await ask({ ...request, seed: freshSeed() }, cancel);
      save(`print:${family.name}`, chosen);
      const bytes = Uint8Array.from(atob(printed.pdf), (character) => character.charCodeAt(0));
      forget();
      download.href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
      download.hidden = false;
      pages.append(...printed.previews.map(preview));
      const isCut = printed.pages > printed.previews.length;
      const shown = isCut ? [`The first ${printed.previews.length} are shown.`] : [];
      const warnings = printed.warnings.map(sentence);
      const tone = warnings.length > 0 ? "bad" : "";
      status.say([`Pages: ${printed.pages}.`, ...shown, ...warnings].join(" "), tone);
    });

  const fields = [
    await familyMenu("print", family),
    field("How many", count),
    ...puzzles.common,
    ...sheet.common,
  ];
  const panel = [
    h("div", { class: "row" }, ...fields),
    puzzles.fold,
    sheet.fold,
    h("div", { class: "row" }, h("button", null, "Make a sheet"), download),
    status.element,
  ];
  const options = form(make, { class: "panel" }, ...panel);
  // The PDF on offer must be that of the options on show.
  options.addEventListener("input", () => {
    download.hidden = true;
  });
  root.append(h("h1", null, "Print a worksheet"), options, pages);
  make();
}
