// Entering a Kakuro by drawing its grid, and then typing its clues.

import { button, field, h, toggle } from "../view/dom.js";

const MAX_SIDE = 30;

/** @param {(text: string) => void} onchange is given the text form */
export function kakuroEditor(onchange) {
  const size = { columns: 5, rows: 5 };
  /** The black cells inside the border. @type {Set<string>} */
  const black = new Set();
  /** @type {Map<string, string>} */
  const clues = new Map();
  let isShaping = true;
  const grid = h("div", { class: "editor" });

  /** @param {number} row @param {number} column */
  const nameOf = (row, column) => `r${row + 1}c${column + 1}`;
  /** @param {number} row @param {number} column */
  const isWhite = (row, column) =>
    row > 0 &&
    column > 0 &&
    row <= size.rows &&
    column <= size.columns &&
    !black.has(nameOf(row, column));
  /** The clues that a black cell needs. @param {number} row @param {number} column */
  const runsOf = (row, column) => [
    isWhite(row + 1, column) ? `${nameOf(row, column)} down` : "",
    isWhite(row, column + 1) ? `${nameOf(row, column)} across` : "",
  ];
  /** @template T @param {(row: number, column: number) => T} make */
  const table = (make) =>
    Array.from({ length: size.rows + 1 }, (_, row) =>
      Array.from({ length: size.columns + 1 }, (_, column) => make(row, column)),
    );

  function report() {
    const rows = table((row, column) => {
      const sums = runsOf(row, column).map((run) => clues.get(run) ?? "");
      return isWhite(row, column) ? "." : sums.some(Boolean) ? sums.join("\\") : "X";
    });
    onchange(rows.map((row) => row.join(" ")).join("\n"));
  }

  /** @param {string} run */
  function clueInput(run) {
    const input = h("input", { inputmode: "numeric", maxlength: 3, "aria-label": run });
    input.className = run.split(" ")[1];
    input.value = clues.get(run) ?? "";
    input.oninput = () => {
      clues.set(run, input.value.trim());
      report();
    };
    return input;
  }

  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const name = nameOf(row, column);
    if (isShaping && row > 0 && column > 0) {
      const element = toggle("", black.has(name), (isBlack) => {
        black[isBlack ? "add" : "delete"](name);
        report();
      });
      element.ariaLabel = `${name} is black`;
      return element;
    }
    const inputs = isShaping || isWhite(row, column) ? [] : runsOf(row, column).filter(Boolean);
    return h("div", { class: isWhite(row, column) ? "" : "black" }, ...inputs.map(clueInput));
  }

  function draw() {
    grid.style.setProperty("--columns", String(size.columns + 1));
    grid.replaceChildren(...table(cell).flat());
  }

  /** @param {string} label @param {"columns" | "rows"} side */
  function sideField(label, side) {
    const input = h("input", { type: "number", min: 2, max: MAX_SIDE, value: size[side] });
    input.oninput = () => {
      size[side] = Math.max(2, Math.min(MAX_SIDE, Math.round(input.valueAsNumber) || 2));
      draw();
      report();
    };
    return field(label, input);
  }

  const mode = button("Now the clues", () => {
    isShaping = !isShaping;
    mode.textContent = isShaping ? "Now the clues" : "Change the shape";
    draw();
  });
  draw();
  return h(
    "details",
    null,
    h("summary", null, "Draw the grid"),
    h("p", null, "Tap the cells that are black. Then type each sum beside its run."),
    h("div", { class: "row" }, sideField("Width", "columns"), sideField("Height", "rows"), mode),
    grid,
  );
}
