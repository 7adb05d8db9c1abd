// A family's daily puzzles, a month at a time.

import { calendarOf, dateOf, shifted, spoken, today } from "../model/days.js";
import { recordOf } from "../model/saves.js";
import { browserStore, load } from "../model/store.js";
import { h } from "../view/dom.js";
import { icon } from "../view/icons.js";
import { familyMenu, familyNamed } from "./catalogue.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @param {string} family @param {string} day @param {boolean} isSolved */
function dayView(family, day, isSolved) {
  const number = dateOf(day).getDate();
  if (day > today()) return h("span", null, number);
  const isStarted = recordOf(browserStore, load(`daily:${family}:${day}`, "")).stage === "started";
  const state = isSolved ? "solved" : isStarted ? "begun" : "";
  const props = {
    href: `#/daily/${family}/${day}`,
    class: state,
    "aria-label": [spoken(day), state].filter(Boolean).join(", "),
    "aria-current": day === today() && "date",
  };
  return h("a", props, number, state && icon(isSolved ? "tick" : "pencil"));
}

/** @param {HTMLElement} root @param {string[]} path */
export async function show(root, [name, month = today().slice(0, 7)]) {
  const family = await familyNamed(name);
  if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(month))
    throw new Error(`"${month}" is no month such as 2030-03`);
  const [first, { solved }] = [`${month}-01`, calendarOf(browserStore)];
  const days = Array.from({ length: 31 }, (_, index) => shifted(first, index)).filter((day) =>
    day.startsWith(month),
  );
  const cells = days.map((day) => dayView(family.name, day, solved[day]?.includes(family.name)));
  cells[0].style.gridColumnStart = String(dateOf(first).getDay() || 7);
  /** @param {"back" | "on"} arrow @param {string} label @param {string} day */
  const turn = (arrow, label, day) => {
    const href = `#/archive/${family.name}/${day.slice(0, 7)}`;
    return day > today()
      ? h("span")
      : h("a", { class: "button", href, "aria-label": label }, icon(arrow));
  };
  const top = [
    turn("back", "The month before", shifted(first, -1)),
    h("h2", null, spoken(first, { month: "long", year: "numeric" })),
    turn("on", "The month after", shifted(first, days.length)),
  ];
  const grid = h(
    "div",
    { class: "month" },
    ...WEEKDAYS.map((it) => h("small", null, it)),
    ...cells,
  );
  const panel = h(
    "div",
    { class: "panel" },
    await familyMenu("archive", family),
    h("div", { class: "months" }, ...top),
    grid,
  );
  root.append(h("div", { class: "archive" }, h("h1", null, "Daily archive"), panel));
}
