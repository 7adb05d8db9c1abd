// An explanation, a step at a time, beside the puzzle as it fills.

/** @import { Entries, Opened, Step } from "../types.js" */
import { boardView, gridAlone } from "./board.js";
import { button, h } from "./dom.js";
import { handView } from "./hand.js";
import { sceneView } from "./scene.js";

/**
 * @param {Opened} opened @param {Step[]} steps @param {string | null} notation
 * @param {Entries} [written] what the player had before the first step
 */
export function stepper({ board, hand, scene, puzzle }, steps, notation, written = {}) {
  // On a phone, lists of clues would leave the grid too small to read. A step quotes its own.
  const shown = board && matchMedia("(max-width: 50rem)").matches ? gridAlone(board) : board;
  const view = shown && boardView(shown, "The puzzle, as far as this step");
  const count = h("strong");
  const text = h("p", { class: "step", "aria-live": "polite" });
  let at = 0;

  /** @param {number} index */
  function go(index) {
    at = Math.max(0, Math.min(steps.length - 1, index));
    const step = steps[at];
    count.textContent = step ? `Step ${at + 1} of ${steps.length}` : "";
    text.textContent = step?.text ?? "No step can be deduced.";
    if (!board) return;
    const marks = steps.slice(0, at + 1).flatMap((it) => [...it.places, ...(it.working ?? [])]);
    const entries = { ...written, ...Object.fromEntries(marks.map((it) => [it.cell, it.value])) };
    const light = step?.technique === "mistake" ? "wrong" : "hinted";
    view?.update({ entries, lit: { context: step?.context ?? [], [light]: step?.cells ?? [] } });
  }

  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) =>
    go(at + Number(key === "ArrowRight") - Number(key === "ArrowLeft"));
  const buttons = [
    button("First", () => go(0)),
    button("Back", () => go(at - 1)),
    button("Next", () => go(at + 1), { class: "primary", "data-first": true }),
    button("Last", () => go(steps.length)),
  ];
  go(0);
  const picture = view?.element ?? (hand ? handView(hand) : sceneView(scene, puzzle));
  const side = [h("div", { class: "row" }, ...buttons), count, text, h("small", null, notation)];
  const frame = h("div", { class: "frame" }, picture);
  return h("div", { class: "stepper", onkeydown }, frame, h("div", null, ...side));
}
