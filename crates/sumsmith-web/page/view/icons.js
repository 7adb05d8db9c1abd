// Line drawings, 24 units square, that take the colour of the text.

import { button, h, svg } from "./dom.js";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  pencil: "m4 20 1.2-5L16 4.2 19.8 8 9 18.8zM13.5 6.7l3.8 3.8",
  hint: "M9.5 21h5M9 17.5c0-3-3-3.8-3-8.5a6 6 0 0 1 12 0c0 4.7-3 5.5-3 8.5z",
  tick: "m4.5 12.5 5 5 10-11",
  more: "M4 7h16M4 12h16M4 17h16",
  erase: "M8 5h13v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6",
  back: "m14.5 5-7 7 7 7",
  on: "m9.5 5 7 7-7 7",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .5 2 1 2.5 2 3 0-4 0-7 1.5-10z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", props, svg("path", { d: PATHS[name] }));
}

/** A button with a drawing over its label. @param {keyof typeof PATHS} name @param {string} label @param {() => unknown} onclick */
export function tool(name, label, onclick) {
  const element = button("", onclick, { class: "tool" });
  element.append(icon(name), h("span", null, label));
  return element;
}
