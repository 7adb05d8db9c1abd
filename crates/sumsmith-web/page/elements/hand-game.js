// One round of a card game, with its clock, the score, and the best solutions afterwards.

import { ask } from "../engine.js";
import { load, save } from "../model/store.js";
/** @import { Hand, Opened, Step } from "../types.js" */
import { every, minutes } from "../view/clock.js";
import { button, field, h, select, toggle } from "../view/dom.js";
import { answerPad, handView, pretty } from "../view/hand.js";
import { sentence, statusLine } from "../view/status.js";

const CLOCKS = [0, 30, 60, 120].map((it) => [String(it), it ? `${it} seconds` : "None"]);
const SOLUTIONS_SHOWN = 4;

/** @param {number} count */
const points = (count) => `${count} point${count === 1 ? "" : "s"}`;

/** @param {Opened} opened @param {Hand} hand @param {() => void} next @param {AbortSignal} signal */
export function handGame({ family, code }, hand, next, signal) {
  const status = statusLine(signal);
  const usual = { seconds: family === "countdown" ? 30 : 0, projector: false };
  const settings = load(`table:${family}`, usual);
  const tally = load(`score:${family}`, { score: 0, streak: 0, best: 0 });
  const round = load(`round:${code}`, { start: Date.now(), points: 0, hints: 0, done: false });
  const keep = () => save(`round:${code}`, round);
  keep();

  /** @param {string} verb @param {object} options @param {AbortSignal} cancel */
  const put = async (verb, options, cancel) =>
    (await ask({ verb, family, code, options }, cancel)).result;
  const clock = h("span", { class: "clock", role: "timer" });
  const score = h("span", { class: "score" });
  const after = h("div", { class: "after" });
  const pad = answerPad(hand, submit);
  const tools = h(
    "div",
    { class: "row" },
    button("Hint", hint),
    button("Reveal", () => end("", false)),
  );
  const section = h("section", { class: "table" });

  function draw() {
    const left = settings.seconds - Math.floor((Date.now() - round.start) / 1000);
    clock.textContent = settings.seconds && !round.done ? minutes(Math.max(0, left)) : "";
    score.textContent = `Score ${tally.score} · Streak ${tally.streak} · Best streak ${tally.best}`;
    section.classList.toggle("projector", settings.projector);
    section.classList.toggle("over", round.done);
    if (!settings.seconds || left > 0 || round.done) return;
    // In front of a class the teacher chooses when to reveal.
    if (settings.projector) clock.textContent = "Time is up";
    else end("Time is up.", false);
  }

  /** @param {string} remark @param {boolean} isRight */
  function end(remark, isRight) {
    if (round.done) return;
    round.done = true;
    keep();
    if (!settings.projector) {
      tally.score += round.points;
      tally.streak = isRight ? tally.streak + 1 : 0;
      tally.best = Math.max(tally.best, tally.streak);
      save(`score:${family}`, tally);
    }
    draw();
    showBest();
    if (!settings.projector)
      status.say(`${remark} ${points(round.points)}.`.trim(), isRight ? "good" : "");
  }

  function showBest() {
    const again = button("Next round", next, { class: "primary" });
    after.replaceChildren(again);
    again.focus({ preventScroll: true });
    const wait = statusLine(signal);
    after.append(wait.element);
    wait.run(async (cancel) => {
      const mayList = ["classic", "possible"].includes(hand.variant) && hand.cards.length <= 6;
      let found = await put("solve", {}, cancel);
      if (found.solvable && mayList) found = await put("solve", { all: true }, cancel);
      /** @type {{expression: string, value: string}[]} */
      const best = found.solutions.slice(0, SOLUTIONS_SHOWN);
      const lines = best.map((it) => h("li", null, pretty(`${it.expression} = ${it.value}`)));
      const verdict = found.solvable === false ? "Impossible. The nearest" : "The nearest found";
      const heading = h("h2", null, found.solvable ? "The simplest" : verdict);
      after.prepend(heading, h("ul", { class: "solutions" }, ...lines));
    });
  }

  /** @param {string} answer */
  function submit(answer) {
    status.run(async (cancel) => {
      const verdict = await put("check", { answer }, cancel);
      if (round.done) return;
      round.points = Math.max(round.points, verdict.score);
      keep();
      const reason = pretty(sentence(verdict.reason));
      if (verdict.correct) end(`Right! ${reason}`, true);
      else if (verdict.rule === "claim") end(`No. ${reason}`, false);
      else if (verdict.score > 0) status.say(`${reason} That is worth ${points(verdict.score)}.`);
      else status.say(reason, "bad");
    });
  }

  function hint() {
    status.run(async (cancel) => {
      /** @type {Step[]} */
      const steps = (await put("explain", { stage: ++round.hints }, cancel)).steps;
      status.say(steps.map((step) => step.text).join("\n"));
    });
  }

  /** @param {object} change */
  function set(change) {
    save(`table:${family}`, Object.assign(settings, change));
    round.start = Date.now();
    keep();
    draw();
  }

  const setup = [
    field(
      "Clock",
      select(CLOCKS, String(settings.seconds), (it) => set({ seconds: Number(it) })),
    ),
    toggle("Projector", settings.projector, (projector) => set({ projector })),
  ];
  const top = h("div", { class: "row spread" }, score, clock);
  const still = h("div", { class: "still" }, handView(hand));
  section.append(
    top,
    still,
    pad,
    tools,
    status.element,
    after,
    h("div", { class: "row" }, ...setup),
  );
  if (round.done) showBest();
  every(250, draw, signal);
  draw();
  return section;
}
