// A game played in turns. The page keeps only the replies, and the engine replays them.

/** @import { Values } from "../types.js" */
/** @import { Seat } from "./puzzle.js" */
import { freshSeed, verbOf } from "../model/families.js";
import { button, field, form, h, svg } from "../view/dom.js";
import { finishCard } from "../view/finish.js";
import { optionFields } from "../view/options.js";
import { sceneView } from "../view/scene.js";
import { statusLine } from "../view/status.js";

/** @typedef {{label: string, line: string, area: number[] | null}} Tap */
/** @typedef {{replies: string[], options: Values, seed: string}} Match */

/** @param {Seat} seat */
export function turnGame(seat) {
  const { opened, store, signal } = seat;
  const status = statusLine(signal);
  /** `earlier` is the match that Start again replaced. @type {Match & {earlier: Match | null}} */
  const fresh = { replies: [], options: {}, seed: freshSeed(), earlier: null };
  const read = () => store.load(`turns:${opened.code}`, fresh);
  const options = { ...read().options };
  const frame = h("div", { class: "position" });
  const buttons = h("div", { class: "row moves" });
  const text = h("p", { class: "step", "aria-live": "polite", tabindex: -1 });
  const ending = h("div");
  const input = h("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
  const typing = form(
    () => reply(input.value),
    { class: "row" },
    field("Or type a move", input),
    h("button", null, "Move"),
  );

  /** @param {Tap} tap */
  function region({ label, line, area }) {
    const [x, y, width, height] = area ?? [];
    const props = { x, y, width, height, class: "cell tap", "data-line": line };
    return svg("rect", { ...props, onclick: () => reply(line) }, svg("title", {}, label));
  }

  /** @param {typeof fresh} match @param {boolean} [isNews] */
  const replay = (match, isNews = true) =>
    status.run(async (cancel) => {
      const { replies, options, seed } = match;
      const played = await seat.put("play", { replies, options, seed }, cancel);
      const turn = played.turns.at(-1);
      const isOver = turn.prompt === null;
      const isStarted = replies.length > 0 || match.earlier;
      if (isNews)
        seat.keep("turns", match, { stage: isOver ? "done" : isStarted ? "started" : "new" });
      /** @type {Tap[]} */
      const taps = played.taps;
      const picture = sceneView(played.scene ?? opened.scene, turn.text, 2.4);
      picture.append(...taps.filter((tap) => tap.area).map(region));
      frame.replaceChildren(picture);
      if (buttons.matches(":focus-within")) text.focus({ preventScroll: true });
      const plain = taps.filter((tap) => !tap.area);
      buttons.replaceChildren(...plain.map((tap) => button(tap.label, () => reply(tap.line))));
      text.textContent = turn.caption;
      typing.hidden = isOver;
      input.value = "";
      ending.replaceChildren(
        isOver ? finishCard(played.won ? "Well played" : "Game over", "", again, played.won) : "",
      );
      if (isNews && played.won) seat.solved({});
    });

  /** @param {string} line */
  const reply = (line) => replay({ ...read(), replies: [...read().replies, line] });

  function again() {
    const { earlier, ...match } = read();
    replay({
      replies: [],
      options: { ...options },
      seed: freshSeed(),
      earlier: match.replies.length > 0 ? match : earlier,
    });
  }

  function undo() {
    const { replies, earlier } = read();
    replay(
      replies.length === 0 && earlier
        ? { ...earlier, earlier: null }
        : { ...read(), replies: replies.slice(0, -1) },
    );
  }

  const { common, fold } = optionFields(
    verbOf(seat.family, "play")?.options ?? [],
    options,
    "Options for Start again",
  );
  const tools = h(
    "div",
    { class: "row" },
    button("Undo", undo),
    button("Start again", again),
    ...common,
  );
  const side = h(
    "div",
    { class: "aside" },
    text,
    ending,
    buttons,
    status.element,
    typing,
    tools,
    fold,
  );
  const rules = h("p", { class: "story" }, opened.rules);
  seat.follow("turns", () => replay(read(), false));
  replay(read(), false);
  const element = h("section", null, rules, h("div", { class: "turns" }, frame, side));
  return { element, focus: () => text.focus({ preventScroll: true }) };
}
