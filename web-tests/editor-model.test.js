// The editor's state, with no browser and no engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blankSheet, withParts } from "../crates/sumsmith-web/page/model/sheet.js";
import { penOn } from "../crates/sumsmith-web/page/model/sheet-pen.js";
import { placeNear } from "../crates/sumsmith-web/page/model/sheet-places.js";
import { isOverruled, linkedPuzzle } from "../crates/sumsmith-web/page/model/sheet-text.js";
import { handOver, isAmended, workOn } from "../crates/sumsmith-web/page/model/sheet-work.js";

const FAMILY = { name: "grid", example: "1 2", form: { usual: [3, 3] } };
const [RIGHT, DOWN] = [
  [1, 0],
  [0, 1],
];
const PLACES = Array.from({ length: 9 }, (_, at) => {
  const [row, column] = [Math.floor(at / 3), at % 3];
  const name = `r${row + 1}c${column + 1}`;
  return { name, label: name, area: [column * 10, row * 10, 10, 10] };
});
const layer = (tool, keys) => ({
  name: tool,
  tool,
  symbols: "",
  length: 0,
  whole: "",
  places: PLACES,
  ...keys,
});
const BLOCKS = layer("paint", { whole: "#" });
const DIGITS = layer("write", { symbols: "123456789", length: 1 });
const CAGES = layer("cages", { symbols: "1234567890+x", length: 4 });

function memory(items = {}) {
  const load = (key, fallback) => (key in items ? structuredClone(items[key]) : fallback);
  return {
    items,
    load,
    save: (key, value) => Object.assign(items, { [key]: structuredClone(value) }),
  };
}

function drawingWith(first, store = memory()) {
  const desk = workOn(FAMILY, store, () => {});
  const pen = penOn(desk.now, desk.change);
  pen.use(first);
  const type = (keys) => [...keys].map(pen.type);
  return { desk, pen, type, marks: (name) => desk.now().sheet.marks[name] ?? {} };
}

test("a grid is copied row by row, and Backspace takes back the last digit", () => {
  const { pen, type, marks } = drawingWith(DIGITS);
  assert.deepEqual(type("5.07q8"), [true, true, true, true, false, true]);
  pen.erase();
  assert.deepEqual(marks("write"), { r1c1: "5", r2c1: "7" });
});

test("a long number grows as it is typed, and starts afresh on a return", () => {
  const { pen, type, marks } = drawingWith({ ...DIGITS, length: 2, whole: "x" });
  type("17");
  pen.confirm();
  type("*23");
  pen.tap(PLACES[0]);
  type("9");
  assert.deepEqual(marks("write"), { r1c1: "9", r1c2: "x", r1c3: "23" });
});

test("a fast drag paints what it skipped, and is undone as one", () => {
  const { desk, pen, marks } = drawingWith(BLOCKS);
  pen.tap(PLACES[0]);
  pen.extendTo(PLACES[2]);
  assert.deepEqual(Object.keys(marks("paint")), ["r1c1", "r1c2", "r1c3"]);
  pen.tap(PLACES[1]);
  pen.extendTo(PLACES[2]);
  assert.deepEqual(Object.keys(marks("paint")), ["r1c1"]);
  desk.undo();
  desk.undo();
  assert.deepEqual([marks("paint"), desk.canUndo(), desk.canRedo()], [{}, false, true]);
});

test("taps turn a sign and then remove it", () => {
  const { pen } = drawingWith(layer("cycle", { whole: "<>" }));
  const seen = [0, 1, 2].map(() => pen.tap(PLACES[4]) ?? pen.mark());
  assert.deepEqual(seen, ["<", ">", ""]);
});

