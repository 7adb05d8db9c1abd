// A puzzle that is answered in words: any family that has no board, cards or turns.

/** @import { Scene, Step } from "../types.js" */
/** @import { Seat } from "./puzzle.js" */
import { verbOf } from "../model/families.js";
import { recordOf } from "../model/saves.js";
import { sentence } from "../model/words.js";
import { button, field, form, h } from "../view/dom.js";
import { finishCard } from "../view/finish.js";
import { statusLine } from "../view/status.js";

/** The words of a sheet's question, without its lines to write on. @param {Scene} scene */
function questionView({ items }) {
  /** @type {string[]} */
  const lines = items.filter((item) => item.shape === "text").map((item) => item.text);
  const whole = lines.filter((line) => !lines.some((it) => it !== line && it.startsWith(line)));
  return h("p", { class: "question" }, whole.join("\n"));
}

/** @param {Seat} seat */
export function questionGame(seat) {
  const { opened, store, family } = seat;
  const status = statusLine(seat.signal);
  const read = () => store.load(`answer:${opened.code}`, "");
  const input = h("input", {
    type: "text",
    value: read(),
    autocomplete: "off",
    autocapitalize: "off",
    oninput: edited,
  });
  const ending = h("div");
  let hints = 0;

  function edited() {
    seat.keep("answer", input.value, { stage: input.value ? "started" : "new" });
    ending.replaceChildren();
  }

  function finish() {
    const again = () => [edited(), input.focus(), input.select()];
    ending.replaceChildren(finishCard("Right!", "", again));
  }

  const check = () =>
    status.run(async (cancel) => {
      const { result } = await seat.put("check", { options: { answer: input.value } }, cancel);
      if (!result.correct) return status.say(`Not right. ${sentence(result.reason)}`, "bad");
      status.say(sentence(result.reason), "good");
      seat.keep("answer", input.value, { stage: "done" });
      seat.solved({ hints });
      finish();
    });

  const hint = () =>
    status.run(async (cancel) => {
      const options = hints === 0 ? { nudge: true } : { stage: hints };
      /** @type {Step[]} */
      const steps = (await seat.put("explain", { options }, cancel)).result.steps;
      hints++;
      status.say(steps.map((step) => step.text).join("\n"));
    });

  const reveal = () =>
    status.run(async (cancel) => status.say((await seat.put("solve", {}, cancel)).text));
  const wanted =
    verbOf(family, "check")?.options.find((option) => option.name === "answer")?.help ?? "";
  const guide = h(
    "small",
    null,
    `${sentence(wanted.replaceAll("`", ""))} Only that is checked here; the reasoning follows it.`,
  );
  const buttons = [
    h("button", { class: "primary" }, "Check"),
    button("Hint", hint),
    button("Reveal", reveal),
  ];
  const row = form(
    check,
    null,
    field("Your answer", input),
    guide,
    h("div", { class: "row" }, ...buttons),
  );
  seat.follow("answer", () => (input.value = read()));
  if (recordOf(store, opened.code).stage === "done") finish();
  const picture = questionView(opened.scene);
  const side = h("div", { class: "aside" }, row, ending, status.element);
  const element = h(
    "section",
    null,
    h("p", { class: "story" }, opened.rules),
    h("div", { class: "turns" }, picture, side),
  );
  return {
    element,
    focus: () => matchMedia("(hover: hover)").matches && input.focus({ preventScroll: true }),
  };
}
