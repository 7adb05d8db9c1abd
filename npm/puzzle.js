// A puzzle of any family. index.d.ts says what each member does.

/** @import * as Declared from "./index.js" */
import { ask, dashed, files, SumsmithError } from "./engine.js";

/** A verb's fields, which turn into its words as a string. @param {{result: object, text: string}} reply @returns {any} */
export const answerOf = ({ result, text }) =>
  Object.defineProperty(result, "toString", { value: () => text });

/** @implements {Declared.Puzzle} */
export class Puzzle {
  /** @type {Record<string, any>} */
  #known;
  /** The fields by which a request names it. A code does not hold a word list of one's own. */
  #source;

  /** @param {Record<string, any>} known a reply of `generate` or `open` @param {object} [options] */
  constructor(known, options = {}) {
    this.#known = known;
    this.#source = { code: known.code, options };
    /** @type {string} */
    this.family = known.family;
    /** @type {string} */
    this.code = known.code;
    /** @type {string | undefined} */
    this.seed = known.seed;
  }

  /** @param {string} name @param {string} verb */
  #field(name, verb) {
    if (!(name in this.#known)) Object.assign(this.#known, ask({ ...this.#source, verb }));
    return this.#known[name];
  }

  /** @param {string} verb @param {object} options */
  #reply(verb, options) {
    return ask({ ...this.#source, verb, options: { ...this.#source.options, ...dashed(options) } });
  }

  get rules() {
    return this.#field("rules", "open");
  }

  get size() {
    return this.#field("size", "open");
  }

  get prompt() {
    return this.#field("prompt", "prompt");
  }

  get split() {
    return this.#field("split", "prompt");
  }

  get grade() {
    return this.#known.grade ?? this.rate().grade;
  }

  get solution() {
    if ("solution" in this.#known) return this.#known.solution;
    const { status, solution } = this.solve();
    if (status === "unknown" && !solution)
      throw new SumsmithError({ message: "the search ran out of time", kind: "unknown" });
    return solution;
  }

  solve(options = {}) {
    const reply = this.#reply("solve", options);
    const { result, outcome } = reply;
    result.status ??= ["solved", "none"][outcome] ?? "unknown";
    result.solution ??= (outcome === 0 && result.solutions?.[0]?.expression) || null;
    return answerOf(reply);
  }

  count(options = {}) {
    return this.ask("count", options);
  }

  /** @param {unknown} [answer] */
  explain(answer, options = {}) {
    return this.ask("explain", { answer, ...options });
  }

  /** @param {unknown} [answer] */
  hint(answer) {
    return this.explain(answer, { hint: true });
  }

  rate() {
    return this.ask("grade");
  }

  /** @param {unknown} answer */
  check(answer, { extract = false } = {}) {
    // The judge reads only the end of a long reply, and a request has a limit.
    const text = typeof answer === "string" && answer.slice(-(1 << 19));
    return ask({
      ...this.#source,
      verb: "judge",
      answer: text || answer,
      extract: extract && !!text,
    });
  }

  /** @param {string} verb */
  ask(verb, options = {}) {
    return answerOf(this.#reply(verb, options));
  }

  /** @param {string} format */
  file(format, { solution = false } = {}) {
    const { file } = ask({
      ...this.#source,
      verb: "export",
      format,
      view: solution ? "solution" : "puzzle",
    });
    return Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
  }

  svg(options = {}) {
    return new TextDecoder().decode(this.file("svg", options));
  }

  /** @param {string} path */
  save(path, options = {}) {
    if (!files) throw new Error("a browser has no files: take the bytes from `file`");
    files.writeFileSync(path, this.file(path.slice(path.lastIndexOf(".") + 1), options));
  }

  toString() {
    return this.#known.puzzle;
  }

  toJSON() {
    const { family, code, solution, grade, seed } = this;
    return { family, code, puzzle: String(this), solution, grade, seed };
  }
}