test("cages are dragged, clued, taken from and taken apart", () => {
  const { desk, pen, type } = drawingWith(CAGES);
  const cages = () =>
    desk
      .now()
      .sheet.cages.map(({ cells, clue }) => `${cells} ${clue}`)
      .sort();
  pen.move(RIGHT, true);
  pen.move(DOWN, true);
  type("12+*");
  assert.deepEqual(cages(), ["r1c1,r1c2,r2c2 12x"]);
  pen.tap(PLACES[6]);
  pen.extendTo(PLACES[4]);
  type("7");
  assert.deepEqual(cages(), ["r1c1,r1c2 12x", "r3c1,r3c2,r2c2 7"]);
  pen.erase();
  pen.erase();
  assert.deepEqual(cages(), ["r1c1,r1c2 12x"]);
});

test("a tap that just misses still finds its place", () => {
  assert.equal(placeNear(PLACES, [34, 15], 5).name, "r2c3");
  assert.equal(placeNear(PLACES, [36, 15], 5), undefined);
});

test("a drawing and the way back outlast a reload, through resizing and clearing", () => {
  const store = memory();
  const { desk, type } = drawingWith(DIGITS, store);
  type("4");
  const drawn = desk.now();
  desk.change(withParts(drawn, { width: 2 }));
  desk.change({ sheet: blankSheet([2, 3]) });
  const later = workOn(FAMILY, store, () => {});
  assert.deepEqual(later.now(), desk.now());
  later.undo();
  later.undo();
  assert.deepEqual(later.now(), drawn);
});

test("a long history is cut to fit the store", () => {
  const store = memory();
  const { desk } = drawingWith(DIGITS, store);
  for (let step = 0; step < 300; step++) desk.change({ text: `${step}`.padEnd(5000) });
  assert(JSON.stringify(store.items).length < 60_000);
  assert(workOn(FAMILY, store, () => {}).canUndo());
});

test("released text opens, beside a damaged drawing too, and a full store is noticed", () => {
  const store = memory({ "solver:grid": "3 4", "drawing:grid": { now: { text: 1 }, past: 7 } });
  const desk = workOn(FAMILY, { ...store, save: () => false }, () => {});
  assert.deepEqual([desk.now().text, desk.now().view, desk.canUndo()], ["3 4", "text", false]);
  desk.change({ text: "5" });
  assert.equal(desk.isKept(), false);
});

test("digits are added to a game, which keeps all that it had", () => {
  const game = { entries: { a: "1" }, marks: { c: ["2"] }, seconds: 9, done: false, more: 1 };
  const store = memory({ "game:code": game });
  handOver(store, "code", { a: "7", b: "3" });
  handOver(store, "other", {});
  assert.deepEqual(store.items["game:code"], { ...game, entries: { a: "1", b: "3" } });
  assert.equal(store.items["game:other"], undefined);
});

test("a mended clue is the same puzzle, and a new text is not", () => {
  assert(isAmended("X 4\\ 19\\\n\\4 . .", "X 4\\ 18\\\n\\4 . ."));
  assert(!isAmended("SEND + MORE = MONEY", "TO + GO = OUT"));
});

test("a link or a code gives its puzzle, and a sum does not", () => {
  const linked = (text) => linkedPuzzle(text, ["24", "kakuro"]);
  const code = "kakuro-1-CBJ7sRa6H8t";
  assert.deepEqual(linked(` file:///page.html#/play/kakuro/${code}\n`), { family: "kakuro", code });
  assert.equal(linked("24-1-UIyoREAPV").family, "24");
  for (const text of ["24-1-3", "24-1-3000000", "chess-1-abcdefg", ""])
    assert.equal(linked(text), null);
});

test("a rule overrules only what was really typed", () => {
  assert(isOverruled("25 4 5 = 500", "25 4 5 = 500", "25 4 5 = 100"));
  assert(isOverruled("5 1 = 5", "5 1 = 5", "5 1 = 6"));
  assert(!isOverruled("3 3 8 8", "3 3 8 8 = 24", "3 3 8 8 = 10"));
  assert(!isOverruled("a + b = c", "A + B = C", "A + B = C; base 12"));
});
