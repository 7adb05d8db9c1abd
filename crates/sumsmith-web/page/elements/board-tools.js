// The row of tools under a board.

/** @import { Action, Desk } from "../model/desk.js" */
/** @import { Grid } from "../model/grid.js" */
import { isMarking } from "../model/desk.js";
import { button, h, toggle } from "../view/dom.js";
import { tool } from "../view/icons.js";
import { menu } from "../view/menu.js";

/**
 * @typedef {object} Handlers
 * @property {(action: Action) => void} act
 * @property {() => void} hint
 * @property {() => void} mistakes
 * @property {() => void} rules
 * @property {() => void} clues
 * @property {(factor: number) => void} zoomBy
 * @property {(isOn: boolean) => void} aid
 */

const ZOOM = 1.4;

/** @param {Grid} grid @param {boolean} hasAid @param {Handlers} on @param {AbortSignal} signal */
export function boardTools(grid, hasAid, on, signal) {
  const undo = tool("undo", "Undo", () => on.act({ type: "undo" }));
  const redo = tool("redo", "Redo", () => on.act({ type: "redo" }));
  const pencil = tool("pencil", "Pencil", () => on.act({ type: "pencil" }));
  const { groups, has_entries } = grid.board;
  const more = [
    button("How to play", on.rules),
    has_entries && button("All the clues", on.clues, { class: "when-narrow" }),
    grid.hasCandidates && button("Fill in candidates", () => on.act({ type: "candidates" })),
    button("Clear pencil marks", () => on.act({ type: "clear marks" })),
    groups.some((group) => group.options.length > 0) && toggle("Combinations", hasAid, on.aid),
    button("Zoom in", () => on.zoomBy(ZOOM), { "data-stays": true }),
    button("Zoom out", () => on.zoomBy(1 / ZOOM), { "data-stays": true }),
    button("Start again", () => on.act({ type: "restart" })),
  ];
  const tools = [
    undo,
    redo,
    pencil,
    tool("hint", "Hint", on.hint),
    tool("tick", "Check", on.mistakes),
  ];

  /** @param {Desk} desk */
  function update(desk) {
    undo.setAttribute("aria-disabled", String(desk.game.past.length === 0));
    redo.setAttribute("aria-disabled", String(desk.game.future.length === 0));
    pencil.setAttribute("aria-pressed", String(isMarking(desk)));
  }

  return { element: h("div", { class: "tools" }, ...tools, menu(more, signal)), update };
}
