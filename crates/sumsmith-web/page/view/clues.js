// The clues of a board: those at the cursor, and the whole list.

/** @import { Action } from "../model/desk.js" */
/** @import { Grid } from "../model/grid.js" */
/** @import { Selection } from "../model/selection.js" */
/** @import { Entries, Group } from "../types.js" */
import { stillNeeded } from "../model/grid.js";
import { entryOf } from "../model/selection.js";
import { capitalised } from "../model/words.js";
import { button, h } from "./dom.js";
import { icon } from "./icons.js";

/** A group with the combinations that are still open to it. @param {Group} group @param {Entries} entries @param {boolean} hasAid */
function groupView(group, entries, hasAid) {
  const open = hasAid ? stillNeeded(group, entries) : [];
  const chips = open.map(({ option, rest }) => {
    const gap = option.some((value) => value.length > 1) ? ", " : "\u2009";
    const values = option.map((value, at) => {
      const isNeeded =
        option.slice(at).filter((it) => it === value).length <=
        rest.filter((it) => it === value).length;
      return h(isNeeded ? "span" : "b", null, at > 0 ? gap + value : value);
    });
    return h("span", { class: "chip" }, ...values);
  });
  const none = hasAid && group.options.length > 0 && open.length === 0 && "no combination fits";
  return h(
    "p",
    { class: "group" },
    h("strong", null, capitalised(group.label)),
    " ",
    ...chips,
    none,
  );
}

/** The listed words, struck out once they are in the grid. @param {Grid} grid @param {Entries} entries @param {number} [length] */
function wordChips({ board, givens }, entries, length) {
  const used = board.groups.map(({ whole }) =>
    whole.map((it) => entries[it] ?? givens[it] ?? " ").join(""),
  );
  const words = board.list.filter((word) => !length || word.length === length);
  return words.map((word) => {
    const isUsed = used.includes(word) && used.splice(used.indexOf(word), 1);
    return h(isUsed ? "s" : "span", { class: "chip" }, word);
  });
}

/** @param {Grid} grid @param {(action: Action) => void} act */
export function cluesView(grid, act) {
  const { board } = grid;
  const text = h("div", { class: "current", tabindex: 0, role: "group", "aria-label": "Clue" });
  /** @param {"back" | "on"} name @param {string} label @param {number} by */
  const arrow = (name, label, by) => {
    const element = button("", () => act({ type: "next entry", by }), {
      "aria-label": label,
      class: "quiet",
    });
    element.append(icon(name));
    return board.has_entries && element;
  };
  const bar = h(
    "div",
    { class: "clue" },
    arrow("back", "Previous clue", -1),
    text,
    arrow("on", "Next clue", 1),
  );
  bar.hidden = board.groups.length === 0;
  const hasRows = board.has_entries && board.list.length === 0;
  const rows = (hasRows ? board.groups : []).map((entry) => ({
    entry,
    element: button(entry.label, () => act({ type: "entry", entry }), {
      class: "quiet",
      tabindex: -1,
    }),
  }));
  const words = h("p", { class: "group" });
  const notes = board.notes.map((note) => h("p", { class: "note" }, note));
  const props = { class: "clues", tabindex: 0, role: "group", "aria-label": "All the clues" };
  const list = h("div", props, ...notes, ...rows.map((row) => row.element), words);
  list.hidden = !board.has_entries;

  /** @param {Selection} selection @param {Entries} entries @param {boolean} hasAid */
  function update(selection, entries, hasAid) {
    const entry = entryOf(grid, selection);
    const groups = entry ? [entry] : grid.groupsOf(selection.cursor.name);
    text.replaceChildren(...groups.map((group) => groupView(group, entries, hasAid)));
    if (entry) text.firstElementChild?.append(...wordChips(grid, entries, entry.whole.length));
    words.replaceChildren(...wordChips(grid, entries));
    for (const row of rows) {
      const isNew = row.entry === entry && !row.element.classList.contains("active");
      if (isNew) list.scrollTop = row.element.offsetTop - list.clientHeight / 3;
      row.element.classList.toggle("active", row.entry === entry);
      row.element.classList.toggle(
        "filled",
        row.entry.cells.every((name) => entries[name]),
      );
    }
  }

  return { bar, list, update };
}
