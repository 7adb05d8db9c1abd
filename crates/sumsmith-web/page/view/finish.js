// The card that ends a game.

import { button, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * The page around the puzzle may add its own buttons, through the slot.
 * @param {string} headline @param {string} detail @param {() => unknown} onagain @param {boolean} [isWon]
 */
export function finishCard(headline, detail, onagain, isWon = true) {
  return h(
    "div",
    { class: `finish ${isWon ? "won" : ""}`, role: "status" },
    isWon && h("span", { class: "medal" }, icon("tick")),
    h("div", { class: "verdict" }, h("strong", null, headline), h("span", null, detail)),
    h("div", { class: "row" }, h("slot", { name: "after" }), button("Play again", onagain)),
  );
}
