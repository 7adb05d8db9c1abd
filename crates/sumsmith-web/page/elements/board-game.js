// Filling in any board, by keyboard or touch.

import { ask } from "../engine.js";
import { headingOf } from "../model/heading.js";
import { progressOf } from "../model/progress.js";
import { load, save } from "../model/store.js";
/** @import { Board, Cell, Opened, Step } from "../types.js" */
import { boardView, neighbour } from "../view/board.js";
import { every, minutes } from "../view/clock.js";
import { groupView } from "../view/combinations.js";
import { button, h, toggle } from "../view/dom.js";
import { statusLine } from "../view/status.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const UNSAVED = "This browser is not saving the game, so it will be lost on leaving.";
const KEYS = "Arrows move, Space switches the pencil, Backspace erases, Ctrl+Z undoes.";

/** @param {Opened} opened @param {Board} board @param {AbortSignal} signal */
export function boardGame({ family, code }, board, signal) {
  const progress = progressOf(code);
  const { saved } = progress;
  const status = statusLine(signal);
  const needed = board.cells.filter((cell) => !cell.scratch).map((cell) => cell.name);
  let cursor = board.cells.find((cell) => !cell.scratch) ?? board.cells[0];
  /** The cell in which a longer number is being typed. @type {Cell | null} */
  let typing = null;
  /** What a hint or a check lit up. @type {Record<string, string[]>} */
  let lit = {};
  /** How often Hint was pressed since the last move. */
  let hints = 0;
  let zoom = 1;
  const heading = board.has_entries ? headingOf(board) : null;
  const help = heading ? `${KEYS} Enter, or a second tap, turns between across and down.` : KEYS;

  const view = boardView(board, "The puzzle", (cell) => {
    if (cell === cursor) heading?.turn();
    moveTo(cell);
    frame.focus({ preventScroll: true });
  });
  const props = {
    class: "frame",
    tabindex: 0,
    role: "application",
    "aria-label": `Board. ${help}`,
  };
  const frame = h("div", props, view.element);
  const groups = h("div", { class: "groups" });
  const spoken = h("p", { class: "unseen", "aria-live": "polite" });
  const clock = h("span", { class: "clock", role: "timer" }, minutes(saved.seconds));
  const pencil = toggle("Pencil", false, () => {});
  const hasOptions = board.groups.some((group) => group.options.length > 0);
  const aid = toggle("Combinations", load("combinations", true), (isOn) => {
    save("combinations", isOn);
    draw();
  });

  function draw() {
    const own = board.groups.filter((group) => group.cells.includes(cursor.name));
    const active = heading ? [heading.entryAt(cursor)] : own;
    own.sort((a, b) => Number(active.includes(b)) - Number(active.includes(a)));
    const near = [cursor.name, ...active.flatMap((group) => group.cells)];
    view.update({ ...saved, lit: { near, ...lit } }, cursor);
    const shown = own.map((it) => (aid.ariaPressed === "true" ? it : { ...it, options: [] }));
    groups.replaceChildren(...shown.map((group) => groupView(group, saved.entries)));
    const labels = own.map((group) => group.label);
    spoken.textContent = [cursor.name, saved.entries[cursor.name] ?? "empty", ...labels].join(", ");
    frame.classList.toggle("done", saved.done);
  }

  /** @param {Cell} cell */
  function moveTo(cell) {
    [cursor, typing] = [cell, null];
    draw();
    view.reveal(cell);
  }

  /** @param {string} verb @param {object} options @param {AbortSignal} cancel */
  async function put(verb, options, cancel) {
    const entries = Object.fromEntries(
      Object.entries(saved.entries).filter(([it]) => needed.includes(it)),
    );
    return (await ask({ verb, family, code, entries, options }, cancel)).result;
  }

  /** @param {() => void} change */
  function act(change) {
    change();
    [lit, hints] = [{}, 0];
    draw();
    status.run(async (cancel) => {
      if (!progress.isStored()) status.say(UNSAVED, "bad");
      if (!needed.every((name) => saved.entries[name])) return;
      // With the solution at hand, finishing needs no connection.
      const { solution } = board;
      const isKey = solution && needed.every((name) => saved.entries[name] === solution[name]);
      progress.finish(isKey || (await put("check", {}, cancel)).correct);
      if (saved.done) status.say(`Solved in ${minutes(saved.seconds)}.`, "good");
      else status.say("Everything is filled in, but something is wrong.", "bad");
      draw();
    });
  }

  /** @param {string} symbol */
  function write(symbol) {
    const { name } = cursor;
    const before = (typing === cursor && saved.entries[name]) || "";
    const isPencil = pencil.ariaPressed === "true" && !cursor.scratch;
    if (isPencil && saved.entries[name])
      return status.say("Erase this cell before you pencil in it.");
    typing = isPencil ? null : cursor;
    act(() =>
      progress.edit(({ entries, marks }) => {
        const old = marks[name] ?? [];
        if (isPencil) {
          marks[name] = old.includes(symbol) ? old.filter((it) => it !== symbol) : [...old, symbol];
        } else entries[name] = before.length < board.length ? before + symbol : symbol;
      }),
    );
    if (heading && !isPencil) moveTo(heading.along(cursor, 1));
  }

  function erase() {
    const isEmpty = !saved.entries[cursor.name] && !saved.marks[cursor.name]?.length;
    if (heading && isEmpty) moveTo(heading.along(cursor, -1));
    act(() =>
      progress.edit(
        ({ entries, marks }) => delete (entries[cursor.name] ? entries : marks)[cursor.name],
      ),
    );
  }

  const hint = () =>
    status.run(async (cancel) => {
      // The first press says where to look, and each later one gives one more step.
      const isNudge = hints === 0;
      /** @type {Step[]} */
      const steps = (await put("explain", isNudge ? { nudge: true } : { stage: hints }, cancel))
        .steps;
      hints++;
      const placed = steps.flatMap((step) => step.places.map((mark) => mark.cell));
      const about = placed.length > 0 ? placed : steps.flatMap((step) => step.cells);
      lit = { context: steps.flatMap((step) => [...step.cells, ...step.context]), hinted: about };
      status.say(steps.map((step) => step.text).join("\n") || "There is nothing left to do.");
      moveTo(board.cells.find((cell) => about.includes(cell.name)) ?? cursor);
      frame.focus({ preventScroll: true });
    });

  const mistakes = () =>
    status.run(async (cancel) => {
      const { faults, reason } = await put("check", {}, cancel);
      const { solution } = board;
      /** @type {string[]} */
      const wrong = solution
        ? needed.filter((name) => saved.entries[name] && saved.entries[name] !== solution[name])
        : faults.flatMap((/** @type {{cells: string[]}} */ fault) => fault.cells);
      lit = { wrong };
      const verdict = faults.length > 0 ? reason : `Wrong: ${[...new Set(wrong)].join(", ")}.`;
      if (wrong.length + faults.length === 0) status.say("No mistakes so far.", "good");
      else status.say(verdict, "bad");
      draw();
    });

  /** @param {number} factor */
  function zoomBy(factor) {
    zoom = Math.min(12, Math.max(1, zoom * factor));
    frame.classList.remove("zoomed");
    view.element.style.width = "";
    if (zoom > 1.01) {
      view.element.style.width = `${view.element.getBoundingClientRect().width * zoom}px`;
      frame.classList.add("zoomed");
    }
    view.reveal(cursor);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const key = event.key.toLowerCase();
    const symbol = board.symbols.find((it) => it.toLowerCase() === key);
    if (event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      act(key === "y" || event.shiftKey ? progress.redo : progress.undo);
    } else if (event.key in ARROWS) {
      heading?.turn(ARROWS[event.key][0] === 0);
      moveTo(neighbour(board, cursor, ARROWS[event.key]));
    } else if (heading && key === "enter" && event.target === frame) {
      heading.turn();
      draw();
    } else if (symbol) write(symbol);
    else if (key === "backspace" || key === "delete") erase();
    else if (key === " " && event.target === frame) pencil.click();
    else return;
    event.preventDefault();
  }

  every(
    1000,
    () => {
      if (saved.done || document.hidden) return;
      progress.tick();
      clock.textContent = minutes(saved.seconds);
    },
    signal,
  );
  const follow = () => {
    progress.refresh();
    draw();
  };
  window.addEventListener("storage", follow, { signal });
  if (saved.done) status.say(`Solved in ${minutes(saved.seconds)}.`, "good");
  draw();

  const keys = board.symbols.map((symbol) => button(symbol, () => write(symbol)));
  const tools = [
    pencil,
    button("Undo", () => act(progress.undo)),
    button("Redo", () => act(progress.redo)),
    button("Hint", hint),
    button("Mistakes", mistakes),
    hasOptions && aid,
    button("−", () => zoomBy(1 / 1.4), { "aria-label": "Zoom out" }),
    button("+", () => zoomBy(1.4), { "aria-label": "Zoom in" }),
    button("Start again", () => act(progress.restart)),
    clock,
  ];
  const side = [
    h("div", { class: "keypad" }, ...keys, button("⌫", erase, { "aria-label": "Erase" })),
    groups,
    h("div", { class: "row" }, ...tools),
    status.element,
    h("small", { class: "keys" }, help),
  ];
  return h(
    "section",
    { class: "game", onkeydown },
    frame,
    h("div", { class: "side" }, ...side),
    spoken,
  );
}
