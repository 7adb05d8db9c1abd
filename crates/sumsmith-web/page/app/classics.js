// A family's well-known puzzles, each with numbers that the player may change.

/** @import { Classic, Family } from "../types.js" */
import { ask } from "../engine.js";
import { field, form, h } from "../view/dom.js";
import { statusLine } from "../view/status.js";

/** @param {Family} family @param {Classic} classic @param {AbortSignal} signal */
function classicForm(family, { title, text, blanks }, signal) {
  const status = statusLine(signal);
  const inputs = blanks.map(([, value]) => h("input", { type: "text", value, required: true }));
  const open = () =>
    status.run(async (cancel) => {
      const puzzle = inputs.reduce((sofar, input) => sofar.replace("{}", () => input.value), text);
      const { code } = await ask({ verb: "open", family: family.name, puzzle }, cancel);
      location.hash = `#/play/${family.name}/${code}`;
    });
  const fields = blanks.map(([label], index) => field(label, inputs[index]));
  const row = h(
    "div",
    { class: "row" },
    ...fields,
    h("button", { "aria-label": `Play: ${title}` }, "Play"),
  );
  return form(
    open,
    { class: "panel classic", "aria-label": title },
    h("h3", null, title),
    row,
    status.element,
  );
}

/** @param {Family} family @param {AbortSignal} signal */
export function classicsView(family, signal) {
  const forms = family.classics.map((classic) => classicForm(family, classic, signal));
  const list = h("div", { class: "classics" }, ...forms);
  return h("section", { hidden: forms.length === 0 }, h("h2", null, "The classics"), list);
}
