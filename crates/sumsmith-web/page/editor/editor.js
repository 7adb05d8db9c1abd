// Entering a puzzle by drawing it. The family declares the layers, and the engine draws the picture.

/** @import { Drawing, Form, Layer, Open, Reading } from "../model/sheet.js" */
import { cageAt, ENTRIES, wrongIn } from "../model/sheet.js";
import { penOn } from "../model/sheet-pen.js";
/** @import { Bench } from "../model/sheet-work.js" */
import { button, h, toggle } from "../view/dom.js";
import { messageOf } from "../view/status.js";
import { canvasFor } from "./canvas.js";
import { readerOf } from "./reader.js";
import { settingsFor } from "./settings.js";
import { keysFor, linesFor } from "./tools.js";
import { verdictView } from "./verdict.js";

/** A picture larger than this, in its own units, has cells too small for a finger on a phone. */
const LARGE = 350;
const KEYS = "Arrows move, and with Shift they drag. Space marks or moves on. Backspace erases.";

/** The player's own digits, as one more layer. @param {Open} open @returns {Layer} */
function entriesLayer(open) {
  const help = "Type what you have worked out. Explain and Play go on from there.";
  return { ...open, name: ENTRIES, label: "Your answer", help, tool: "write", whole: "" };
}

/** @param {string} family @param {Form} form @param {Bench} bench @param {AbortSignal} leaving */
export function editorFor(family, form, bench, leaving) {
  /** @type {Reading | undefined} */
  let reading;
  /** The board's cells, kept while a clue is half typed so that the digits stay. @type {Open | null} */
  let open = null;
  let chosen = form.layers[0].name;
  /** What the keys or the lines beside the picture were made for. */
  let madeFor = "";
  /** @type {ReturnType<typeof linesFor> | undefined} */
  let lines;

  /** @param {Drawing} drawing @param {object} stroke */
  function draw({ sheet, entries }, stroke) {
    const ahead = sheet === bench.now().sheet ? bench.now().ahead : "sheet";
    bench.change({ sheet, entries, ahead }, stroke);
  }

  const pen = penOn(bench.now, draw);
  const canvas = canvasFor(pen, showCursor);
  const settings = settingsFor(form, bench.now, draw);
  const verdict = verdictView();
  const read = readerOf(family, take, (error) => verdict.fail(messageOf(error)), leaving);
  const help = h("p", { class: "help", id: "drawing-help" });
  const spoken = h("p", { class: "unseen", "aria-live": "polite" });
  const tool = h("div");
  const tabs = [...form.layers, entriesLayer({ places: [], symbols: "", length: 0 })].map(tabFor);
  const zoom = toggle("Zoom", false, (isOn) => {
    canvas.zoom(isOn);
    showLayer();
  });

  /** @param {{name: string, label: string, tool: string}} layer */
  function tabFor({ name, label, tool: kind }) {
    const choose = () => {
      chosen = name;
      showLayer();
      if (kind !== "lines") canvas.element.focus({ preventScroll: true });
    };
    return { name, element: button(label, choose, { "aria-pressed": String(name === chosen) }) };
  }

  /** @param {Reading} next */
  function take(next) {
    const isSameGrid = next.scene.width === reading?.scene.width;
    [reading, open] = [next, next.open ?? (isSameGrid ? open : null)];
    verdict.show(next);
    const isSmall = Math.max(next.scene.width, next.scene.height) <= LARGE;
    zoom.hidden = isSmall && zoom.getAttribute("aria-pressed") !== "true";
    showLayer();
  }

  function showLayer() {
    if (!reading) return;
    const layers = open ? [...reading.layers, entriesLayer(open)] : reading.layers;
    const layer = layers.find(({ name }) => name === chosen) ?? layers[0];
    for (const { name, element } of tabs) {
      element.setAttribute("aria-pressed", String(name === layer.name));
      element.hidden = layers.every((it) => it.name !== name);
    }
    pen.use(layer);
    help.textContent = layer.help;
    canvas.draw(reading, layer);
    showTool(layer);
    showCursor();
  }

  /** Makes the keys or the lines anew only if they differ, to keep the focus. @param {Layer} layer */
  function showTool(layer) {
    const isLines = layer.tool === "lines";
    const parts = isLines ? layer.places.map(({ name, label }) => name + label) : layer.symbols;
    if (madeFor === `${layer.name} ${parts}`) return;
    madeFor = `${layer.name} ${parts}`;
    lines = isLines ? linesFor(layer, pen, showCursor, bench.now, draw) : undefined;
    tool.replaceChildren(...(lines ? [lines.element] : keysFor(layer, pen, showCursor)));
  }

  function showCursor() {
    const [layer, cursor, { sheet, entries }] = [pen.layer(), pen.cursor(), bench.now()];
    const cage = layer?.tool === "cages" && cursor ? cageAt(sheet, cursor.name) : undefined;
    const caged = layer?.places.filter(({ name }) => cage?.cells.includes(name)) ?? [];
    canvas.write(open?.places ?? [], entries, caged);
    if (reading) lines?.update(new Set(wrongIn(reading).flatMap(({ cells }) => cells)));
    const mark = layer?.tool === "paint" && pen.mark() ? "marked" : pen.mark() || "empty";
    const others = cage ? `, in a cage of ${cage.cells.join(" ")}` : "";
    const words = cursor && !lines ? `${cursor.label}: ${mark}${others}` : "";
    if (spoken.textContent !== words) spoken.textContent = words;
  }

  const group = { class: "layers", role: "group", "aria-label": "What to draw" };
  const keys = h("small", { class: "key-help", id: "drawing-keys" }, KEYS);
  const guide = h("div", { class: "guide" }, help, zoom);
  const side = h("div", { class: "beside" }, tool, verdict.element, settings.fields);
  const element = h(
    "div",
    { class: "drawing" },
    h("div", null, h("div", group, ...tabs.map((it) => it.element)), guide),
    h("div", { class: "easel" }, canvas.element, spoken, keys),
    side,
  );

  return {
    element,
    side,
    sides: settings.sides,
    /** Shows the bench's drawing, and resolves once its picture is there. */
    update() {
      settings.update();
      showCursor();
      return read(bench.now().sheet);
    },
  };
}
