// A game played in turns. The page keeps only the replies, and the engine replays them.

/** @import { Family, Opened, Values } from "../types.js" */
import { freshSeed, verbOf } from "../app/catalogue.js";
import { ask } from "../engine.js";
import { load, save } from "../model/store.js";
import { button, field, form, h, svg } from "../view/dom.js";
import { optionFields } from "../view/options.js";
import { sceneView } from "../view/scene.js";
import { statusLine } from "../view/status.js";

/** @typedef {{label: string, line: string, area: number[] | null}} Tap */

/** @param {Opened} opened @param {Family} family @param {AbortSignal} signal */
export function turnGame({ code, scene: start }, family, signal) {
  const status = statusLine(signal);
  /** @type {{replies: string[], options: Values, seed: string}} */
  const saved = load(`turns:${code}`, { replies: [], options: {}, seed: freshSeed() });
  const options = { ...saved.options };
  const frame = h("div", { class: "frame" });
  const buttons = h("div", { class: "row" });
  const text = h("p", { class: "step", "aria-live": "polite" });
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

  /** @param {Partial<typeof saved>} change */
  const replay = (change) =>
    status.run(async (cancel) => {
      const request = { verb: "play", family: family.name, code, ...saved, ...change };
      const played = await ask(request, cancel);
      save(`turns:${code}`, Object.assign(saved, change));
      /** @type {Tap[]} */
      const taps = played.taps;
      const turn = played.turns.at(-1);
      const picture = sceneView(played.scene ?? start, "The position");
      picture.append(...taps.filter((tap) => tap.area).map(region));
      frame.replaceChildren(picture);
      const plain = taps.filter((tap) => !tap.area);
      buttons.replaceChildren(...plain.map((tap) => button(tap.label, () => reply(tap.line))));
      text.textContent = turn.text;
      typing.hidden = turn.prompt === null;
      input.value = "";
    });

  /** @param {string} line */
  const reply = (line) => replay({ replies: [...saved.replies, line] });
  const { common, fold } = optionFields(
    verbOf(family, "play")?.options ?? [],
    options,
    "Next game",
  );
  const tools = [
    button("Undo", () => replay({ replies: saved.replies.slice(0, -1) })),
    button("Start again", () =>
      replay({ replies: [], options: { ...options }, seed: freshSeed() }),
    ),
  ];
  replay({});
  const side = [text, buttons, typing, h("div", { class: "row" }, ...tools, ...common), fold];
  return h(
    "section",
    { class: "game" },
    frame,
    h("div", { class: "side" }, ...side, status.element),
  );
}
