// The installed package. It is run in the folder where that was installed, with SUMSMITH naming the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import "sumsmith/element";
import {
  alphametic,
  crossword,
  families,
  fromCode,
  judge,
  krypto,
  magic,
  SumsmithError,
  twentyFour,
} from "sumsmith";

for (const [name, family] of Object.entries(families)) {
  test(`${name} agrees with the command`, () => {
    const words = [
      name,
      "generate",
      "-n",
      "3",
      "--seed",
      "2030-03-01",
      "--split",
      "test",
      "--prompts",
    ];
    const lines = execFileSync(process.env.SUMSMITH, words, { encoding: "utf8" })
      .trim()
      .split("\n")
      .map(JSON.parse);
    const puzzles = [...family.generateMany({ count: 3, seed: "2030-03-01", split: "test" })];
    assert.deepEqual(
      puzzles.map((it) => [it.code, it.prompt, it.grade]),
      lines.map((it) => [it.code, it.prompt, it.grade]),
    );
    const [made] = puzzles;
    const opened = fromCode(made.code);
    assert.equal(family.parse(String(made)).code, made.code);
    assert(/unique|solved/.test(opened.solve().status) || opened.solution === "impossible");
    assert.deepEqual([opened.grade, opened.split], [made.grade, "test"]);
    assert(
      made.check(opened.solution).correct &&
        !made.check("no idea").correct &&
        !made.check(null).correct,
    );
    assert.equal(made.hint().steps.length, 1);
    assert.match(made.svg(), /^<svg/);
  });
}

test("a stream has no cap, and ends only when all are given", () => {
  assert.equal(
    new Set(Array.from(twentyFour.generateMany({ seed: 1 }), (it) => it.code)).size,
    1362,
  );
  assert.throws(() => [...twentyFour.generateMany({ count: 2000 })], { kind: "impossible" });
});

test("lists, rows and names in camel case", () => {
  assert.equal(
    krypto.parse([8, 6, 3], { target: 4, fractions: true, negatives: true }).count().hits,
    "8",
  );
  assert(
    magic
      .parse([
        [2, 7, 6],
        [9, ".", "."],
        [".", ".", "."],
      ])
      .check([
        [2, 7, 6],
        [9, 5, 1],
        [4, 3, 8],
      ]).correct,
  );
  assert(alphametic.parse("AB + AB = AC", { leadingZeros: true }).count().count > 0);
  assert.match(
    crossword.generate({ clues: ["otter: It swims", "stoat: It hunts"], seed: 1 }).prompt,
    /It swims/,
  );
});

test("an error has its kind and place, and a bad reply is no error", () => {
  assert.throws(
    () => alphametic.parse("AB + ) = CD"),
    (it) => it instanceof SumsmithError && it.column === 6,
  );
  const { code } = twentyFour.parse("3 3 8 8");
  for (const reply of ["", "\ud83d", "(".repeat(9_000_000)])
    assert.equal(judge(reply, code).correct, false);
});
