// One round of a card game, with its clock, the score, and the best solutions afterwards.

/** @import { Table } from "../model/round.js" */
/** @import { Hand, Step } from "../types.js" */
/** @import { Seat } from "./puzzle.js" */
import { ended, NEW_ROUND, NEW_TALLY, replayed, scored, secondsLeft } from "../model/round.js";
import { counted, sentence } from "../model/words.js";
import { every, minutes } from "../view/clock.js";
import { button, field, h, select, toggle } from "../view/dom.js";
import { finishCard } from "../view/finish.js";
import { answerPad, handView, pretty } from "../view/hand.js";
import { statusLine } from "../view/status.js";

const CLOCKS = [0, 30, 60, 120].map((it) => [String(it), it ? `${it} seconds` : "None"]);
const SOLUTIONS_SHOWN = 4;

/** @param {Seat} seat @param {Hand} hand */
function bestSolutions(seat, hand) {
  const wait = statusLine(seat.signal);
  const element = h("div", null, wait.element);
  wait.run(async (cancel) => {
    const mayList = ["classic", "possible"].includes(hand.variant) && hand.cards.length <= 6;
    let found = (await seat.put("solve", {}, cancel)).result;
    if (found.solvable && mayList)
      found = (await seat.put("solve", { options: { all: true } }, cancel)).result;
    /** @type {{expression: string, value: string}[]} */
    const best = found.solutions.slice(0, SOLUTIONS_SHOWN);
    const lines = best.map((it) => h("li", null, pretty(`${it.expression} = ${it.value}`)));
    const verdict = found.solvable === false ? "Impossible. The nearest" : "The nearest found";
    element.prepend(
      h("h2", null, found.solvable ? "The simplest" : verdict),
      h("ul", { class: "solutions" }, ...lines),
    );
  });
  return element;
}

/** @param {Seat} seat @param {Hand} hand */
export function handGame(seat, hand) {
  const { store, signal, opened } = seat;
  const { family, code } = opened;
  const status = statusLine(signal);
  const settings = store.load(`table:${family}`, { seconds: hand.seconds, projector: false });
  /** @returns {Table} */
  const read = () => ({
    round: store.load(`round:${code}`, NEW_ROUND),
    tally: store.load(`score:${family}`, NEW_TALLY),
  });
  let [headline, isWon] = ["This round is over", false];

  /** @param {(table: Table) => Table} next */
  function change(next) {
    const { round, tally } = next(read());
    const isStarted = round.answer !== "" || round.points > 0;
    seat.keep("round", round, { stage: round.done ? "done" : isStarted ? "started" : "new" });
    if (!settings.projector) store.save(`score:${family}`, tally);
    draw();
  }

  /** @param {Partial<Table["round"]>} news */
  const amend = (news) => change((table) => ({ ...table, round: { ...table.round, ...news } }));
  const pad = answerPad(hand, submit);
  const input = /** @type {HTMLInputElement} */ (pad.querySelector("input"));
  pad.addEventListener(
    "input",
    () => input.value !== read().round.answer && amend({ answer: input.value }),
  );
  const go = button("Start the clock", () => [amend({ start: Date.now() }), focus()], {
    class: "primary go",
  });
  const [score, after] = [h("p", { class: "score" }), h("div", { class: "after" })];
  const tools = h(
    "div",
    { class: "row helps" },
    button("Hint", hint),
    button("Reveal", () => end("Revealed", false)),
  );
  const clockMenu = select(CLOCKS, String(settings.seconds), (it) => set({ seconds: Number(it) }));
  const projector = toggle("Projector", settings.projector, (isOn) => set({ projector: isOn }));
  const setup = h("div", { class: "row setup" }, score, field("Clock", clockMenu), projector);
  const still = h("div", { class: "still" }, handView(hand));
  const rules = h("p", { class: "rules" }, opened.rules);
  const section = h(
    "section",
    { class: "table" },
    rules,
    still,
    go,
    pad,
    tools,
    status.element,
    after,
    setup,
  );

  function draw() {
    const { round, tally } = read();
    const left = secondsLeft(round, settings.seconds, Date.now());
    const isTimed = settings.seconds > 0 && !round.done;
    seat.clock(isTimed ? (left > 0 ? minutes(left) : "Time is up") : "");
    seat.enlarge(settings.projector);
    score.textContent = `Score ${tally.score} · Streak ${tally.streak} · Best streak ${tally.best}`;
    section.classList.toggle("waiting", isTimed && !round.start);
    if (input.value !== round.answer) {
      input.value = round.answer;
      input.dispatchEvent(new Event("input"));
    }
    if (round.done !== section.classList.contains("over")) {
      section.classList.toggle("over", round.done);
      const detail = settings.projector
        ? ""
        : `${counted(round.points, "point")}${round.isReplay ? ", for practice" : ""}.`;
      const again = () => [status.say(""), change(replayed), focus()];
      after.replaceChildren(
        ...(round.done
          ? [finishCard(headline, detail, again, isWon), bestSolutions(seat, hand)]
          : []),
      );
    }
    // In front of a class the teacher chooses when to reveal.
    if (isTimed && left === 0 && !settings.projector) end("Time is up", false);
  }

  /** @param {string} remark @param {boolean} isRight */
  function end(remark, isRight) {
    if (read().round.done) return;
    [headline, isWon] = [remark, isRight];
    change((table) => ended(table, isRight));
    if (isRight) seat.solved({ hints: read().round.hints });
    seat.focusAfter();
  }

  /** @param {string} answer */
  function submit(answer) {
    status.run(async (cancel) => {
      const verdict = (await seat.put("check", { options: { answer } }, cancel)).result;
      if (read().round.done) return;
      change((table) => scored(table, verdict.score));
      const reason = pretty(sentence(verdict.reason));
      const isOver = verdict.correct || verdict.rule === "claim";
      if (isOver) end(verdict.correct ? "Right!" : "Not right", verdict.correct);
      const worth =
        !isOver && verdict.score > 0 ? ` That is worth ${counted(verdict.score, "point")}.` : "";
      status.say(reason + worth, isOver || worth ? "" : "bad");
    });
  }

  function hint() {
    status.run(async (cancel) => {
      const { hints } = read().round;
      const options = hints === 0 ? { nudge: true } : { stage: hints };
      /** @type {Step[]} */
      const steps = (await seat.put("explain", { options }, cancel)).result.steps;
      amend({ hints: hints + 1 });
      status.say(steps.map((step) => step.text).join("\n"));
    });
  }

  /** @param {Partial<typeof settings>} news */
  function set(news) {
    store.save(`table:${family}`, Object.assign(settings, news));
    amend({ start: 0 });
  }

  function focus() {
    // On a phone the text box would bring up a keyboard over the cards.
    const first = matchMedia("(hover: hover)").matches ? input : null;
    (section.classList.contains("waiting") ? go : first)?.focus({ preventScroll: true });
  }

  every(250, draw, signal);
  draw();
  return { element: section, focus };
}
