// The games that were started and not finished.

import { keysAfter, load } from "../model/store.js";
import { minutes } from "../view/clock.js";
import { h } from "../view/dom.js";

/** A list of links to them, longest played first, or nothing. @param {{name: string, title: string}[]} families */
export function unfinishedView(families) {
  const games = keysAfter("game:").flatMap((code) => {
    const family = families.find(({ name }) => code.startsWith(`${name}-`));
    const game = load(`game:${code}`, { entries: {}, marks: {}, seconds: 0, done: false });
    const written = Object.keys({ ...game.entries, ...game.marks }).length;
    return family && written > 0 && !game.done ? [{ ...game, family, code, written }] : [];
  });
  games.sort((a, b) => b.seconds - a.seconds);
  const links = games.map(({ family, code, written, seconds }) => {
    const text = `${family.title}: ${written} written in ${minutes(seconds)}`;
    return h("a", { class: "button", href: `#/play/${family.name}/${code}` }, text);
  });
  const parts = [h("h2", null, "Carry on"), h("div", { class: "row" }, ...links)];
  return links.length > 0 ? [h("section", { class: "panel unfinished" }, ...parts)] : [];
}
