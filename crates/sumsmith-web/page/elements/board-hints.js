// Hints in stages, and the search for mistakes.

/** @import { Action } from "../model/desk.js" */
/** @import { Grid } from "../model/grid.js" */
/** @import { Entries, Step } from "../types.js" */
/** @import { Status } from "../view/status.js" */
/** @import { Seat } from "./puzzle.js" */
import { counted, sentence } from "../model/words.js";
import { button, h } from "../view/dom.js";

/**
 * @typedef {object} Helped what a hint works on
 * @property {() => Entries} entries
 * @property {(action: Action) => void} act
 * @property {(lit: Record<string, string[]>) => void} light
 * @property {() => void} count
 */

/** @param {Seat} seat @param {Grid} grid @param {Status} status @param {Helped} game */
export function hintsOf(seat, grid, status, game) {
  /** How many presses have been answered since the grid last changed. */
  let given = 0;

  /** @param {string} verb @param {object} options @param {AbortSignal} cancel */
  const put = (verb, options, cancel) =>
    seat.put(verb, { options, entries: grid.answerIn(game.entries()) }, cancel);

  /** Where to look, and then what for. Gives false for a step that has no such stages. @param {AbortSignal} cancel */
  async function nudge(cancel) {
    /** @type {{stages?: string[], steps: Step[]}} */
    const { stages = [], steps } = (await put("explain", { nudge: true }, cancel)).result;
    if (stages.length < 2) return false;
    game.light({ context: steps[0].context });
    const more = h(
      "small",
      null,
      given === 0 ? "Press Hint again for the technique." : "Once more for the step.",
    );
    status.show(h("p", { class: "hint" }, stages.slice(0, given + 1).join(" "), " ", more));
    return true;
  }

  /** The steps up to the next thing to write, one more at each press. @param {AbortSignal} cancel */
  async function step(cancel) {
    const reply = await put("explain", { stage: given - 1 }, cancel);
    /** @type {Step[]} */
    const steps = reply.result.steps;
    const last = steps.at(-1);
    if (!last) return status.say("There is nothing left to deduce.");
    const placed = last.places.map((mark) => mark.cell);
    const hinted = placed.length > 0 ? placed : last.cells;
    game.act({ type: "point", names: [...hinted, ...last.cells] });
    const context = [...last.cells, ...last.context];
    game.light(last.technique === "mistake" ? { wrong: last.cells } : { context, hinted });
    const hasMore = placed.length === 0 && reply.result.more > 0;
    const follow = button("Write it in", () => game.act({ type: "follow", steps }), {
      class: "small",
    });
    const next =
      placed.length > 0 ? follow : hasMore && h("small", null, "Press Hint for the next step.");
    status.show(...steps.map((it) => h("p", { class: "hint" }, it.text, " ", it === last && next)));
    const newest = /** @type {HTMLElement} */ (status.element.lastElementChild);
    status.element.scrollTop = newest.offsetTop;
    if (hasMore) given++;
  }

  const hint = () =>
    status.run(async (cancel) => {
      const isFirst = given === 0;
      if (given < 2 && (await nudge(cancel))) given++;
      else {
        given = Math.max(given, 2);
        await step(cancel);
      }
      if (isFirst) game.count();
    });

  /** Without one solution to compare with, a mistake is a broken rule or a dead end. @param {AbortSignal} cancel */
  async function faultOf(cancel) {
    const { faults, reason } = (await put("check", {}, cancel)).result;
    /** @type {string[]} */
    const cells = faults.flatMap((/** @type {{cells: string[]}} */ fault) => fault.cells);
    if (faults.length > 0) return { cells, text: sentence(reason) };
    const { outcome, result, text } = await put("explain", { hint: true }, cancel);
    /** @type {Step | undefined} */
    const first = result.steps[0];
    return outcome === 1 || first?.technique === "mistake" ? (first ?? { cells, text }) : null;
  }

  /** @param {Entries} solution */
  function differences(solution) {
    const entries = game.entries();
    const cells = grid.needed.filter((name) => entries[name] && entries[name] !== solution[name]);
    return cells.length > 0
      ? { cells, text: `${counted(cells.length, "mistake")}, marked with a dashed border.` }
      : null;
  }

  const mistakes = () =>
    status.run(async (cancel) => {
      const { solution } = grid.board;
      const fault = solution ? differences(solution) : await faultOf(cancel);
      game.light({ wrong: fault?.cells ?? [] });
      status.say(fault?.text ?? "No mistakes so far.", fault ? "bad" : "good");
    });

  function reset() {
    given = 0;
  }

  return { hint, mistakes, reset };
}
