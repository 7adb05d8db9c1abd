// The fields that choose a sheet's puzzles: a list of parts, or a mix for an age.

import { verbOf } from "../../model/families.js";
import { capitalised } from "../../model/words.js";
import { leaveToAge, MOST_PARTS, partOf } from "../../model/worksheet.js";
/** @import { Part, Plan, Printed } from "../../model/worksheet.js" */
/** @import { Family } from "../../types.js" */
import { button, field, h, select } from "../../view/dom.js";
import { declaredFields, setValue } from "./fields.js";
import { listWording } from "./wording.js";

const AGES = Array.from({ length: 10 }, (_, index) => String(7 + index));
const USUAL_AGE = "9";
const GRADES = ["easy", "medium", "hard", "expert"];
const MOST_PUZZLES = 500;

/** The options of a part. The age is the whole sheet's. @param {Family} family */
export function partOptions(family) {
  return (verbOf(family, "generate")?.options ?? []).filter(({ name }) => name !== "age");
}

/** An easy first grade would drop or refuse a teacher's own words. @param {Family} family @returns {Family} */
export function forPrint(family) {
  const takesOwnWords = partOptions(family).some((option) => listWording(option)?.isFirst);
  return takesOwnWords ? { ...family, casual: {} } : family;
}

/** As in "Sudoku × 2, Kakuro × 4". @param {Printed["parts"]} parts @param {Family[]} families */
export function contentsOf(parts, families) {
  const titles = new Map(families.map(({ name, title }) => [name, title]));
  return parts.map(({ family, count }) => `${titles.get(family)}\u00a0×\u00a0${count}`).join(", ");
}

/**
 * @param {Plan} plan which it changes
 * @param {Family[]} families
 * @param {() => void} onRecast called when the puzzles are about to be chosen in another way
 */
export function partFields(plan, families, onRecast) {
  const element = h("section", { class: "panel" });
  const contents = h("p", { class: "contents" });
  /** What the sheet last held. @type {Printed["parts"]} */
  let dealt = [];
  /** @param {string} name */
  const named = (name) => families.find((family) => family.name === name) ?? families[0];

  /** Changes the plan, and keeps the keyboard's place. @param {() => unknown} edit @param {string} focus */
  function reshape(edit, focus) {
    edit();
    draw();
    /** @type {HTMLElement | null} */ (element.querySelector(focus))?.focus();
    element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {number} index */
  const menuOf = (index) => `.part:nth-of-type(${index + 1}) select`;

  /** @param {Part} part @param {number} index */
  function partView(part, index) {
    const pairs = families.map(({ name, title }) => [name, title]);
    const menu = select(pairs, part.family, (name) =>
      reshape(() => plan.parts.splice(index, 1, partOf(named(name), plan.options)), menuOf(index)),
    );
    const isAlone = plan.parts.length === 1;
    const placeholder = isAlone ? "A page" : "Its share";
    const count = h("input", { type: "number", min: 1, max: MOST_PUZZLES, placeholder });
    count.value = String(part.count ?? "");
    count.oninput = () => {
      part.count = count.value === "" ? null : count.valueAsNumber;
    };
    const options = partOptions(named(part.family));
    const { common, fold } = declaredFields(options, part.options, "More about the puzzles");
    const takeOut = () => plan.parts.splice(index, 1);
    const raise = () =>
      reshape(() => plan.parts.splice(index - 1, 0, ...takeOut()), menuOf(index - 1));
    const remove = () => reshape(takeOut, menuOf(Math.max(0, index - 1)));
    const name = `part ${index + 1}`;
    const head = h(
      "div",
      { class: "part-head", hidden: isAlone },
      h("strong", null, capitalised(name)),
      index > 0 && button("↑", raise, { "aria-label": `Move ${name} up` }),
      button("×", remove, { "aria-label": `Remove ${name}` }),
    );
    const fields = [field("Puzzle", menu), field("How many", count), ...common];
    return h(
      "fieldset",
      { class: "part", "aria-label": capitalised(name) },
      head,
      h("div", { class: "fields" }, ...fields),
      fold,
    );
  }

  function ageField() {
    const pairs = [...(plan.parts.length > 0 ? [["", "Any"]] : []), ...AGES.map((it) => [it, it])];
    /** @param {string} age */
    const choose = (age) => {
      setValue(plan.options, "age", age);
      if (age) for (const part of plan.parts) leaveToAge(part, named(part.family));
    };
    const menu = select(pairs, String(plan.options.age ?? ""), (age) =>
      reshape(() => choose(age), ".age select"),
    );
    return h("div", { class: "age" }, field("Age of the pupils", menu));
  }

  function addPart() {
    const unused = families.find(({ name }) => plan.parts.every((part) => part.family !== name));
    const part = { ...partOf(unused ?? families[0], plan.options), count: null };
    reshape(() => plan.parts.push(part), menuOf(plan.parts.length));
  }

  function mixForAge() {
    onRecast();
    plan.options.age ??= USUAL_AGE;
    reshape(() => plan.parts.splice(0), ".age select");
  }

  /** Turns what is on the sheet into parts that can be changed. */
  function chooseByHand() {
    onRecast();
    const { grade } = plan.options;
    const parts = dealt.map((part) => ({ ...part, options: { ...(grade && { grade }) } }));
    delete plan.given;
    delete plan.options.grade;
    if (parts.length === 0) parts.push({ family: families[0].name, count: 1, options: {} });
    reshape(() => plan.parts.push(...parts), menuOf(0));
  }

  function body() {
    if (plan.given) return [contents, button("Choose other puzzles", chooseByHand)];
    if (plan.parts.length === 0) {
      const pairs = [["", "For the age"], ...GRADES.map((it) => [it, capitalised(it)])];
      const grade = select(pairs, String(plan.options.grade ?? ""), (chosen) =>
        setValue(plan.options, "grade", chosen),
      );
      const fields = h("div", { class: "fields" }, ageField(), field("Grade", grade));
      return [fields, contents, button("Change the mix", chooseByHand)];
    }
    const add = button("Add a kind", addPart, { disabled: plan.parts.length >= MOST_PARTS });
    const mix = button("Mix by age", mixForAge);
    return [...plan.parts.map(partView), h("div", { class: "part-foot" }, ageField(), add, mix)];
  }

  function draw() {
    element.replaceChildren(h("h2", null, "The puzzles"), ...body());
  }

  /** @param {Printed["parts"]} parts */
  function showDealt(parts) {
    dealt = parts;
    contents.textContent = contentsOf(parts, families);
  }

  draw();
  return { element, showDealt };
}
