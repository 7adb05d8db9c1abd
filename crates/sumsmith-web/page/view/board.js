// A board's picture, with what is written in its cells and which of them are lit.

/** @import { Board, Cell, Entries, Mark } from "../types.js" */
import { svg } from "./dom.js";
import { label, sceneView } from "./scene.js";

/** @typedef {{entries: Entries, marks?: Record<string, string[]>, lit?: Record<string, string[]>}} Shown */

/** @param {Cell} cell */
export function centre({ area: [x, y, width, height] }) {
  return [x + width / 2, y + height / 2];
}

/** @param {Board} board @param {Cell} cell @param {string[]} marks */
function pencilled(board, { area: [x, y, width, height] }, marks) {
  const slots = board.length === 1 && board.symbols.length <= 16 ? board.symbols : marks;
  const across = Math.max(3, Math.ceil(Math.sqrt(slots.length)));
  const down = Math.max(3, Math.ceil(slots.length / across));
  return marks.map((mark) => {
    const slot = slots.indexOf(mark);
    const left = x + (((slot % across) + 0.6) * width) / (across + 0.2);
    const top = y + ((Math.floor(slot / across) + 0.6) * height) / (down + 0.2);
    return label(mark, left, top, height / (down + 0.3), "mark");
  });
}

/** @param {Board} board @param {string} description @param {(cell: Cell) => void} [ontap] */
export function boardView(board, description, ontap) {
  const element = sceneView(board.scene, description, 1.9);
  const cells = board.cells.map((cell) => {
    const [x, y, width, height] = cell.area;
    const box = svg("rect", { x, y, width, height, "data-cell": cell.name });
    const writing = svg("g", { class: "writing" });
    if (ontap) box.addEventListener("click", () => ontap(cell));
    element.append(box, writing);
    return { cell, box, writing, drawn: "" };
  });

  /** @param {Shown} shown @param {Cell} [cursor] */
  function update({ entries, marks = {}, lit = {} }, cursor) {
    for (const view of cells) {
      const { cell, box, writing } = view;
      const lights = Object.keys(lit).filter((kind) => lit[kind].includes(cell.name));
      const kinds = ["cell", cell === cursor && "cursor", ...lights];
      box.setAttribute("class", kinds.filter(Boolean).join(" "));
      const [entry, pencil] = [entries[cell.name], marks[cell.name] ?? []];
      const content = `${entry}|${pencil}`;
      if (view.drawn === content) continue;
      view.drawn = content;
      const [[x, y], [, , width, height]] = [centre(cell), cell.area];
      const size = Math.min(height * 0.68, (width * 1.35) / (entry?.length ?? 1));
      const texts = entry ? [label(entry, x, y, size, "entry")] : pencilled(board, cell, pencil);
      writing.replaceChildren(...texts);
    }
  }

  /** Scrolls a cell into sight. @param {Cell} cell */
  function reveal(cell) {
    cells[board.cells.indexOf(cell)].box.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  return { element, update, reveal };
}

/** The nearest cell in a direction. @param {Board} board @param {Cell} from @param {number[]} direction */
export function neighbour(board, from, [dx, dy]) {
  const [x, y] = centre(from);
  let [best, least] = [from, Infinity];
  for (const cell of board.cells) {
    const [cx, cy] = centre(cell);
    const ahead = (cx - x) * dx + (cy - y) * dy;
    const cost = ahead + 50 * Math.abs((cx - x) * dy + (cy - y) * dx);
    if (ahead > 1 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}
