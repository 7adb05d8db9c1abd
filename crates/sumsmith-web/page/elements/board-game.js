// Filling in any board, by keyboard or touch.

/** @import { Action, Desk } from "../model/desk.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Grid } from "../model/grid.js" */
/** @import { Board } from "../types.js" */
/** @import { Seat } from "./puzzle.js" */
import { acted, deskOf, isMarking } from "../model/desk.js";
import { ticked, touched } from "../model/game.js";
import { gridOf } from "../model/grid.js";
import { bestBefore } from "../model/saves.js";
import { entryOf } from "../model/selection.js";
import { counted } from "../model/words.js";
import { boardView, gridAlone } from "../view/board.js";
import { every, minutes } from "../view/clock.js";
import { cluesView } from "../view/clues.js";
import { h } from "../view/dom.js";
import { finishCard } from "../view/finish.js";
import { frameOf } from "../view/frame.js";
import { actionOf, keysInWords } from "../view/keyboard.js";
import { keypad } from "../view/keypad.js";
import { statusLine } from "../view/status.js";
import { hintsOf } from "./board-hints.js";
import { savedGame } from "./board-save.js";
import { boardTools } from "./board-tools.js";

/** The cells that the cursor lights. @param {Grid} grid @param {Desk} desk */
function lightsOf(grid, { game, selection }) {
  const { name } = selection.cursor;
  const entry = entryOf(grid, selection);
  const groups = grid.groupsOf(name).flatMap((group) => group.whole);
  const hasLines = grid.board.houses.length > 1;
  const all = { ...grid.givens, ...game.entries };
  return {
    near: entry?.whole ?? [...groups, ...(hasLines ? grid.peersOf(name) : [])],
    same: hasLines && all[name] ? Object.keys(all).filter((it) => all[it] === all[name]) : [],
    chosen: selection.chosen,
    repeat: grid.repeats(game.entries),
  };
}

/** What a screen reader says of the cursor. @param {Grid} grid @param {Desk} desk */
function inWords(grid, { game, selection }) {
  const { name, given } = selection.cursor;
  const marks = game.marks[name] && `pencilled ${game.marks[name].join(" ")}`;
  const content = (given && `given ${given}`) ?? game.entries[name] ?? marks ?? "empty";
  const entry = entryOf(grid, selection);
  return [name, content, ...(entry ? [entry] : grid.groupsOf(name)).map((it) => it.label)].join(
    ", ",
  );
}

/** @param {Game} game @param {number} best the time to beat, or 0 */
function praiseOf({ hints, seconds }, best) {
  const help = hints === 0 ? "With no hints." : `With ${counted(hints, "hint")}.`;
  if (!best) return help;
  return `${help} ${seconds < best ? "Your best yet, down from" : "Your best is"} ${minutes(best)}.`;
}

