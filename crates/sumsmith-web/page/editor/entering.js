// One puzzle, entered by drawing, typing, pasting or opening a file, and the way between those.

import { ask } from "../engine.js";
/** @import { Form, Reading } from "../model/sheet.js" */
import { blankSheet } from "../model/sheet.js";
import { linkedPuzzle } from "../model/sheet-text.js";
/** @import { Work } from "../model/sheet-work.js" */
import { workOn } from "../model/sheet-work.js";
import { browserStore } from "../model/store.js";
import { labelOf } from "../model/words.js";
/** @import { Family } from "../types.js" */
import { button, h } from "../view/dom.js";
/** @import { Status } from "../view/status.js" */
import { isAbort, messageOf } from "../view/status.js";
import { editorFor } from "./editor.js";
import { fileButton } from "./file.js";
import { textFor } from "./text.js";

/**
 * @param {Family & {form: Form | null}} family
 * @param {{families: string[], status: Status, footer: HTMLElement, onchange: () => void}} page
 *   `footer` stands beside whichever of the drawing and the text is shown
 * @param {AbortSignal} leaving
 */
export function entering(family, { families, status, footer, onchange }, leaving) {
  const { name, form } = family;
  const bench = workOn(family, browserStore, () => {
    onchange();
    update();
  });
  const editor = form && editorFor(name, form, bench, leaving);
  const text = textFor(family, bench);

  /**
   * Puts a puzzle in place of the one that is there.
   * @param {object} source @param {AbortSignal} signal @param {Partial<Work>} [more]
   */
  async function take(source, signal, more = {}) {
    const reply = await ask({ verb: form ? "sheet" : "open", family: name, ...source }, signal);
    const written = reply.puzzle ? { text: reply.puzzle, ahead: null } : { ahead: "sheet" };
    const drawn = form && { sheet: reply.sheet, view: "sheet" };
    bench.change(/** @type {Partial<Work>} */ ({ entries: {}, ...written, ...drawn, ...more }));
    if (reply.note) status.say(reply.note);
  }

  /**
   * A text as a request. A link to another family's puzzle leads there instead.
   * @param {string} typed @param {AbortSignal} signal
   */
  async function requestFor(typed, signal) {
    const link = linkedPuzzle(typed, families);
    if (link && link.family !== name) {
      location.hash = `#/solve/${link.family}/${link.code}`;
      throw new DOMException("the puzzle opens in its own family", "AbortError");
    }
    const puzzle = link?.code ?? typed;
    const { options, cleared } = await text.rulesFor(puzzle, signal);
    const names = cleared.map((it) => labelOf(it)).join(" and ");
    if (names) status.say(`The text says otherwise, so ${names} under Rules was cleared.`);
    return { puzzle, options };
  }

  /** @param {AbortSignal} signal @returns {Promise<Reading>} */
  const readSheet = (signal) =>
    ask({ verb: "sheet", family: name, sheet: bench.now().sheet }, signal);

  /** @param {AbortSignal} signal */
  async function showSheet(signal) {
    const { ahead, text: typed, entries } = bench.now();
    if (ahead !== "text" || !typed.trim()) return bench.show("sheet");
    try {
      await take(await requestFor(typed, signal), signal, { entries, text: typed, ahead: null });
    } catch (error) {
      if (isAbort(error)) throw error;
      bench.show("sheet");
      status.say(`Your text is kept, but could not be drawn. ${messageOf(error)}`, "bad");
    }
  }

  /** @param {AbortSignal} signal */
  async function showText(signal) {
    const reading = bench.now().ahead === "sheet" ? await readSheet(signal) : null;
    if (reading?.puzzle) return bench.change({ text: reading.puzzle, ahead: null, view: "text" });
    bench.show("text");
    if (reading) status.say("The drawing is kept, but it has no text until it is finished.");
  }

  function clear() {
    const { view, sheet } = bench.now();
    const blank =
      view === "text" ? { text: "" } : { sheet: blankSheet([sheet.width, sheet.height]) };
    bench.change({ ...blank, entries: {}, ahead: view });
  }

  /** @param {AbortSignal} signal */
  async function showExample(signal) {
    if (bench.now().view === "sheet") await take({ puzzle: family.example }, signal);
    else bench.change({ text: family.example, entries: {}, ahead: "text" });
  }

  const views = {
    sheet: button("Draw", () => status.run(showSheet)),
    text: button("Text", () => status.run(showText)),
  };
  const [undo, redo] = [button("Undo", bench.undo), button("Redo", bench.redo)];
  const unkept = h("p", { class: "status bad" }, "This browser is not keeping your work.");
  const file = fileButton((read) =>
    status.run(async (signal) => take({ file: await read() }, signal)),
  );
  const example = button("Example", () => status.run(showExample));
  const sheetControls = h("div", { class: "sizes" }, ...(editor?.sides ?? []));
  const group = { class: "layers", role: "group", "aria-label": "How to enter it" };
  const viewButtons = editor && h("div", group, views.sheet, views.text);
  const actions = h("div", { class: "edits" }, undo, redo, button("Clear", clear), example, file);
  const bar = h("div", { class: "bar" }, viewButtons, sheetControls, actions);
  const element = h("div", { class: "entering" }, bar, editor?.element, text.element, unkept);

  element.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const isAsking = event.target instanceof Element && event.target.closest("form");
    if (bench.now().view !== "sheet" || isAsking || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.redo();
    else bench.undo();
  });

  /** @param {ClipboardEvent} event */
  function onpaste({ target, clipboardData }) {
    const pasted = clipboardData?.getData("text/plain");
    const isField = target instanceof Element && target.matches("input, textarea");
    if (!pasted || isField || bench.now().view !== "sheet") return;
    status.run(async (signal) => take(await requestFor(pasted, signal), signal));
  }
  document.addEventListener("paste", onpaste, { signal: leaving });

  async function update() {
    const shown = editor && bench.now().view === "sheet" ? editor : text;
    for (const pane of [editor, text]) pane?.element.toggleAttribute("hidden", pane !== shown);
    for (const [view, it] of Object.entries(views)) {
      it.setAttribute("aria-pressed", String(view === bench.now().view));
    }
    sheetControls.hidden = shown !== editor;
    // A disabled button would drop the focus of whoever has just undone the last step.
    undo.setAttribute("aria-disabled", String(!bench.canUndo()));
    redo.setAttribute("aria-disabled", String(!bench.canRedo()));
    unkept.hidden = bench.isKept();
    if (footer.parentElement !== shown.side) shown.side.append(footer);
    await shown.update();
  }

  return {
    element,
    update,
    take,
    entries: () => bench.now().entries,

    /** The puzzle that is shown, as the fields of a request. @param {AbortSignal} signal */
    async request(signal) {
      if (bench.now().view === "text") return requestFor(bench.now().text, signal);
      const { code, faults } = await readSheet(signal);
      if (!code) throw new Error(`The drawing is not a puzzle yet. ${faults[0].text}`);
      return { code, options: {} };
    },
  };
}
