// What the package's types must allow and refuse.

import "sumsmith/element";
import { kakuro, sudoku } from "sumsmith";

const puzzle = kakuro.generate({ size: "10x14", grade: "hard", seed: 7 });
export const correct: boolean = puzzle.check(puzzle.solve().solution).correct;
export const codes: string[] = Array.from(sudoku.generateMany({ count: 2 }), (it) => it.code);
document
  .querySelector("sumsmith-puzzle")
  ?.addEventListener("solved", ({ detail }) => detail.code.length);
// @ts-expect-error
kakuro.generate({ grade: "fiendish" });
// @ts-expect-error
kakuro.generate({ sise: "5x5" });
