// A game's results: kept as it goes, and shown as a page to save or print.

import { csvOf, gameId, placeOf, savedResults, withNews, workingOf } from "../../model/results.js";
import { capitalised, counted } from "../../model/words.js";
/** @import { Played, Results } from "../../model/results.js" */
/** @import { State } from "./link.js" */
import { button, h } from "../../view/dom.js";
import { downloadLink, fileName } from "../../view/download.js";
import { pretty } from "../../view/hand.js";
import { farewell } from "./parts.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** Rounds in one table, which then fits across a page. */
const ROUNDS_ACROSS = 12;
/** The games whose results will not outlast the page. @type {Set<string>} */
const unstored = new Set();

/** Notes a state, and gives the address of its game's results if it has any. @param {string} code @param {State} state */
export function record(code, state) {
  const before = savedResults.find(gameId(code, state));
  const results = withNews(before, code, state, Date.now());
  if (results.rounds.length === 0) return undefined;
  if (JSON.stringify(results) !== JSON.stringify(before)) {
    if (savedResults.put(results)) unstored.delete(results.id);
    else unstored.add(results.id);
  }
  return `#/room/results/${results.id}`;
}

/** @param {Results} results */
const summary = ({ time, players, rounds }) =>
  [WHEN.format(time), counted(players.length, "player"), counted(rounds.length, "round")].join(
    " · ",
  );

/** Links to the results in this browser, if there are any. */
export function resultsList() {
  const rows = savedResults.all().map((results) => {
    const link = h("a", { href: `#/room/results/${results.id}` }, `Room ${results.code}`);
    return h("li", null, link, " ", h("small", null, summary(results)));
  });
  const list = h("ul", { class: "games" }, ...rows);
  return rows.length > 0 && h("section", { class: "panel" }, h("h2", null, "Results"), list);
}

/** @param {string} label @param {string[]} heads @param {(Node | string | number)[][]} rows */
function table(label, heads, rows) {
  const head = h("tr", null, ...heads.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map((cells) => h("tr", null, ...cells.map((cell) => h("td", null, cell))));
  return h(
    "div",
    { class: "results-table", role: "group", tabindex: 0, "aria-label": label },
    h("table", null, h("thead", null, head), h("tbody", null, ...body)),
  );
}

/** @param {Results["players"]} players @param {Played[]} rounds */
function scoreTable(players, rounds) {
  const rows = players.map(({ id, name, score }) => [
    placeOf(players, score),
    h("bdi", null, name),
    h("strong", null, score),
    ...rounds.map(({ entries }) => entries.find(({ player }) => player === id)?.points ?? "·"),
  ]);
  return table("Scores", ["Place", "Name", "Score", ...rounds.map((it) => `R${it.number}`)], rows);
}

/** @param {Results} results */
function roundTable({ players, rounds }) {
  const rows = rounds.map(({ number, game, cards, target, solution, entries: [best] }) => {
    const name = h("bdi", null, players.find(({ id }) => id === best?.player)?.name);
    return [
      number,
      `${capitalised(game)}: ${pretty(target)} from ${cards.map(pretty).join(", ")}`,
      best ? h("span", null, name, `: ${pretty(workingOf(best))}`) : "None",
      solution,
    ];
  });
  return table("Rounds", ["Round", "Deal", "Best answer", "A solution"], rows);
}

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} signal */
export function showResults(root, id, signal) {
  const results = savedResults.find(id);
  if (!results) return farewell(root, "results are kept only in the browser that hosted the room");
  const { code, players, rounds } = results;
  const csv = downloadLink("Save as a spreadsheet", "button primary", signal);
  csv.offer(new Blob([csvOf(results)], { type: "text/csv" }), fileName(`results ${id}`, "csv"));
  const forget = () => {
    if (!confirm("Delete these results from this browser?")) return;
    savedResults.remove(id);
    location.hash = "#/room";
  };
  const groups = Array.from({ length: Math.ceil(rounds.length / ROUNDS_ACROSS) }, (_, index) =>
    rounds.slice(index * ROUNDS_ACROSS, (index + 1) * ROUNDS_ACROSS),
  );
  const warning = "This browser could not store these results, so save them before you leave.";
  root.classList.add("results");
  root.append(
    h("h1", null, `Results of room ${code}`),
    h("p", { class: "rules" }, summary(results)),
    unstored.has(id) ? h("p", { class: "status bad" }, warning) : "",
    h(
      "div",
      { class: "row" },
      csv.element,
      button("Print", () => print()),
      h("a", { class: "button", href: `#/room/${code}/host` }, "Back to the room"),
      button("Delete", forget),
    ),
    h("h2", null, "Scores"),
    ...groups.map((group) => scoreTable(players, group)),
    h("h2", null, "Rounds"),
    roundTable(results),
  );
}
