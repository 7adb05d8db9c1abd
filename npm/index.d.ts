export type Grade = "easy" | "medium" | "hard" | "expert" | "beyond";
export type Split = "train" | "test";
/** Options of the command's verb of the same name, with `leadingZeros` for `--leading-zeros`. */
export type Options = Record<string, unknown>;

/** The fields of the command's JSON. As a string it is the command's words. */
export interface Answer {
  // biome-ignore lint/suspicious/noExplicitAny: each verb and family has fields of its own
  [field: string]: any;
  toString(): string;
}

export interface Solved extends Answer {
  /** It is `solved` where uniqueness is no question. */
  status: "unique" | "multiple" | "solved" | "none" | "unknown";
  solution: Solution | null;
}

/** Text, or for an alphametic each letter's digit. `check` takes either. */
export type Solution = string | Record<string, number>;

export interface Step {
  text: string;
  technique: string;
  cells: string[];
  places: { cell: string; value: string }[];
}

export interface Verdict {
  correct: boolean;
  reason: string;
  /** What was taken for the answer. */
  answer: string;
}

/** A puzzle, from a family's `generate` or `parse`, or from `fromCode`. As a string it is its text. */
export class Puzzle {
  private constructor();
  readonly family: string;
  /** A short text that spells it, and that every later release opens. */
  readonly code: string;
  /** The seed of the batch that it came from, if it was generated. */
  readonly seed: string | undefined;
  readonly rules: string;
  readonly size: string;
  readonly grade: Grade;
  readonly solution: Solution | null;
  /** It as a question that stands alone: the rules, the puzzle, and the form of the answer. */
  readonly prompt: string;
  readonly split: Split;
  /** Its solution, and whether that is the only one. */
  solve(options?: Options): Solved;
  /** How many solutions it has, as a string of digits. */
  count(options?: Options): Answer & { count: string };
  /** The steps that a person would take, from the start or from a partial answer. */
  explain(answer?: unknown, options?: Options): Answer & { steps: Step[] };
  /** Only the next step. */
  hint(answer?: unknown): Answer & { steps: Step[] };
  rate(): Answer & { grade: Grade; score: number };
  /** Judges text, rows or an object by the rules. `extract` finds the answer in free text. */
  check(answer: unknown, options?: { extract?: boolean }): Verdict;
  /** The answer of any other verb of the command that takes a puzzle. */
  ask(verb: string, options?: Options): Answer;
  /** The bytes of a `pdf`, `png` or `svg`, or of a crossword's `puz` or `ipuz`. */
  file(format: string, options?: { solution?: boolean }): Uint8Array;
  svg(options?: { solution?: boolean }): string;
  /** Writes one of those, by its extension. Only in Node.js. */
  save(path: string, options?: { solution?: boolean }): void;
  toJSON(): {
    family: string;
    code: string;
    puzzle: string;
    solution: Solution | null;
    grade: Grade;
  };
}

export interface Batch {
  /** Any number or text fixes the puzzles. Without one, they are new each time. */
  seed?: number | bigint | string;
  /** Give only the puzzles of this set. No puzzle is in both. */
  split?: Split;
}

export interface Family<Making = Options, Rules = Options> {
  /** A new puzzle. */
  generate(options?: Making & Batch): Puzzle;
  /** Different puzzles, one at a time: `count` of them, or all that there are. */
  generateMany(options?: Making & Batch & { count?: number }): Generator<Puzzle, void>;
  /** A puzzle from its text or its code, or from a list of its numbers or rows. */
  parse(text: string | number | unknown[], options?: Rules): Puzzle;
  /** The answer of a verb that takes no puzzle. */
  ask(verb: string, options?: Options): Answer;
}

export class SumsmithError extends Error {
  /** `impossible` is proved, and `unknown` means that the search ended without an answer. */
  kind: "bad_input" | "impossible" | "unknown";
  line?: number;
  column?: number;
}

/** The puzzle that a code spells, of any family. */
export function fromCode(code: string): Puzzle;
/** The verdict on a reply to the puzzle of a code. An empty, unreadable or hedged one is wrong. */
export function judge(reply: string | null, code: string, options?: { extract?: boolean }): Verdict;
/** Any request of the JSON interface, worksheets included. */
export function ask(request: Options): Answer;
/** Each family, by the name that the command and a code give it. */
export const families: Record<string, Family>;
