// A board's picture, with what is written in its cells and which of them are lit.

/** @import { Board, Cell, Entries, Marks } from "../types.js" */
import { centre } from "../model/selection.js";
import { svg } from "./dom.js";
import { label, sceneView } from "./scene.js";

/** @typedef {{entries: Entries, marks?: Marks, lit?: Record<string, string[]>}} Shown */

/** With no more values than this, each mark has a place of its own in a cell. */
const MOST_PLACES = 16;

/** @param {Board} board @param {Cell} cell @param {string[]} marks */
function pencilled({ values }, { area: [x, y, width, height] }, marks) {
  const hasPlaces = values.length <= MOST_PLACES && marks.every((it) => values.includes(it));
  const slots = hasPlaces ? values : marks;
  const across = Math.max(3, Math.ceil(Math.sqrt(slots.length)));
  const down = Math.max(3, Math.ceil(slots.length / across));
  return marks.map((mark) => {
    const slot = slots.indexOf(mark);
    const left = x + (((slot % across) + 0.6) * width) / (across + 0.2);
    const top = y + ((Math.floor(slot / across) + 0.6) * height) / (down + 0.2);
    const size = Math.min(height / (down + 0.3), (width * 1.3) / across / mark.length);
    return label(mark, left, top, size, "mark");
  });
}

/** The board without the lists around a grid of entries, for a page that sets those as text. @param {Board} board @returns {Board} */
export function gridAlone(board) {
  if (!board.has_entries) return board;
  const areas = [...board.cells, ...board.givens].map((cell) => cell.area);
  const [width, height] = [0, 1].map((axis) =>
    Math.max(...areas.map((it) => it[axis] + it[axis + 2])),
  );
  const isInside = (/** @type {any} */ it) =>
    it.shape !== "text" || (it.x < width && it.y < height);
  return { ...board, scene: { width, height, items: board.scene.items.filter(isInside) } };
}

/** @param {Board} board @param {string} description */
export function boardView(board, description) {
  const element = sceneView(board.scene, description, 1.9);
  const cells = [...board.cells, ...board.givens].map((cell) => {
    const [x, y, width, height] = cell.area;
    const box = svg("rect", {
      x,
      y,
      width,
      height,
      [cell.given ? "data-given" : "data-cell"]: cell.name,
    });
    const writing = svg("g", { class: "writing" });
    // A finished grid lights up in a wave from its corner.
    box.style.animationDelay = `${(0.6 * (x + y)) / (board.scene.width + board.scene.height)}s`;
    element.append(box, writing);
    return { cell, box, writing, drawn: "" };
  });
  const ring = svg("rect", { class: "cursor", rx: 1.5, visibility: "hidden" });
  element.append(ring);

  /** @param {Shown} shown @param {Cell} [cursor] */
  function update({ entries, marks = {}, lit = {} }, cursor) {
    const lights = Object.entries(lit).map(([kind, names]) => ({ kind, names: new Set(names) }));
    for (const view of cells) {
      const { cell, box, writing } = view;
      const kinds = lights.filter((it) => it.names.has(cell.name)).map((it) => it.kind);
      box.setAttribute("class", ["cell", ...kinds].join(" "));
      const [entry, pencil] = [entries[cell.name], marks[cell.name] ?? []];
      const content = `${entry}|${pencil}`;
      if (cell.given || view.drawn === content) continue;
      view.drawn = content;
      const [[x, y], [, , width, height]] = [centre(cell), cell.area];
      const size = Math.min(height * 0.68, (width * 1.35) / (entry?.length ?? 1));
      const texts = entry ? [label(entry, x, y, size, "entry")] : pencilled(board, cell, pencil);
      writing.replaceChildren(...texts);
    }
    ring.setAttribute("visibility", cursor ? "visible" : "hidden");
    for (const [index, name] of ["x", "y", "width", "height"].entries()) {
      ring.setAttribute(name, String(cursor?.area[index] ?? 0));
    }
  }

  /** The cell at a point of the screen, or the nearest if it is close. @param {{clientX: number, clientY: number}} point */
  function cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      element.getScreenCTM()?.inverse(),
    );
    /** @param {Cell} cell */
    const distance = (cell) => {
      const [cx, cy] = centre(cell);
      return Math.max(Math.abs(x - cx) / cell.area[2], Math.abs(y - cy) / cell.area[3]);
    };
    const { cell } = cells.reduce((a, b) => (distance(b.cell) < distance(a.cell) ? b : a));
    return distance(cell) < 0.7 ? cell : null;
  }

  return { element, ring, update, cellAt };
}

/** @typedef {ReturnType<typeof boardView>} BoardView */
