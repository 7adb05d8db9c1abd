// The families that the engine knows.

import { ask } from "../engine.js";
/** @import { Catalogue, Family } from "../types.js" */
import { field, select } from "../view/dom.js";

/** @type {Catalogue | undefined} */
let known;

/** @returns {Promise<Catalogue>} */
export async function catalogue() {
  known ??= /** @type {Catalogue} */ (await ask({ verb: "families" }));
  return known;
}

/** The family of this name, or without one the first. @param {string | undefined} name */
export async function familyNamed(name) {
  const { families } = await catalogue();
  const family = name === undefined ? families[0] : families.find((its) => its.name === name);
  if (!family) throw new Error(`there is no puzzle called "${name}"`);
  return family;
}

/** A menu that opens a view for another family. @param {string} view @param {Family} family */
export async function familyMenu(view, family) {
  const pairs = (await catalogue()).families.map((its) => [its.name, its.title]);
  return field(
    "Puzzle",
    select(pairs, family.name, (name) => (location.hash = `#/${view}/${name}`)),
  );
}
