// The size of a sheet, and the fields that its family declares.

/** @import { Drawing, Field, Form } from "../model/sheet.js" */
import { withField, withParts } from "../model/sheet.js";
import { capitalised } from "../model/words.js";
import { field, h, select } from "../view/dom.js";

/** A box grows with its text, within reason. @param {string} text */
const rowsFor = (text) => Math.min(8, text.split("\n").length + 1);

/** @param {Field} declared */
function controlFor({ kind }) {
  if (kind.type === "lines") return h("textarea", { spellcheck: "false" });
  if (kind.type === "line") return h("input", { type: "text", autocapitalize: "off" });
  const pairs = (kind.values ?? []).map((value) => [value, capitalised(value)]);
  return select(pairs, "");
}

/**
 * @param {Form} form @param {() => Drawing} current
 * @param {(drawing: Drawing, stroke: object) => void} draw
 */
export function settingsFor(form, current, draw) {
  /** @param {string} label @param {("width" | "height")[]} sides */
  function sideMenu(label, sides) {
    const pairs = form.sides.map((side) => [String(side), String(side)]);
    const menu = select(pairs, "", (value) => {
      const size = Object.fromEntries(sides.map((side) => [side, Number(value)]));
      draw(withParts(current(), size), {});
    });
    return { element: field(label, menu), control: menu, value: () => current().sheet[sides[0]] };
  }

  /** @param {Field} declared */
  function setting(declared) {
    const { name, label, help, kind } = declared;
    const control = controlFor(declared);
    control.addEventListener("input", () =>
      draw(withField(current(), name, control.value), kind.values ? {} : control),
    );
    const parts = [field(label, control), help !== "" && h("small", null, help)];
    const value = () => current().sheet.fields[name] ?? kind.values?.[0] ?? "";
    return { element: h("div", { "data-kind": kind.type }, ...parts), control, value };
  }

  const sides = form.is_square
    ? [sideMenu("Size", ["width", "height"])]
    : [sideMenu("Width", ["width"]), sideMenu("Height", ["height"])];
  const fields = form.fields.map(setting);

  return {
    sides: sides.map((it) => it.element),
    fields: h("div", { class: "settings" }, ...fields.map((it) => it.element)),
    update() {
      for (const { control, value } of [...sides, ...fields]) {
        if (control.value !== String(value())) control.value = String(value());
        if (control instanceof HTMLTextAreaElement) control.rows = rowsFor(control.value);
      }
    },
  };
}
