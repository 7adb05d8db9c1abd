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

/** The whole of a cell, of which its area is the part to write in. @param {Board} board @param {Cell} cell */
function outline({ margin: [left, top, right, bottom] }, { area: [x, y, width, height] }) {
  return [x - left, y - top, width + left + right, height + top + bottom];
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
  const clues = [...element.querySelectorAll("text")];
  const cells = [...board.cells, ...board.givens].map((cell) => {
    const [x, y, width, height] = outline(board, cell);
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
  // The lights go under the clues, which they would dim.
  element.append(svg("g", { class: "writing" }, ...clues), ring);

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
      const [[x, y], [, , width]] = [centre(cell), cell.area];
      const digits = Math.max(entry?.length ?? 1, Math.min(board.length, 2));
      const size = Math.min(
        outline(board, cell)[3] * 0.62,
        (width * (digits > 2 ? 1.3 : 0.95)) / digits,
      );
      const texts = entry ? [label(entry, x, y, size, "entry")] : pencilled(board, cell, pencil);
      writing.replaceChildren(...texts);
    }
    ring.setAttribute("visibility", cursor ? "visible" : "hidden");
    for (const [index, name] of ["x", "y", "width", "height"].entries()) {
      ring.setAttribute(name, String(cursor ? outline(board, cursor)[index] : 0));
    }
  }

  /** The cell at a point of the screen, or the nearest if it is close. @param {{clientX: number, clientY: number}} point */
  function cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      element.getScreenCTM()?.inverse(),
    );
    /** @param {Cell} cell */
    const distance = (cell) => {
      const [left, top, width, height] = outline(board, cell);
      return Math.max(Math.abs((x - left) / width - 0.5), Math.abs((y - top) / height - 0.5));
    };
    const { cell } = cells.reduce((a, b) => (distance(b.cell) < distance(a.cell) ? b : a));
    return distance(cell) < 0.6 ? cell : null;
  }

  return { element, ring, update, cellAt };
}

/** @typedef {ReturnType<typeof boardView>} BoardView */
