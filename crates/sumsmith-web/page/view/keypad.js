// The keys of a board, in even rows.

/** @import { Action } from "../model/desk.js" */
/** @import { Board } from "../types.js" */
import { button, h } from "./dom.js";
import { icon } from "./icons.js";

const TYPEWRITER = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/** The keys in rows that differ by one at most, with room for Erase in the last. @param {string[]} keys */
function rowsOf(keys) {
  if (keys.filter((key) => /^[A-Z]$/.test(key)).length > 16) {
    const others = keys.filter((key) => !TYPEWRITER.join("").includes(key));
    const letters = TYPEWRITER.map((row) => [...row].filter((key) => keys.includes(key)));
    return others.length > 0 ? [others, ...letters] : letters;
  }
  const count = keys.length + 1;
  const height = Math.ceil(count / (count > 21 ? 9 : 7));
  /** @param {number} row */
  const start = (row) => Math.ceil((row * count) / height);
  return Array.from({ length: height }, (_, row) => keys.slice(start(row), start(row + 1)));
}

/** @param {Board} board @param {(action: Action) => void} act */
export function keypad({ values, symbols }, act) {
  /** @param {string} key */
  const press = (key) =>
    act(
      values.length > 0
        ? { type: "value", value: key }
        : { type: "symbol", symbol: key, time: Date.now() },
    );
  const keys = [...(values.length > 0 ? values : symbols)];
  if (keys[0] === "0") keys.splice(9, 0, ...keys.splice(0, 1));
  const rows = rowsOf(keys).map((row) =>
    h("div", null, ...row.map((key) => button(key, () => press(key)))),
  );
  const erase = button("", () => act({ type: "erase" }), { "aria-label": "Erase", class: "erase" });
  erase.append(icon("erase"));
  rows.at(-1)?.append(erase);
  return h(
    "div",
    { class: `keys rows-${rows.length}`, role: "group", "aria-label": "Keypad" },
    ...rows,
  );
}
