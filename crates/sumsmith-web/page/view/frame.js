// The frame in which a board is tapped, dragged over and zoomed.

/** @import { Action } from "../model/desk.js" */
/** @import { Board, Cell } from "../types.js" */
/** @import { BoardView } from "./board.js" */
import { h } from "./dom.js";

const MOST_ZOOM = 12;

/** @param {Board} board @param {BoardView} view @param {string} help @param {(action: Action) => void} act */
export function frameOf(board, view, help, act) {
  const props = {
    class: "stage",
    tabindex: 0,
    role: "application",
    "aria-label": `Board. ${help}`,
  };
  const element = h("div", props, view.element);
  element.style.setProperty("--shape", `${board.scene.width + 4} / ${board.scene.height + 4}`);
  let zoom = 1;
  /** The cell that a drag has reached. @type {Cell | null} */
  let reached = null;

  element.addEventListener("pointerdown", (event) => {
    reached = event.isPrimary && event.button === 0 ? view.cellAt(event) : null;
    const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
    if (reached) act({ type: isAdding ? "extend" : "tap", cell: reached });
  });
  element.addEventListener("pointermove", (event) => {
    // On a zoomed board a finger scrolls.
    const isScrolling = zoom > 1 && event.pointerType === "touch";
    const cell = reached && event.buttons === 1 && !isScrolling ? view.cellAt(event) : null;
    if (!cell || cell === reached) return;
    reached = cell;
    act({ type: "extend", cell });
  });

  /** Brings the cursor into sight, and scrolls nothing else. */
  function reveal() {
    if (zoom === 1) return;
    const [cell, room] = [view.ring.getBoundingClientRect(), element.getBoundingClientRect()];
    element.scrollBy(
      Math.min(0, cell.left - room.left) + Math.max(0, cell.right - room.right),
      Math.min(0, cell.top - room.top) + Math.max(0, cell.bottom - room.bottom),
    );
  }

  /** @param {number} factor */
  function zoomBy(factor) {
    zoom = Math.min(MOST_ZOOM, zoom * factor < 1.01 ? 1 : zoom * factor);
    element.style.setProperty("--zoom", String(zoom));
    element.classList.toggle("zoomed", zoom > 1);
    reveal();
  }

  return { element, reveal, zoomBy, focus: () => element.focus({ preventScroll: true }) };
}
