// An explanation, a step at a time, beside the puzzle as it fills.

/** @import { Opened, Step } from "../types.js" */
import { boardView } from "./board.js";
import { button, h } from "./dom.js";
import { handView } from "./hand.js";
import { sceneView } from "./scene.js";

/** @param {Opened} opened @param {Step[]} steps @param {string | null} notation */
export function stepper({ board, hand, scene, puzzle }, steps, notation) {
  const view = board && boardView(board, "The puzzle, as far as this step");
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
    const entries = Object.fromEntries(marks.map((mark) => [mark.cell, mark.value]));
    view?.update({ entries, lit: { context: step?.context ?? [], hinted: step?.cells ?? [] } });
  }

  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) =>
    go(at + Number(key === "ArrowRight") - Number(key === "ArrowLeft"));
  const buttons = [
    button("First", () => go(0)),
    button("Back", () => go(at - 1)),
    button("Next", () => go(at + 1), { class: "primary" }),
    button("Last", () => go(steps.length)),
  ];
  go(0);
  const picture = view?.element ?? (hand ? handView(hand) : sceneView(scene, puzzle));
  const side = [h("div", { class: "row" }, ...buttons), count, text, h("small", null, notation)];
  const frame = h("div", { class: "frame" }, picture);
  return h("section", { class: "game", onkeydown }, frame, h("div", { class: "side" }, ...side));
}
