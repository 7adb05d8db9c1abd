// Shows the view that the address names.

import { definePuzzle } from "../elements/puzzle.js";
import { ask } from "../engine.js";
import { browserStore } from "../model/store.js";
import { h } from "../view/dom.js";
import { isAbort, messageOf } from "../view/status.js";
import { show as archive } from "./archive.js";
import { catalogue } from "./catalogue.js";
import { show as home } from "./home.js";
import { daily, show as play } from "./play.js";
import { show as print } from "./print.js";
import { show as solve } from "./solve.js";

/** @typedef {(root: HTMLElement, path: string[], signal: AbortSignal) => unknown} View */

const SECTIONS = { "": "Play", solve: "Solve", print: "Print", room: "Class" };

/** @param {string} stylesheet the address of the puzzle's styles @param {View} [room] given a server */
export function start(stylesheet, room) {
  const views = new Map(Object.entries({ "": home, play, daily, archive, solve, print, room }));
  const sections = Object.entries(SECTIONS).filter(([name]) => views.get(name));
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  let leaving = new AbortController();

  async function route() {
    leaving.abort();
    leaving = new AbortController();
    const [name = "", ...path] = location.hash.slice(1).split("/").filter(Boolean);
    const current = name in SECTIONS ? name : "";
    const links = sections.map(([link, label]) =>
      h("a", { href: `#/${link}`, "aria-current": link === current && "page" }, label),
    );
    document.querySelector("nav")?.replaceChildren(...links);
    const root = h("div", { class: "view" });
    main.replaceChildren(root);
    try {
      await (views.get(name) ?? home)(root, path, leaving.signal);
    } catch (error) {
      if (isAbort(error)) return;
      const back = h("a", { href: "#/" }, "Choose a puzzle");
      const message = h("p", { role: "alert" }, messageOf(error));
      root.replaceChildren(h("h1", null, "That did not work"), message, back);
    }
    const heading = root.querySelector("h1")?.textContent;
    if (root.isConnected) document.title = heading ? `${heading} · Sumsmith` : "Sumsmith";
  }

  /** The list of families is fetched once. @type {import("../engine.js").Ask} */
  const engine = (request, signal) =>
    "verb" in request && request.verb === "families" ? catalogue() : ask(request, signal);
  definePuzzle({ engineOf: () => engine, store: browserStore, stylesheet });
  Object.assign(window, { sumsmith: { ask } });
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    route();
  });
  route();
}
