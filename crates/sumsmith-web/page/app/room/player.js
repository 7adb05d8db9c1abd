// A player's phone.

import { load, save } from "../../model/store.js";
/** @import { Refusal, State } from "./link.js" */
import { field, form, h } from "../../view/dom.js";
import { answerPad, handView } from "../../view/hand.js";
import { sentence, statusLine } from "../../view/status.js";
import { connect } from "./link.js";
import { farewell, outcome, RECONNECTING, roundHeading, scoreboard } from "./parts.js";

/** @param {HTMLElement} root @param {string} code @param {AbortSignal} signal */
export function play(root, code, signal) {
  const key = `room:${code}:token`;
  const status = statusLine(signal);
  const name = h("input", { required: true, maxlength: 24, value: load("room:name", "") });
  const join = h("button", { class: "primary" }, "Join");
  const door = form(enter, { class: "row" }, field("Your name", name), join);
  const title = h("h1", null, `Room ${code}`);
  const heading = roundHeading(signal);
  const rules = h("p", { class: "rules" });
  const table = h("div");
  const result = h("div", { "aria-live": "polite" });
  const scores = h("div");
  let token = load(key, "");
  let me = 0;
  /** The round and phase on the table, which is left alone while an answer is being typed. */
  let shown = "";
  /** @type {ReturnType<typeof connect>} */
  let send;

  function enter() {
    join.disabled = true;
    const greeting = () => ({ type: "join", code, name: name.value, token: token || null });
    const lost = () => status.say(RECONNECTING, "bad");
    /** @param {Refusal} refusal */
    const error = ({ message }) => status.say(sentence(message), "bad");
    send = connect(greeting, { joined, state, verdict, goodbye, error, lost }, signal);
  }

  /** @param {{player: number, name: string, token: string, best: string | null}} seat */
  function joined(seat) {
    [me, token] = [seat.player, seat.token];
    save(key, token);
    save("room:name", seat.name);
    status.say(seat.best ? `Your answer so far: ${seat.best}` : "");
    if (table.isConnected) return;
    const board = h("section", { class: "panel" }, h("h2", null, "Scores"), scores);
    const parts = [heading.element, table, status.element, result, rules, board];
    root.replaceChildren(h("div", { class: "table" }, title, ...parts));
  }

  /** @param {State} news */
  function state({ players, round }) {
    heading.update(round);
    const you = h("small", { class: "you" }, "you");
    scores.replaceChildren(scoreboard(players, ({ id }) => id === me && you));
    if (!round || shown === `${round.number} ${round.phase}`) return;
    if (shown) status.say("");
    shown = `${round.number} ${round.phase}`;
    rules.textContent = round.phase === "live" ? round.rules : "";
    result.replaceChildren(round.phase === "over" ? outcome(round, players) : "");
    /** @param {string} text */
    const submit = (text) => {
      const isSent = send({ type: "answer", round: round.number, text });
      status.say(
        isSent ? "Sending…" : "Not sent: there is no connection yet.",
        isSent ? "" : "bad",
      );
    };
    const isLive = round.phase === "live";
    table.replaceChildren(isLive ? answerPad(round.hand, submit) : handView(round.hand));
    if (isLive && matchMedia("(pointer: fine)").matches) table.querySelector("input")?.focus();
  }

  /** @param {{correct: boolean, kept: boolean, reason: string}} answer */
  function verdict({ correct, kept, reason }) {
    if (correct) status.say(`Right! ${sentence(reason)}`, "good");
    else if (kept) status.say(`${sentence(reason)} That is your answer, unless you get closer.`);
    else status.say(sentence(reason), "bad");
  }

  /** @param {Refusal} refusal */
  function goodbye(refusal) {
    if (["removed", "closed", "no_room"].includes(refusal.kind)) save(key, "");
    if (!door.isConnected || refusal.kind === "no_room") return farewell(root, refusal);
    join.disabled = false;
    status.say(sentence(refusal.message), "bad");
  }

  root.append(title, token ? "" : door, status.element);
  if (token) enter();
  else name.focus();
}
