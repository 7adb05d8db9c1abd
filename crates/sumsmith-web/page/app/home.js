// Today's puzzles, the games to carry on with, and every family.

/** @import { Family, Opened } from "../types.js" */
import { ask } from "../engine.js";
import { calendarOf, shifted, spoken, streakOf, today } from "../model/days.js";
import { verbOf } from "../model/families.js";
import { familyOf, unfinished } from "../model/saves.js";
import { browserStore } from "../model/store.js";
import { capitalised, counted } from "../model/words.js";
import { gridAlone } from "../view/board.js";
import { minutes } from "../view/clock.js";
import { h } from "../view/dom.js";
import { handView } from "../view/hand.js";
import { icon } from "../view/icons.js";
import { sceneView } from "../view/scene.js";
import { catalogue } from "./catalogue.js";

/** How many of today's puzzles stand at the top. Each tile has its own too. */
const FEATURED = 4;
/** How many unfinished games stand outside the fold. */
const RECENT = 6;

/** @param {Family} family @param {boolean} isSolved @param {string} label */
function dailyLink({ name, title }, isSolved, label) {
  const props = {
    href: `#/daily/${name}`,
    class: "button",
    "aria-label": `Today's ${title}${isSolved ? ", solved" : ""}`,
  };
  return h("a", props, isSolved && icon("tick"), label);
}

/** @param {Family[]} families */
function todayView(families) {
  const [now, calendar] = [today(), calendarOf(browserStore)];
  const streak = streakOf(calendar, now);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((back) => {
    const day = shifted(now, back);
    const isKept = calendar.kept.includes(day);
    const label = `${spoken(day)}: ${isKept ? "solved" : "not solved"}`;
    return h(
      "li",
      { class: isKept && "kept", "aria-label": label },
      isKept ? icon("tick") : spoken(day, { weekday: "narrow" }),
    );
  });
  const links = families
    .slice(0, FEATURED)
    .map((it) => dailyLink(it, calendar.solved[now]?.includes(it.name), it.title));
  return h(
    "section",
    { class: "today" },
    h(
      "div",
      null,
      h("p", { class: "date" }, spoken(now, { weekday: "long", day: "numeric", month: "long" })),
      h("h1", null, "Today's puzzles"),
      h("div", { class: "row" }, ...links),
    ),
    h(
      "div",
      { class: "week" },
      h(
        "p",
        { class: "streak" },
        icon("flame"),
        streak > 0 ? `Streak: ${counted(streak, "day")}` : "Solve one to start a streak",
      ),
      h("ol", null, ...week),
      h("a", { href: "#/archive" }, "Earlier days"),
    ),
  );
}

/** @param {Family[]} families */
function unfinishedView(families) {
  const cards = unfinished(browserStore).flatMap(({ code, share, seconds, grade, size, day }) => {
    const family = families.find(({ name }) => name === familyOf(code));
    if (!family) return [];
    const facts = [day ? spoken(day) : capitalised(grade), size, seconds > 0 && minutes(seconds)];
    const bar = share > 0 && h("progress", { value: share, "aria-label": "Filled in" });
    const parts = [
      h("strong", null, family.title),
      h("small", null, facts.filter(Boolean).join(" · ")),
      bar,
    ];
    return [h("a", { class: "started", href: `#/play/${family.name}/${code}` }, ...parts)];
  });
  /** @param {HTMLElement[]} some */
  const shelf = (some) => h("div", { class: "shelf" }, ...some);
  const older = cards.slice(RECENT);
  const fold =
    older.length > 0 &&
    h("details", null, h("summary", null, `${older.length} more`), shelf(older));
  return h(
    "section",
    { hidden: cards.length === 0 },
    h("h2", null, "Carry on"),
    shelf(cards.slice(0, RECENT)),
    fold,
  );
}

/** A puzzle of the family, or the solution of one whose question is only words. @param {Family} family @param {AbortSignal} signal */
async function portraitOf(family, signal) {
  const { name, title, example, casual } = family;
  const made = await ask({ verb: "generate", family: name, options: casual, seed: "3" }, signal);
  /** @type {Opened} */
  const { board, hand } = await ask({ verb: "open", code: made.puzzles[0].code }, signal);
  if (hand) return handView(hand);
  if (board) return sceneView(gridAlone(board).scene, title);
  const how = verbOf(family, "play") ? { verb: "play" } : { verb: "draw", view: "solution" };
  return sceneView((await ask({ ...how, family: name, puzzle: example }, signal)).scene, title);
}

/** @param {HTMLElement} root @param {string[]} _path @param {AbortSignal} signal */
export async function show(root, _path, signal) {
  const { families } = await catalogue();
  const solved = calendarOf(browserStore).solved[today()] ?? [];
  const frames = families.map(() => h("div", { class: "thumbnail", "aria-hidden": "true" }));
  const tiles = families.map((family, index) => {
    const link = h("a", { href: `#/play/${family.name}` }, family.title);
    const daily = dailyLink(family, solved.includes(family.name), "Today's");
    return h(
      "section",
      { class: "tile" },
      frames[index],
      h("h3", null, link),
      h("p", null, family.about),
      daily,
    );
  });
  root.append(
    todayView(families),
    unfinishedView(families),
    h("h2", null, "Every puzzle"),
    h("div", { class: "tiles" }, ...tiles),
  );
  for (const [index, family] of families.entries()) {
    // A tile does without its picture when a class round bars the card games.
    const portrait = await portraitOf(family, signal).catch(() => signal.throwIfAborted());
    frames[index].append(portrait ?? "");
  }
}
