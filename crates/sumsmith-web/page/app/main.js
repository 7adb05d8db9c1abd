// Shows the view that the address names.

import { isOffline } from "../engine.js";
import { h } from "../view/dom.js";
import { isAbort, messageOf } from "../view/status.js";
import { show as home } from "./home.js";
import { daily, show as play } from "./play.js";
import { show as print } from "./print.js";
import { show as room } from "./room/room.js";
import { show as solve } from "./solve.js";

/** @type {Map<string, (root: HTMLElement, path: string[], signal: AbortSignal) => unknown>} */
const VIEWS = new Map(Object.entries({ play, daily, solve, print }));
const LINKS = [
  ["", "Play"],
  ["solve", "Solve"],
  ["print", "Print"],
];
if (!isOffline) {
  VIEWS.set("room", room);
  LINKS.push(["room", "Class"]);
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const [name = "", ...path] = location.hash.slice(1).split("/").filter(Boolean);
  const current = LINKS.some(([link]) => link === name) ? name : "";
  const links = LINKS.map(([link, label]) =>
    h("a", { href: `#/${link}`, "aria-current": link === current && "page" }, label),
  );
  document.querySelector("nav")?.replaceChildren(...links);
  const root = h("div");
  main.replaceChildren(root);
  try {
    await (VIEWS.get(name) ?? home)(root, path, leaving.signal);
  } catch (error) {
    if (isAbort(error)) return;
    const back = h("a", { href: "#/" }, "Choose a puzzle");
    const message = h("p", { role: "alert" }, messageOf(error));
    root.replaceChildren(h("h1", null, "That did not work"), message, back);
  }
  const heading = root.querySelector("h1")?.textContent;
  if (root.isConnected) document.title = heading ? `${heading} · Sumsmith` : "Sumsmith";
}

addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  route();
});
route();
