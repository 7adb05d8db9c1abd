// The groups that hold a cell, each with the combinations that are still open to it.

/** @import { Entries, Group } from "../types.js" */
import { h } from "./dom.js";

/** @param {Group} group @param {Entries} entries */
export function groupView({ label, cells, options }, entries) {
  const placed = cells.map((name) => entries[name]).filter(Boolean);
  const open = options.filter((option) => placed.every((symbol) => option.includes(symbol)));
  /** @param {string} symbol */
  const written = (symbol) => h(placed.includes(symbol) ? "b" : "span", null, symbol);
  const chips = open.map((option) => h("span", { class: "chip" }, ...option.map(written)));
  const none = options.length > 0 && open.length === 0 && "no combination fits";
  return h("p", { class: "group" }, h("strong", null, label), " ", ...chips, none);
}
