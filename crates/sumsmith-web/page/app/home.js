// The list of puzzles.

import { ask } from "../engine.js";
import { h } from "../view/dom.js";
import { sceneView } from "../view/scene.js";
import { catalogue } from "./catalogue.js";
import { unfinishedView } from "./unfinished.js";

/** @param {HTMLElement} root @param {string[]} _path @param {AbortSignal} signal */
export async function show(root, _path, signal) {
  const { families } = await catalogue();
  const tiles = h("div", { class: "tiles" });
  root.append(h("h1", null, "Number puzzles"), ...unfinishedView(families), tiles);
  const pictures = families.map(({ name, title, about }) => {
    const picture = h("div", { class: "thumbnail" });
    /** @param {string} view @param {string} text @param {string} kind */
    const link = (view, text, kind) =>
      h("a", { href: `#/${view}/${name}`, class: kind, "aria-label": `${text}: ${title}` }, text);
    const links = [link("play", "Play", "button primary"), link("daily", "Today's", "button")];
    const text = [h("h2", null, title), h("p", null, about), h("div", { class: "row" }, ...links)];
    tiles.append(h("section", { class: "panel tile" }, picture, ...text));
    return picture;
  });
  for (const [index, { name, title, example }] of families.entries()) {
    // A tile does without its picture when a class round bars the card games.
    const drawn = await ask({ verb: "draw", family: name, puzzle: example }, signal).catch(
      () => null,
    );
    if (drawn) pictures[index].append(sceneView(drawn.scene, `An example of ${title}`));
  }
}
