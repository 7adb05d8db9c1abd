// Entering a puzzle as text, beside an example that stays, and under any further rules.

import { ask } from "../engine.js";
import { isOverruled } from "../model/sheet-text.js";
/** @import { Bench } from "../model/sheet-work.js" */
import { isAmended } from "../model/sheet-work.js";
import { load, save } from "../model/store.js";
/** @import { Family, Values } from "../types.js" */
import { button, field, h } from "../view/dom.js";
import { optionFields } from "../view/options.js";

/** @param {Family} family @param {Bench} bench */
export function textFor(family, bench) {
  const rows = family.written === "file" ? 9 : 3;
  const input = h("textarea", { rows, spellcheck: "false", autocapitalize: "off" });
  input.oninput = () => {
    const { text, entries } = bench.now();
    const kept = isAmended(text, input.value) ? entries : {};
    bench.change({ text: input.value, entries: kept, ahead: "text" }, input);
  };

  /** @type {Values} */
  const rules = load(`rules:${family.name}`, {});
  const keepRules = () => save(`rules:${family.name}`, rules);
  const ruleFields = h("div", { oninput: keepRules, onchange: keepRules });
  function showRules() {
    const { common, fold } = optionFields(family.puzzle_options, rules, "Rules");
    fold.open = Object.keys(rules).length > 0;
    ruleFields.replaceChildren(h("div", { class: "row" }, ...common), fold);
  }
  showRules();

  const forget = button("Leave them out", () => bench.change({ entries: {} }));
  const entered = h("p", null, "Your answers so far go with this puzzle. ", forget);
  const example = h("pre", { tabindex: 0 }, family.example);
  const guide = h("figure", null, h("figcaption", null, "Write it like this"), example);
  const side = h("div", { class: "beside" }, entered, ruleFields);
  const box = h("div", null, field("Type or paste it, or its code", input), guide);

  return {
    element: h("div", { class: "typing" }, box, side),
    side,

    update() {
      const { text, entries } = bench.now();
      if (input.value !== text) input.value = text;
      entered.hidden = Object.keys(entries).length === 0;
    },

    /**
     * The rules to ask under. One that would undo what the text says is cleared, and named.
     * @param {string} puzzle @param {AbortSignal} signal
     */
    async rulesFor(puzzle, signal) {
      /** @param {Values} options @returns {Promise<string | null>} */
      const spelt = (options) =>
        ask({ verb: "open", family: family.name, puzzle, options }, signal).then(
          (opened) => opened.puzzle,
          () => null,
        );
      const cleared = [];
      const alone = Object.keys(rules).length > 0 && (await spelt({}));
      for (const [name, value] of Object.entries(rules)) {
        const ruled = alone && (await spelt({ [name]: value }));
        if (alone && ruled && isOverruled(puzzle, alone, ruled)) cleared.push(name);
      }
      if (cleared.length > 0) {
        for (const name of cleared) delete rules[name];
        keepRules();
        showRules();
      }
      return { options: { ...rules }, cleared };
    },
  };
}
