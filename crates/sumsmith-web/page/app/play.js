// One puzzle to play, with the form that deals the next.

/** @import { Family, Opened, Values } from "../types.js" */
import { boardGame } from "../elements/board-game.js";
import { handGame } from "../elements/hand-game.js";
import { questionGame } from "../elements/question-game.js";
import { turnGame } from "../elements/turn-game.js";
import { ask } from "../engine.js";
import { load, save } from "../model/store.js";
import { button, form, h } from "../view/dom.js";
import { optionFields } from "../view/options.js";
import { sentence, statusLine } from "../view/status.js";
import { familyNamed, freshSeed, verbOf } from "./catalogue.js";

/** @param {Family} family @returns {Values} */
function firstOptions(family) {
  const has = verbOf(family, "generate")?.options.some((option) => option.name === "grade");
  return { ...(has && { grade: "easy" }), ...(family.name === "kakuro" && { size: "7x7" }) };
}

/** How the puzzle that was dealt last falls short of what was asked. */
let shortfall = { code: "", warning: "" };

/** @param {Family} family @param {Values} options @param {string} seed @param {AbortSignal} signal */
async function deal(family, options, seed, signal) {
  const { puzzles } = await ask({ verb: "generate", family: family.name, options, seed }, signal);
  shortfall = { code: String(puzzles[0].code), warning: puzzles[0].warning ?? "" };
  return shortfall.code;
}

/** Today's puzzle. @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function daily(root, [name], signal) {
  const family = await familyNamed(name);
  const today = new Date();
  const seed = today.getFullYear() * 10000 + (today.getMonth() + 1) * 100 + today.getDate();
  const first = firstOptions(family);
  const options = { ...first, ...(first.grade && { grade: "medium" }) };
  const code = await deal(family, options, String(seed), signal);
  const date = today.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  await present(root, family, code, `${family.title} for ${date}`, signal);
}

/** @param {HTMLElement} root @param {string[]} path @param {AbortSignal} signal */
export async function show(root, [name, linked], signal) {
  const family = await familyNamed(name);
  const code =
    linked ??
    (load(`last:${family.name}`, "") ||
      (await deal(family, firstOptions(family), freshSeed(), signal)));
  history.replaceState(null, "", `#/play/${family.name}/${code}`);
  await present(root, family, code, family.title, signal);
}

/**
 * @param {HTMLElement} root @param {Family} family @param {string} code @param {string} heading
 * @param {AbortSignal} signal
 */
async function present(root, family, code, heading, signal) {
  /** @type {Opened} */
  const opened = await ask({ verb: "open", family: family.name, code }, signal);
  save(`last:${family.name}`, code);
  const status = statusLine(signal);
  if (shortfall.code === code && shortfall.warning) {
    status.say(shortfall.warning.split("\n").map(sentence).join(" "), "bad");
  }
  const values = load(`options:${family.name}`, { values: firstOptions(family) }).values;
  const { common, fold } = optionFields(verbOf(family, "generate")?.options ?? [], values);
  const next = () =>
    status.run(async (cancel) => {
      const dealt = await deal(family, values, freshSeed(), cancel);
      save(`options:${family.name}`, { values });
      location.hash = `#/play/${family.name}/${dealt}`;
    });
  const share = async () => {
    const link = new URL(`#/play/${family.name}/${code}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      status.say("The link to this puzzle is copied.");
    } catch {
      status.say(link);
    }
  };
  const game = opened.board
    ? boardGame(opened, opened.board, signal)
    : opened.hand
      ? handGame(opened, opened.hand, next, signal)
      : verbOf(family, "play")
        ? turnGame(opened, family, signal)
        : questionGame(opened, family, signal);
  const actions = [
    h("button", { class: "primary" }, "New puzzle"),
    button("Copy link", share),
    h("a", { class: "button", href: `#/solve/${family.name}/${code}` }, "Open in the solver"),
  ];
  const row = h("div", { class: "row" }, ...common, ...actions);
  root.append(
    h("h1", null, heading),
    h("p", { class: "rules" }, opened.rules),
    game,
    form(next, { class: "panel", "aria-label": "New puzzle" }, row, fold, status.element),
  );
}
