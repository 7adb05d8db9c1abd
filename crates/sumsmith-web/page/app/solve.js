// Any puzzle typed, pasted or drawn: its explanation, its solution, and the family's other verbs.

import { kakuroEditor } from "../editor/kakuro-editor.js";
import { ask } from "../engine.js";
import { load, save } from "../model/store.js";
import { button, capitalised, field, form, h, select } from "../view/dom.js";
import { graphView } from "../view/graph.js";
import { optionFields } from "../view/options.js";
import { sceneView } from "../view/scene.js";
import { statusLine } from "../view/status.js";
import { stepper } from "../view/stepper.js";
/** @import { Family, Opened, Values, Verb } from "../types.js" */
import { familyMenu, familyNamed, verbOf } from "./catalogue.js";

/** A menu of a family's verbs with their options. @param {Family} family @param {(verb: Verb, values: Values) => void} onask */
function otherQuestions(family, onask) {
  const verbs = family.verbs.filter(({ action }) => action === "puzzle" || action === "query");
  const fields = h("div");
  let verb = verbs[0];
  /** @type {Values} */
  const values = {};
  /** @param {string} name */
  function choose(name) {
    verb = verbOf(family, name) ?? verb;
    const { common, fold } = optionFields(verb.options, values, "Its options");
    fold.open = true;
    fields.replaceChildren(h("p", null, verb.about), h("div", { class: "row" }, ...common), fold);
  }
  choose(verb.name);
  const menu = select(
    verbs.map(({ name }) => [name, capitalised(name)]),
    verb.name,
    choose,
  );
  const row = h(
    "div",
    { class: "row" },
    field("Question", menu),
    button("Ask", () => onask(verb, values)),
  );
  return h("details", null, h("summary", null, "Other questions"), row, fields);
}

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function show(root, [name, code], signal) {
  const family = await familyNamed(name);
  const status = statusLine(signal);
  const output = h("div", { class: "output" });
  const input = h("textarea", { rows: family.written === "file" ? 8 : 3, spellcheck: "false" });
  input.value = code
    ? (await ask({ verb: "open", family: family.name, code }, signal)).puzzle
    : load(`solver:${family.name}`, family.example);
  input.oninput = () => save(`solver:${family.name}`, input.value);
  /** @type {Values} */
  const rules = {};

  /** @param {(put: (verb: string, more?: object) => Promise<any>) => Promise<Node[]>} answer */
  const run = (answer) =>
    status.run(async (cancel) => {
      const text = input.value;
      save(`solver:${family.name}`, text);
      const given = text.trim().startsWith(`${family.name}-1-`)
        ? { code: text.trim() }
        : { puzzle: text };
      output.replaceChildren();
      const request = { family: family.name, options: rules, ...given };
      output.append(...(await answer((verb, more) => ask({ ...request, verb, ...more }, cancel))));
    });

  const explain = () =>
    run(async (put) => {
      /** @type {Opened} */
      const opened = await put("open");
      return [stepper(opened, (await put("explain")).result.steps, family.notation)];
    });

  /** @param {Verb | undefined} verb @param {Values} values */
  const question = (verb, values) =>
    run(async (put) => {
      if (!verb) return [];
      const isQuery = verb.action === "query";
      const options = isQuery ? values : { ...rules, ...values };
      const none = isQuery && { puzzle: undefined, code: undefined };
      const reply = await put(verb.name, { options, picture: verb.has_picture, ...none });
      const isSolved = verb.name === "solve" && reply.result.status === "unique";
      const scene = isSolved ? (await put("draw", { view: "solution" })).scene : reply.scene;
      const text = h("pre", { tabindex: 0 }, reply.text);
      return scene ? [sceneView(scene, verb.about), text] : [text];
    });

  const values = verbOf(family, "values");
  const buttons = [
    h("button", { class: "primary" }, "Explain"),
    button("Solve", () => question(verbOf(family, "solve"), {})),
    values?.action === "puzzle" && button("Map of targets", () => question(values, {})),
    verbOf(family, "graph") &&
      button("Graph", () => run(async (put) => [await graphView(put, signal)])),
  ];
  const { common, fold } = optionFields(family.puzzle_options, rules, "Rules");
  const panel = [
    h("div", { class: "row" }, await familyMenu("solve", family), ...common),
    field("Type or paste it, or its code", input),
    family.name === "kakuro" && kakuroEditor((text) => (input.value = text)),
    fold,
    otherQuestions(family, question),
    h("div", { class: "row" }, ...buttons),
    status.element,
  ];
  root.append(h("h1", null, "Solve"), form(explain, { class: "panel" }, ...panel), output);
}
