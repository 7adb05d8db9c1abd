// What the host's screen and the players' have in common.

import { placeOf, workingOf } from "../../model/results.js";
import { capitalised, counted, sentence } from "../../model/words.js";
/** @import { Over, Standing, State } from "./link.js" */
import { every, minutes } from "../../view/clock.js";
import { h } from "../../view/dom.js";
import { pretty } from "../../view/hand.js";

const RECONNECTING = "The connection was lost. Trying again…";
const ANSWERS_SHOWN = 5;
const URGENT_SECONDS = 5;

/** A line of its own, so that nothing else that is said can hide it. */
export function connectionNotice() {
  const element = h("p", { class: "connection", role: "alert" });
  const isShown = () => element.textContent !== "";
  /** @param {boolean} isLost */
  const show = (isLost) => {
    if (isLost !== isShown()) element.textContent = isLost ? RECONNECTING : "";
  };
  return { element, show, isShown };
}

/** A round's title and a copy of the server's clock. @param {AbortSignal} signal */
export function roundHeading(signal) {
  const title = h("h2");
  const clock = h("span", { class: "clock", role: "timer", "aria-label": "Time left" });
  let deadline = 0;
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    clock.textContent = minutes(seconds);
    clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  };
  every(200, tick, signal);

  /** @param {State["round"]} round */
  function update(round) {
    title.textContent = round
      ? `${capitalised(round.game)}, round ${round.number}`
      : "Waiting for the first deal";
    clock.hidden = round?.phase !== "live";
    if (round?.phase === "live") deadline = performance.now() + round.milliseconds_left;
    tick();
  }
  return { element: h("div", { class: "row spread" }, title, clock), update };
}

/** Who won a round, with what, and a solution. @param {Over} round @param {Standing[]} players */
function outcome({ results, solution }, players) {
  /** @param {number} id */
  const nameOf = (id) => players.find((player) => player.id === id)?.name ?? "";
  const winners = results.filter(({ points }) => points > 0);
  const who =
    winners.length > 3
      ? counted(winners.length, "player")
      : new Intl.ListFormat("en-GB").format(winners.map(({ player }) => nameOf(player)));
  const verb = winners.length === 1 ? "scores" : "each score";
  const headline = winners.length
    ? `${who} ${verb} ${counted(winners[0].points, "point")}`
    : "Nobody scores";
  const answers = results.slice(0, ANSWERS_SHOWN).map((entry) => {
    const { player, distance } = entry;
    const made = pretty(workingOf(entry));
    const miss = distance === "0" ? "" : ` (${distance} away)`;
    return h("li", null, h("bdi", null, nameOf(player)), `: ${made}${miss}`);
  });
  return h(
    "div",
    { class: "outcome" },
    h("p", { class: "headline" }, headline),
    answers.length > 0 && h("ul", null, ...answers),
    h("p", null, "A solution: ", h("strong", null, solution)),
  );
}

/** The outcome, drawn from every state on every screen alike, since a removal can change it. */
export function roundOutcome() {
  const element = h("div", { "aria-live": "polite" });
  /** @param {State["round"]} round @param {Standing[]} players */
  function update(round, players) {
    const drawn = round?.phase === "over" ? outcome(round, players) : h("div");
    // A screen reader would say it all again.
    if (!drawn.isEqualNode(element.firstChild)) element.replaceChildren(drawn);
  }
  return { element, update };
}

/**
 * The players by score.
 * @param {Standing[]} players
 * @param {(player: Standing) => Node | false} extra what follows each name
 */
export function scoreboard(players, extra) {
  const rows = players.map((player) =>
    h(
      "li",
      null,
      h("small", { class: "place" }, placeOf(players, player.score)),
      h("bdi", { class: "name" }, player.name),
      !player.connected && h("small", null, "away"),
      extra(player),
      h("strong", { class: "points" }, player.score),
    ),
  );
  return h("ol", { class: "scoreboard" }, ...rows);
}

/**
 * Takes the place of a room that can no longer be shown.
 * @param {HTMLElement} root @param {string} message @param {Node | false} [offer] a way on
 */
export function farewell(root, message, offer) {
  const another = h("a", { class: "button", href: "#/room" }, "Join or host another room");
  root.classList.remove("hosting", "dealt");
  root.replaceChildren(
    h("h1", null, "Play together"),
    h("p", { role: "alert" }, sentence(message)),
    h("div", { class: "row" }, offer, another),
  );
}
