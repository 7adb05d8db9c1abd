// A room's bookkeeping, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { outbox } from "../crates/sumsmith-web/page/model/outbox.js";
import { csvOf, withNews } from "../crates/sumsmith-web/page/model/results.js";

test("answers go one at a time, and wait for their verdicts through a new connection", () => {
  const sent = [];
  const answers = outbox(({ text }) => sent.push(text) > 0);
  for (const text of ["1+2", "3+4", "3+4", "5+6"]) answers.add({ round: 1, text });
  assert.deepEqual(sent, ["1+2"]);
  answers.settle();
  assert.deepEqual(answers.resume({ number: 1, phase: "live" }, "3+4"), []);
  assert.deepEqual(sent, ["1+2", "3+4", "5+6"]);
  assert.deepEqual(answers.resume({ number: 1, phase: "over" }, "3+4"), [
    { round: 1, text: "5+6" },
  ]);
  assert(answers.isEmpty());
});

const hand = { cards: ["5", "3"], aim: "2" };
const entry = { player: 1, text: "5-3", value: "2", distance: "0", points: 1 };
const over = (number) => ({ number, game: "krypto", phase: "over", hand, results: [entry] });
const player = (name, id) => ({ id, name, score: 0 });

test("results list each round once, and forget a removed player", () => {
  const players = [player("Ada", 1), player("Bo", 2)];
  const states = [over(1), over(1), over(2)].map((round) => ({ scored_from: 1, players, round }));
  const results = states.reduce((before, state) => withNews(before, "C", state, 0), undefined);
  const entries = ({ rounds }) => rounds.map((round) => round.entries.length);
  assert.deepEqual(entries(results), [1, 1]);
  const without = { ...states[2], players: players.slice(1) };
  assert.deepEqual(entries(withNews(results, "C", without, 0)), [0, 0]);
  assert.deepEqual(entries(withNews(undefined, "C", { ...states[2], scored_from: 3 }, 0)), []);
});

test("no name or answer becomes a formula or a date in a spreadsheet", () => {
  const names = ["Zoë", "=1+1", "+1", "-1", "@A1", 'a;"=1', 'say "hi", Bo'];
  const state = {
    scored_from: 1,
    players: names.map((it, at) => player(it, at + 1)),
    round: over(1),
  };
  const [head, first, ...rest] = csvOf(withNews(undefined, "C", state, 0))
    .trimEnd()
    .split("\r\n");
  assert.match(head, /^\ufeff"Place","Name","Score","Round 1 points"/);
  assert.equal(first, '1,"Zoë",0,1,"5-3 = 2"');
  const cells = ["'=1+1", "'+1", "'-1", "'@A1", `a;'""=1`, 'say ""hi"", Bo'];
  assert.deepEqual(
    rest,
    cells.map((cell) => `1,"${cell}",0,0,""`),
  );
});
