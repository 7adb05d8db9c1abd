// Any puzzle drawn, typed or opened: its explanation, its solution, and the family's other verbs.

import { entering } from "../editor/entering.js";
import { otherQuestions } from "../editor/questions.js";
import { ask } from "../engine.js";
import { verbOf } from "../model/families.js";
/** @import { Form } from "../model/sheet.js" */
import { handOver } from "../model/sheet-work.js";
import { browserStore, load } from "../model/store.js";
import { withoutFlags } from "../model/words.js";
/** @import { Entries, Family, Opened, Values, Verb } from "../types.js" */
import { button, h } from "../view/dom.js";
import { graphView, isCurve } from "../view/graph.js";
import { sceneView } from "../view/scene.js";
import { statusLine } from "../view/status.js";
import { stepper } from "../view/stepper.js";
import { catalogue, familyMenu, familyNamed } from "./catalogue.js";

/** @typedef {(verb: string, more?: Record<string, any>) => Promise<any>} Put */

/** The entries that the puzzle, as it is now, has cells for. @param {Opened} opened @param {Entries} entries */
function onBoard({ board }, entries) {
  const names = new Set(board?.cells.map(({ name }) => name));
  return Object.fromEntries(Object.entries(entries).filter(([name]) => names.has(name)));
}

/** The steps from a player's entries on, or all of them if those leave none. @param {Family} family @param {Put} put @param {Entries} written */
async function explanation(family, put, written) {
  /** @type {Opened} */
  const opened = await put("open");
  const entries = onBoard(opened, written);
  const rest = Object.keys(entries).length > 0 ? (await put("explain", { entries })).result : null;
  if (rest?.steps.length) return [stepper(opened, rest.steps, family.notation, entries)];
  return [stepper(opened, (await put("explain")).result.steps, family.notation)];
}

/** @param {Put} put @param {Verb} verb @param {object} more @param {AbortSignal} leaving */
async function answer(put, verb, more, leaving) {
  const reply = await put(verb.name, { picture: verb.has_picture, ...more });
  if (isCurve(reply)) return [graphView(reply, put, leaving)];
  const isSolved = verb.name === "solve" && reply.result.status === "unique";
  const scene = isSolved ? (await put("draw", { view: "solution" })).scene : reply.scene;
  const text = h("pre", { tabindex: 0 }, withoutFlags(reply.text));
  return scene ? [h("div", { class: "frame" }, sceneView(scene, verb.about)), text] : [text];
}

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function show(root, [name, code], signal) {
  const family = await familyNamed(name);
  const families = (await catalogue()).families.map((it) => it.name);
  const status = statusLine(signal);
  const output = h("section", { class: "output", tabindex: -1, "aria-label": "Result" });
  const footer = h("div", { class: "asking" });
  let isLinked = false;
  // On a phone the message is a screen away from the button that loaded a text or a file.
  new MutationObserver(() => {
    if (status.element.textContent) status.element.scrollIntoView({ block: "nearest" });
  }).observe(status.element, { childList: true });

  /** A result is of the puzzle as it was, and so is a code in the address. */
  function onchange() {
    output.replaceChildren();
    if (isLinked) history.replaceState(history.state, "", `#/solve/${family.name}`);
    isLinked = false;
  }
  const puzzle = entering(family, { families, status, footer, onchange }, signal);

  /** @param {(put: Put) => Promise<Node[]>} job @param {boolean} [needsPuzzle] */
  const run = (job, needsPuzzle = true) =>
    status.run(async (cancel) => {
      output.replaceChildren();
      const given = needsPuzzle ? await puzzle.request(cancel) : { options: {} };
      /** @type {Put} */
      const put = (verb, more) => {
        const options = { ...given.options, ...more?.options };
        return ask({ family: family.name, ...given, verb, ...more, options }, cancel);
      };
      output.append(...(await job(put)));
      if (!output.hasChildNodes()) return;
      /** @type {HTMLElement} */
      const first = output.querySelector("[data-first]") ?? output;
      first.focus({ preventScroll: true });
      output.scrollIntoView({ block: "start" });
    });

  /** @param {Verb} verb @param {Values} options */
  const question = (verb, options) =>
    run(async (put) => {
      const isJudged = verb.name === "check" && !options.answer;
      const entries = isJudged ? onBoard(await put("open"), puzzle.entries()) : {};
      const written = Object.keys(entries).length > 0 && { entries };
      return answer(put, verb, { options, ...written }, signal);
    }, verb.action !== "query");

  /** @param {string} label @param {string} verbName */
  function shortcut(label, verbName) {
    const verb = verbOf(family, verbName);
    return verb?.action === "puzzle" && button(label, () => question(verb, {}));
  }

  /** @param {string} label @param {"play" | "print"} view */
  const onward = (label, view) =>
    button(label, () =>
      run(async (put) => {
        /** @type {Opened} */
        const opened = await put("open");
        if (view === "play") handOver(browserStore, opened.code, onBoard(opened, puzzle.entries()));
        location.hash = `#/${view}/${family.name}/${opened.code}`;
        return [];
      }),
    );

  const explain = () => run((put) => explanation(family, put, puzzle.entries()));
  const buttons = [
    button("Explain", explain, { class: "primary" }),
    shortcut("Solve", "solve"),
    shortcut("Map of targets", "values"),
    shortcut("Graph", "graph"),
    onward("Play it", "play"),
    onward("Print it", "print"),
  ];
  footer.append(h("div", { class: "row" }, ...buttons), status.element);
  footer.append(otherQuestions(family, question));
  if (code) {
    await puzzle.take({ code }, signal, { entries: load(`game:${code}`, { entries: {} }).entries });
    isLinked = true;
  }
  await puzzle.update();
  const heading = [h("h1", null, "Solve"), await familyMenu("solve", family)];
  root.append(h("div", { class: "solve-head" }, ...heading), puzzle.element, output);
}
