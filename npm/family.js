// The functions of one family, and those that need none.

/** @import { Family } from "./index.js" */
import { ask, dashed, linesOf, SumsmithError } from "./engine.js";
import { answerOf, Puzzle } from "./puzzle.js";

export { ask, Puzzle, SumsmithError };

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} code */
export const fromCode = (code) => new Puzzle(ask({ verb: "open", code: code.trim() }));

/** @param {string | null} reply @param {string} code */
export const judge = (reply, code, { extract = true } = {}) =>
  new Puzzle({ code }).check(reply, { extract });

/** @param {string} family @param {string[]} listed the options whose list has an item on each line @returns {Family<any, any>} */
export function familyOf(family, listed) {
  /** @param {object} given */
  function optionsOf(given) {
    const options = dashed(given);
    for (const name of listed.filter((it) => Array.isArray(options[it])))
      options[name] = options[name].join("\n");
    return options;
  }

  /** @param {Record<string, any>} given */
  function* generateMany({ count = Infinity, seed = freshSeed(), split, ...options } = {}) {
    const lines = linesOf({
      verb: "generate",
      family,
      seed: String(seed),
      split,
      options: optionsOf(options),
    });
    let given = 0;
    try {
      for (; given < count; given++) yield new Puzzle(lines.next().value);
    } catch (error) {
      const hasRunOut = error instanceof SumsmithError && error.kind === "impossible";
      if (!(hasRunOut && given > 0 && count === Infinity)) throw error;
    } finally {
      lines.return(undefined);
    }
  }

  return {
    generate: (options) => [...generateMany({ ...options, count: 1 })][0],
    generateMany,
    parse(text, given = {}) {
      const options = optionsOf(given);
      const puzzle = Array.isArray(text)
        ? text.map((it) => [it].flat().join(" ")).join(Array.isArray(text[0]) ? "\n" : " ")
        : String(text);
      const lists = Object.fromEntries(
        Object.entries(options).filter(([name]) => listed.includes(name)),
      );
      return new Puzzle(ask({ verb: "open", family, puzzle, options }), lists);
    },
    ask: (verb, options = {}) => answerOf(ask({ verb, family, options: optionsOf(options) })),
  };
}