/** @param {Seat} seat @param {Board} whole */
export function boardGame(seat, whole) {
  const { opened, store, signal } = seat;
  const board = gridAlone(whole);
  const grid = gridOf(board);
  const saved = savedGame(seat, grid);
  let desk = deskOf(grid, saved.read());
  /** What a hint or a check lit up. @type {Record<string, string[]>} */
  let lit = {};
  let best = 0;

  const status = statusLine(signal, "div");
  const view = boardView(board, "The puzzle");
  const frame = frameOf(board, view, keysInWords(board), act);
  const clues = cluesView(grid, act);
  const keys = keypad(board, act);
  const spoken = h("p", { class: "unseen", "aria-live": "polite" });
  const ending = h("div", { class: "ending" });
  const { hint, mistakes, reset } = hintsOf(seat, grid, status, {
    entries: () => desk.game.entries,
    act,
    light(cells) {
      lit = cells;
      draw();
    },
    count: () => change((game) => ({ ...game, hints: game.hints + 1 })),
  });
  const rules = () =>
    status.show(h("p", null, opened.rules), h("small", { class: "for-keys" }, keysInWords(board)));
  const hasAid = () => store.load("combinations", true);
  /** @param {boolean} isOn */
  const aid = (isOn) => [store.save("combinations", isOn), draw()];
  const listClues = () => section.classList.add("listing");
  const handlers = { act, hint, mistakes, rules, aid, clues: listClues, zoomBy: frame.zoomBy };
  const tools = boardTools(grid, hasAid(), handlers, signal);
  status.element.tabIndex = 0;
  const side = h(
    "div",
    { class: "aside" },
    clues.bar,
    clues.list,
    status.element,
    ending,
    tools.element,
    keys,
    spoken,
  );
  const section = h(
    "section",
    { class: "board-game", onkeydown, onmousedown },
    frame.element,
    side,
  );

  function draw() {
    const { game, selection } = desk;
    const lights = game.done ? {} : { ...lightsOf(grid, desk), ...lit };
    view.update({ ...game, lit: lights }, game.done ? undefined : selection.cursor);
    clues.update(selection, game.entries, hasAid());
    tools.update(desk);
    spoken.textContent = inWords(grid, desk);
    seat.clock(minutes(game.seconds));
    keys.classList.toggle("marking", isMarking(desk));
    if (game.done === section.classList.contains("done")) return;
    section.classList.toggle("done", game.done);
    const card = () =>
      finishCard(`Solved in ${minutes(game.seconds)}`, praiseOf(game, best), () =>
        act({ type: "restart" }),
      );
    ending.replaceChildren(game.done ? card() : "");
  }

  /** Takes up what another tab has written. */
  function refresh() {
    const game = saved.read();
    const isSame = JSON.stringify(game.past) === JSON.stringify(desk.game.past);
    desk = { ...desk, game, typing: isSame ? desk.typing : null };
  }

  /** @param {(game: Game) => Game} next */
  function change(next) {
    refresh();
    desk = { ...desk, game: next(desk.game) };
    saved.write(desk.game);
  }

  /** @param {Action} action */
  function act(action) {
    refresh();
    const before = desk.game;
    desk = acted(grid, desk, action);
    section.classList.remove("listing");
    if (desk.game !== before) {
      saved.write(desk.game);
      lit = {};
      reset();
      judge();
      if (action.type === "restart") status.say("The grid is empty again. Undo brings it back.");
    }
    draw();
    frame.reveal();
    if (action.type === "follow" || action.type === "restart") frame.focus();
  }

  const judge = () =>
    status.run(async (cancel) => {
      const entries = grid.answerIn(desk.game.entries);
      if (desk.game.done || Object.keys(entries).length < grid.needed.length) return;
      // With the solution at hand, finishing needs no connection.
      const isKey = grid.needed.every((name) => entries[name] === board.solution?.[name]);
      if (!isKey && !(await seat.put("check", { entries }, cancel)).result.correct) {
        return status.say(
          "Everything is filled in, but something is wrong. Check shows where.",
          "bad",
        );
      }
      change((game) => ({ ...game, done: true }));
      const { hints, seconds } = desk.game;
      best = hints === 0 && seconds > 0 ? bestBefore(store, opened.code, seconds) : 0;
      seat.solved({ seconds, hints });
      draw();
    });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const action = actionOf(board, event, event.target === frame.element);
    if (action) act(action);
    else if (event.key === "?") hint();
    else return;
    event.preventDefault();
  }

  /** A click on a button leaves the keys with the board. @param {MouseEvent} event */
  function onmousedown(event) {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    frame.focus();
  }

  function tick() {
    if (desk.game.done || !seat.isWatched()) return;
    change((game) => ticked(game, Date.now()));
    seat.clock(minutes(desk.game.seconds));
  }

  every(250, () => Math.floor(Date.now() / 1000) !== desk.game.ticked && tick(), signal);
  seat.follow("game", () => [refresh(), draw()]);
  addEventListener("online", judge, { signal });
  draw();
  judge();
  if (touched(desk.game).length < grid.needed.length) rules();
  return { element: section, focus: frame.focus };
}
