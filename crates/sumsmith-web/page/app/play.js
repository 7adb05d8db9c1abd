// One puzzle to play, with the ways to the next.

/** @import { Family } from "../types.js" */
import { ask } from "../engine.js";
import { calendarOf, dailyCode, spoken, streakOf, today } from "../model/days.js";
import { verbOf } from "../model/families.js";
import { recordOf } from "../model/saves.js";
import { browserStore, load, save } from "../model/store.js";
import { capitalised, counted } from "../model/words.js";
import { button, h } from "../view/dom.js";
import { statusLine } from "../view/status.js";
import { familyNamed } from "./catalogue.js";
import { classicsView } from "./classics.js";
import { deal, dealer } from "./dealer.js";

/** A day's puzzle. @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function daily(root, [name, day = today()], signal) {
  const family = await familyNamed(name);
  const code = await dailyCode(ask, browserStore, family, day, signal);
  // With its date in the address, a reload after midnight finds the same puzzle.
  history.replaceState(null, "", `#/daily/${family.name}/${day}`);
  present(root, family, code, signal);
}

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function show(root, [name, linked], signal) {
  const family = await familyNamed(name);
  const last = load(`last:${family.name}`, "");
  const goesOn = last && recordOf(browserStore, last).stage !== "done";
  const code = linked ?? (goesOn ? last : await deal(family, family.casual, signal));
  history.replaceState(null, "", `#/play/${family.name}/${code}`);
  save(`last:${family.name}`, code);
  present(root, family, code, signal);
}

/** @param {Family} family @param {string} code @param {AbortSignal} signal */
function links(family, code, signal) {
  const status = statusLine(signal);
  const share = async () => {
    const link = new URL(`#/play/${family.name}/${code}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      status.say("The link to this puzzle is copied.");
    } catch {
      status.say(link);
    }
  };
  /** @param {string} label @param {string} route */
  const link = (label, route) => h("a", { class: "button", href: `#/${route}` }, label);
  const row = [
    button("Copy link", share),
    link("Open in the solver", `solve/${family.name}/${code}`),
    link("Print it", `print/${family.name}/${code}`),
    link("Daily archive", `archive/${family.name}`),
  ];
  return h("div", null, h("div", { class: "row" }, ...row), status.element);
}

/** @param {HTMLElement} root @param {Family} family @param {string} code @param {AbortSignal} signal */
function present(root, family, code, signal) {
  const { day, grade } = recordOf(browserStore, code);
  const about = h("span", { class: "about" }, capitalised(grade));
  const heading = h(
    "h1",
    null,
    day ? `${family.title} for ${spoken(day, { day: "numeric", month: "short" })}` : family.title,
  );
  const { form, next } = dealer(family, code, signal);
  const streak = h("span", { slot: "after", class: "streak" });
  const parts = [
    h("div", { slot: "title", class: "title" }, heading, about),
    streak,
    button("Next puzzle", next, { slot: "after", class: "primary" }),
  ];
  const puzzle = h("sumsmith-puzzle", { code, autofocus: true }, ...parts);
  puzzle.addEventListener("solved", () => {
    const days = day === today() && streakOf(calendarOf(browserStore), day);
    streak.textContent = days ? `Streak: ${counted(days, "day")}` : "";
  });
  root.append(
    puzzle,
    h("div", { class: "panel" }, form, links(family, code, signal)),
    classicsView(family, signal),
  );
  if (grade || !verbOf(family, "grade")) return;
  // A puzzle that cannot be graded is played all the same.
  ask({ verb: "grade", code }, signal).then(
    ({ result }) => about.append(capitalised(result.grade ?? "")),
    () => {},
  );
}
