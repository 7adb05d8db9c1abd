// What stands beside the picture for the chosen layer: its keys, or its list of clues.

/** @import { Drawing, Layer, Place } from "../model/sheet.js" */
import { markAt, withMark } from "../model/sheet.js";
/** @import { Pen } from "../model/sheet-pen.js" */
import { button, field, h } from "../view/dom.js";
import { icon } from "../view/icons.js";

/** Where `x` is a key, `/` divides and is no part of a fraction. @type {Record<string, string>} */
const OPERATORS = { "-": "−", x: "×", "/": "÷" };
/** The keys that fit one row at their full width, and at their narrowest. */
const ROW = { least: 6, most: 10 };

/** @param {Layer} layer @param {Pen} pen @param {() => void} onmove */
export function keysFor(layer, pen, onmove) {
  const symbols = [...layer.symbols, ...layer.whole];
  if (layer.tool !== "write" && symbols.length === 1) return [];
  /** @param {string} label @param {() => unknown} act */
  const key = (label, act) =>
    button(
      label,
      () => {
        act();
        onmove();
      },
      // The drawing keeps the focus, so that the pad and a keyboard can be mixed.
      { onmousedown: (event) => event.preventDefault() },
    );
  const faces = symbols.includes("x") ? OPERATORS : {};
  const keys = symbols.map((it) => key(faces[it] ?? it, () => pen.type(it)));
  /** @param {"erase" | "on"} name @param {string} label @param {() => unknown} act */
  const pictured = (name, label, act) => {
    const element = key("", act);
    element.setAttribute("aria-label", label);
    element.append(icon(name));
    return element;
  };
  const more = [
    pictured("erase", "Erase", pen.erase),
    pictured("on", "Move on", () => pen.step(1)),
  ];
  const all = [...keys, ...more];
  const pad = h("div", { class: "marks", role: "group", "aria-label": "Keys" }, ...all);
  const rows = all.length <= ROW.least ? 1 : Math.max(2, Math.ceil(all.length / ROW.most));
  pad.style.setProperty("--columns", String(Math.ceil(all.length / rows)));
  return [pad];
}

/**
 * A line to type in for each of a layer's places.
 * @param {Layer} layer @param {Pen} pen @param {() => void} onmove
 * @param {() => Drawing} current @param {(drawing: Drawing, stroke: object) => void} draw
 */
export function linesFor(layer, pen, onmove, current, draw) {
  /** @type {HTMLInputElement[]} */
  const inputs = layer.places.map(lineFor);

  /** @param {Place} place @param {number} index */
  function lineFor({ name }, index) {
    const input = h("input", { type: "text", autocomplete: "off", enterkeyhint: "next" });
    input.oninput = () => draw(withMark(current(), layer, name, input.value), input);
    input.onfocus = () => {
      pen.moveTo(pen.layer()?.places[index]);
      onmove();
    };
    input.onkeydown = ({ key }) => {
      if (key === "Enter") inputs[index + 1]?.focus();
    };
    return input;
  }

  /** @param {Set<string>} wrong the places at fault */
  function update(wrong) {
    layer.places.forEach(({ name }, index) => {
      const text = markAt(current(), layer, name);
      if (inputs[index].value !== text) inputs[index].value = text;
      inputs[index].setAttribute("aria-invalid", String(wrong.has(name)));
    });
  }

  const rows = layer.places.map(({ label }, index) => field(label, inputs[index]));
  return { element: h("div", { class: "clue-lines" }, ...rows), update };
}
