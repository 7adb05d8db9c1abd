// The state of a game, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  calendarOf,
  markSolved,
  shifted,
  streakOf,
} from "../crates/sumsmith-web/page/model/days.js";
import { acted, deskOf } from "../crates/sumsmith-web/page/model/desk.js";
import { NEW_GAME, ticked } from "../crates/sumsmith-web/page/model/game.js";
import { gridOf } from "../crates/sumsmith-web/page/model/grid.js";
import {
  ended,
  NEW_ROUND,
  NEW_TALLY,
  replayed,
  scored,
  withoutLast,
} from "../crates/sumsmith-web/page/model/round.js";
import { keep, prune, unfinished } from "../crates/sumsmith-web/page/model/saves.js";
import { storeOn } from "../crates/sumsmith-web/page/model/store.js";
import { withoutFlags } from "../crates/sumsmith-web/page/model/words.js";

/** A row of cells a, b, c…, from a text with a dot for each open one. */
function row(text, more = {}) {
  const all = [...text].map((given, at) => ({
    name: "abcdef"[at],
    area: [at * 10, 0, 10, 10],
    ...(given !== "." && { given }),
  }));
  const [cells, givens] = [all.filter((it) => !it.given), all.filter((it) => it.given)];
  const whole = all.map((it) => it.name);
  const groups = [
    { label: "", whole, cells: cells.map((it) => it.name), options: more.options ?? [] },
  ];
  return gridOf({
    cells,
    givens,
    groups,
    houses: [whole],
    values: [..."123456789"],
    length: 1,
    ...more,
  });
}

const keys = (text, gap = 0) =>
  [...text].map((symbol, at) => ({ type: "symbol", symbol, time: at * gap }));
const RIGHT = { type: "arrow", direction: [1, 0] };
const after = (grid, ...actions) =>
  actions
    .flat()
    .reduce((desk, it) => acted(grid, desk, it.type ? it : { type: it }), deskOf(grid, NEW_GAME))
    .game;

function storage(room = Infinity) {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    key: (at) => [...items.keys()][at],
    get length() {
      return items.size;
    },
    setItem(key, text) {
      if (!items.has(key) && items.size >= room) throw new Error("full");
      items.set(key, text);
    },
  };
}

test("any run of actions is undone to nothing and redone to the same", () => {
  const grid = row("..3..");
  const kinds = ["pencil", "erase", "restart", "candidates", "clear marks", RIGHT, ...keys("1245")];
  kinds.push({ type: "arrow", direction: [-1, 0], extend: true });
  for (let seed = 1; seed <= 200; seed++) {
    let state = seed;
    const actions = Array.from({ length: 30 }, () => {
      state = (state * 48271) % 2147483647;
      return kinds[state % kinds.length];
    });
    const [end, back] = [after(grid, actions), Array(30).fill("undo")];
    const start = after(grid, actions, back);
    assert.deepEqual([start.entries, start.marks], [{}, {}]);
    const again = after(grid, actions, back, Array(30).fill("redo"));
    assert.deepEqual([again.entries, again.marks], [end.entries, end.marks]);
  }
});

test("a pencil mark spares a digit, and a digit rubs out its neighbours' marks", () => {
  const grid = row("...");
  assert.deepEqual(after(grid, keys("5"), "pencil", keys("1")).entries, { a: "5" });
  assert.deepEqual(after(grid, "pencil", keys("21"), "pencil", RIGHT, keys("2")).marks, {
    a: ["1"],
  });
});

test("a number of two digits is one entry, one mark and one move", () => {
  const grid = row("..", { length: 2, values: Array.from({ length: 16 }, (_, at) => `${at + 1}`) });
  assert.deepEqual(after(grid, keys("12")).entries, { a: "12" });
  assert.deepEqual(after(grid, keys("21")).entries, { a: "1" });
  assert.deepEqual(after(grid, keys("12"), "undo").entries, {});
  assert.deepEqual(after(grid, "pencil", keys("12")).marks, { a: ["12"] });
  assert.deepEqual(after(grid, "pencil", keys("12", 2000)).marks, { a: ["1", "2"] });
});

test("an entry lands in place, whether its givens are typed or left out", () => {
  const grid = row("2.7.", { has_entries: true, houses: [] });
  for (const typed of ["2479", "49", "479"])
    assert.deepEqual(after(grid, keys(typed)).entries, { b: "4", d: "9" });
});

test("candidates heed givens, entries and combinations, and keep what was narrowed", () => {
  const grid = row("..9", {
    options: [
      ["1", "5"],
      ["2", "4"],
    ],
  });
  assert.deepEqual(after(grid, "candidates").marks.a, ["1", "2", "4", "5"]);
  assert.deepEqual(after(grid, keys("2"), "candidates").marks, { b: ["4"] });
  assert.deepEqual(after(grid, "pencil", keys("13"), "candidates").marks.a, ["1"]);
});

test("two tabs count each second once", () => {
  assert.equal([5000, 5400, 6000, 6400].reduce(ticked, NEW_GAME).seconds, 2);
});

test("points count once, at once, and not in a replay", () => {
  const near = scored({ round: NEW_ROUND, tally: NEW_TALLY }, 7);
  assert.equal(near.tally.score, 7);
  const won = ended(scored(near, 10), true);
  assert.deepEqual(won.tally, { score: 10, streak: 1, best: 1 });
  assert.deepEqual(ended(scored(replayed(won), 10), true).tally, won.tally);
  assert.deepEqual(["100", "7 + 100", "2*(-3)", "(1+2)"].map(withoutLast), [
    "",
    "7 +",
    "2*",
    "(1+2",
  ]);
});

test("room is made from finished games, and never from unfinished ones", () => {
  const shelves = storage(8);
  const store = storeOn(() => shelves);
  keep(store, "game", "a-1-open", {}, { stage: "started" });
  for (let index = 0; index < 20; index++)
    assert(keep(store, "game", `a-1-${index}`, {}, { stage: "done" }));
  prune(store, 0);
  assert.deepEqual([shelves.length, unfinished(store)[0].code], [2, "a-1-open"]);
});

test("a browser with no storage keeps a game while the page lasts", () => {
  const store = storeOn(() => assert.fail("forbidden"));
  assert.equal(store.save("game:x", { seconds: 3 }), false);
  assert.equal(store.load("game:x", { seconds: 0 }).seconds, 3);
});

test("a streak counts days solved on the day, and stands until one is missed", () => {
  const shelves = storage();
  const store = storeOn(() => shelves);
  for (const day of ["2028-02-28", "2028-02-29"]) markSolved(store, "a", day, day);
  markSolved(store, "a", "2028-02-27", "2028-02-29");
  const streaks = [0, 1, 2].map((days) => streakOf(calendarOf(store), shifted("2028-02-29", days)));
  assert.deepEqual(streaks, [2, 2, 0]);
});

test("a flag is called by its field's label", () => {
  assert.equal(
    withoutFlags("give --target N, or `--use any`"),
    "give “Target”, or “Use” set to any",
  );
  assert.equal(withoutFlags("5 -- 3"), "5 -- 3");
});
