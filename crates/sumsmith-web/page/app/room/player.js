// A player's phone.

import { outbox } from "../../model/outbox.js";
import { load, save } from "../../model/store.js";
import { sentence } from "../../model/words.js";
/** @import { Live, Refusal, State } from "./link.js" */
import { button, field, form, h } from "../../view/dom.js";
import { answerPad, handView } from "../../view/hand.js";
import { statusLine } from "../../view/status.js";
import { connect } from "./link.js";
import { connectionNotice, farewell, roundHeading, roundOutcome, scoreboard } from "./parts.js";

const UNSENT = "Your answer has not arrived yet. It will be sent when the connection is back.";

/** Lets the server know this player again if its welcome is lost on the way. */
function newTicket() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @param {HTMLElement} root @param {string} code @param {AbortSignal} signal */
export function play(root, code, signal) {
  const key = `room:${code}:token`;
  const status = statusLine(signal);
  const notice = connectionNotice();
  const name = h("input", { required: true, maxlength: 24, value: load("room:name", "") });
  const join = h("button", { class: "primary" }, "Join");
  const door = form(enter, { class: "panel row door" }, field("Your name", name), join);
  const title = h("h1", null, `Room ${code}`);
  const heading = roundHeading(signal);
  const rules = h("p", { class: "rules" });
  const table = h("div");
  const result = roundOutcome();
  const scores = h("div");
  const ticket = newTicket();
  let token = load(key, "");
  let me = 0;
  /** The round and phase on the table, which is left alone while an answer is being typed. */
  let shown = "";
  /** A new connection's welcome, until the state that follows it. @type {{best: string | null} | undefined} */
  let welcome;
  /** @type {ReturnType<typeof connect>} */
  let send;
  const answers = outbox((answer) => !welcome && send({ type: "answer", ...answer }));

  function enter() {
    join.disabled = true;
    const greeting = () => ({ type: "join", code, name: name.value, token: token || null, ticket });
    send = connect(greeting, { joined, state, verdict, goodbye, error, lost }, signal);
  }

  function lost() {
    notice.show(true);
    if (!answers.isEmpty()) status.say(UNSENT, "bad");
  }

  /** @param {{player: number, name: string, token: string, best: string | null}} seat */
  function joined(seat) {
    [me, token, welcome] = [seat.player, seat.token, seat];
    save(key, token);
    save("room:name", seat.name);
    notice.show(false);
    if (table.isConnected) return;
    const board = h("section", { class: "panel" }, h("h2", null, "Scores"), scores);
    const parts = [notice.element, heading.element, table, status.element, result.element];
    root.replaceChildren(h("div", { class: "seat" }, title, ...parts, rules, board));
  }

  /** @param {Live} round @param {string} text */
  function submit({ number }, text) {
    if (!answers.add({ round: number, text: text.trim() }))
      status.say("Not sent: too many of your answers are waiting already.", "bad");
    else if (notice.isShown()) status.say(UNSENT, "bad");
    else status.say("Sending…");
  }

  /** @param {NonNullable<State["round"]>} round */
  function lay(round) {
    if (answers.isEmpty()) status.say("");
    rules.textContent = round.phase === "live" ? round.rules : "";
    if (round.phase === "over") return table.replaceChildren(handView(round.hand));
    table.replaceChildren(answerPad(round.hand, (text) => submit(round, text)));
    if (matchMedia("(pointer: fine)").matches) table.querySelector("input")?.focus();
  }

  /** Says what became of the answers given so far. @param {State["round"]} round @param {string | null} best */
  function catchUp(round, best) {
    welcome = undefined;
    const late = answers.resume(round, best).at(-1);
    if (late && late.round === round?.number)
      status.say(`The round ended before your answer, ${late.text}, could count.`, "bad");
    else if (late) status.say(`The connection was lost before ${late.text} was confirmed.`, "bad");
    else if (!answers.isEmpty()) status.say("Sending…");
    else status.say(best && round?.phase === "live" ? `Your answer so far: ${best}` : "");
  }

  /** @param {State} news */
  function state({ players, round }) {
    heading.update(round);
    result.update(round, players);
    const you = h("small", { class: "you" }, "you");
    scores.replaceChildren(scoreboard(players, ({ id }) => id === me && you));
    if (round && shown !== `${round.number} ${round.phase}`) {
      shown = `${round.number} ${round.phase}`;
      lay(round);
    }
    if (welcome) catchUp(round, welcome.best);
  }

  /** @param {{correct: boolean, kept: boolean, reason: string}} answer */
  function verdict({ correct, kept, reason }) {
    answers.settle();
    if (correct) status.say(`Right! ${sentence(reason)}`, "good");
    else if (kept) status.say(`${sentence(reason)} That is your answer, unless you get closer.`);
    else status.say(sentence(reason), "bad");
  }

  /** @param {Refusal} refusal */
  function error({ message }) {
    answers.settle();
    status.say(`Not sent. ${sentence(message)}`, "bad");
  }

  /** @param {Refusal} refusal */
  function goodbye({ kind, message }) {
    if (["removed", "closed", "no_room"].includes(kind)) save(key, "");
    const resume = kind === "replaced" && button("Play in this tab", () => location.reload());
    if (!door.isConnected || kind === "no_room") return farewell(root, message, resume);
    join.disabled = false;
    notice.show(false);
    status.say(sentence(message), "bad");
  }

  root.append(title, notice.element, token ? "" : door, status.element);
  if (token) enter();
  else name.focus();
}
