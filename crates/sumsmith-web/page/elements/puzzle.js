// <sumsmith-puzzle>: one puzzle to play, by its `code` or as a family's `daily`.

/** @import { Ask } from "../engine.js" */
/** @import { Played } from "../model/saves.js" */
/** @import { Store } from "../model/store.js" */
/** @import { Catalogue, Family, Opened } from "../types.js" */
import { dailyCode, markSolved, spoken, today } from "../model/days.js";
import { verbOf } from "../model/families.js";
import { familyOf, keep, note, prune, recordOf } from "../model/saves.js";
import { button, h } from "../view/dom.js";
import { isAbort, messageOf } from "../view/status.js";
import { boardGame } from "./board-game.js";
import { handGame } from "./hand-game.js";
import { questionGame } from "./question-game.js";
import { turnGame } from "./turn-game.js";

/**
 * @typedef {{engineOf: (family: string) => Ask, store: Store, stylesheet: string}} Setting
 *
 * @typedef {object} Seat all that a game knows of the world around it
 * @property {Family} family
 * @property {Opened} opened
 * @property {Store} store
 * @property {AbortSignal} signal fires when the game is left
 * @property {(verb: string, fields: object, cancel: AbortSignal) => Promise<any>} put asks about this puzzle
 * @property {(kind: string, work: unknown, news: Partial<Played>) => void} keep
 * @property {(kind: string, onchange: () => unknown) => void} follow hears of another tab's work
 * @property {(detail: object) => void} solved
 * @property {(text: string) => void} clock
 * @property {(isLarge: boolean) => void} enlarge
 * @property {() => boolean} isWatched
 * @property {() => void} focusAfter
 */

const UNSAVED = "This browser is not saving the game, so it will be lost on leaving.";
/** From this width in pixels, the tools stand beside the board. */
const WIDE = 620;

/** @param {Seat} seat */
function gameAt(seat) {
  const { board, hand } = seat.opened;
  if (board) return boardGame(seat, board);
  if (hand) return handGame(seat, hand);
  return verbOf(seat.family, "play") ? turnGame(seat) : questionGame(seat);
}

/** The puzzle that an element's attributes name. @param {HTMLElement} host @param {Setting} setting @param {AbortSignal} signal */
async function puzzleOf(host, { engineOf, store }, signal) {
  const given = host.getAttribute("code")?.trim();
  const name = given ? familyOf(given) : host.getAttribute("daily")?.trim().toLowerCase();
  if (!name) throw new Error("give this puzzle a code, or a family as its daily");
  const ask = engineOf(name);
  /** @type {Catalogue} */
  const { families } = await ask({ verb: "families" }, signal);
  const family = families.find((it) => it.name === name);
  if (!family) throw new Error(`there is no puzzle called "${name}"`);
  const day = given ? "" : (host.getAttribute("date") ?? today());
  const code = given || (await dailyCode(ask, store, family, day, signal));
  /** @type {Opened} */
  const opened = await ask({ verb: "open", code }, signal);
  // A code may have several spellings, and the work is saved under the one that was given.
  return { ask, family, opened: { ...opened, family: name, code }, day };
}

/** @param {HTMLElement} host @param {HTMLElement} root @param {Setting} setting @param {AbortSignal} signal */
async function play(host, root, setting, signal) {
  const { ask, family, opened, day } = await puzzleOf(host, setting, signal);
  const [{ store }, { code }] = [setting, opened];
  const clock = h("span", { class: "clock", role: "timer" });
  const warning = h("p", { class: "warning", role: "alert", hidden: true }, UNSAVED);
  /** @param {string} name @param {object} detail */
  const tell = (name, detail) =>
    host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  let isInSight = true;
  const watcher = new IntersectionObserver(
    (seen) => (isInSight = seen.at(-1)?.isIntersecting ?? true),
  );
  watcher.observe(host);
  signal.addEventListener("abort", () => watcher.disconnect());

  const game = gameAt({
    family,
    opened,
    store,
    signal,
    put: (verb, fields, cancel) => ask({ verb, code, ...fields }, cancel),
    keep(kind, work, news) {
      warning.hidden = keep(store, kind, code, work, {
        ...news,
        size: opened.board ? opened.size : "",
      });
    },
    follow(kind, onchange) {
      addEventListener("storage", ({ key }) => key?.endsWith(`:${kind}:${code}`) && onchange(), {
        signal,
      });
    },
    solved(detail) {
      const record = recordOf(store, code);
      if (record.day) markSolved(store, family.name, record.day, today());
      note(store, code, { stage: "done" });
      prune(store);
      tell("solved", { code, ...detail });
    },
    clock: (text) => (clock.textContent = text),
    enlarge: (isLarge) => root.classList.toggle("projector", isLarge),
    isWatched: () => isInSight && !document.hidden,
    focusAfter: () => host.querySelector("button")?.focus({ preventScroll: true }),
  });
  const title = h("strong", null, day ? `${family.title} for ${spoken(day)}` : family.title);
  const bar = h("div", { class: "bar" }, h("slot", { name: "title" }, title), clock);
  root.classList.toggle("fitted", opened.board !== null);
  root.replaceChildren(bar, warning, game.element);
  if (host.hasAttribute("autofocus")) game.focus();
  tell("ready", { code, family: family.name, size: opened.size });
}

/** @param {Setting} setting */
export function definePuzzle(setting) {
  class Puzzle extends HTMLElement {
    static observedAttributes = ["code", "daily", "date"];
    #root = h("div", { class: "puzzle" });
    #sheet = h("link", { rel: "stylesheet", href: setting.stylesheet });
    #styled = new Promise((resolve) =>
      Object.assign(this.#sheet, { onload: resolve, onerror: resolve }),
    );
    #leaving = new AbortController();
    #sizes = new ResizeObserver(() =>
      this.#root.classList.toggle("wide", this.clientWidth >= WIDE),
    );

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(this.#sheet, this.#root);
    }

    connectedCallback() {
      this.#sizes.observe(this);
      this.#open();
    }

    disconnectedCallback() {
      this.#sizes.disconnect();
      this.#leaving.abort();
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#open();
    }

    async #open() {
      this.#leaving.abort();
      this.#leaving = new AbortController();
      const { signal } = this.#leaving;
      try {
        await this.#styled;
        signal.throwIfAborted();
        this.#root.classList.remove("projector");
        this.#root.replaceChildren(
          h("p", { class: "loading", role: "status" }, "Setting out the puzzle…"),
        );
        await play(this, this.#root, setting, signal);
      } catch (error) {
        if (isAbort(error)) return;
        const retry = button("Try again", () => this.#open());
        this.#root.replaceChildren(
          h("p", { class: "status bad", role: "alert" }, messageOf(error)),
          retry,
        );
      }
    }
  }
  if (!customElements.get("sumsmith-puzzle")) customElements.define("sumsmith-puzzle", Puzzle);
}
