// A puzzle that is answered in words: any family that has neither a board nor cards.

/** @import { Family, Opened } from "../types.js" */
import { verbOf } from "../app/catalogue.js";
import { ask } from "../engine.js";
import { load, save } from "../model/store.js";
import { button, field, form, h } from "../view/dom.js";
import { sceneView } from "../view/scene.js";
import { sentence, statusLine } from "../view/status.js";

/** @param {Opened} opened @param {Family} family @param {AbortSignal} signal */
export function questionGame({ code, scene, puzzle }, family, signal) {
  const status = statusLine(signal);
  const input = h("input", {
    type: "text",
    value: load(`answer:${code}`, ""),
    autocomplete: "off",
  });
  input.oninput = () => save(`answer:${code}`, input.value);
  /** @param {string} verb @param {object} options */
  const put = (verb, options) =>
    status.run(async (cancel) => {
      const { result, text } = await ask({ verb, family: family.name, code, options }, cancel);
      if (verb === "check") status.say(sentence(result.reason), result.correct ? "good" : "bad");
      else status.say(text);
    });
  const controls = [
    field("Your answer", input),
    h("button", { class: "primary" }, "Check"),
    verbOf(family, "explain") && button("Hint", () => put("explain", { hint: true })),
    button("Reveal", () => put("solve", {})),
  ];
  const row = form(() => put("check", { answer: input.value }), { class: "row" }, ...controls);
  return h("section", { class: "question" }, sceneView(scene, puzzle), row, status.element);
}
