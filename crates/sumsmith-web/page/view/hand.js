// A deal of cards, and the pad on which an answer is tapped or typed.

/** @import { Hand } from "../types.js" */
import { withoutLast } from "../model/round.js";
import { button, form, h } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = { "-": "−", "*": "×", "/": "÷", sqrt: "√" };

/** An ASCII sum as it is printed. An unspaced slash is a fraction's. @param {string} sum */
export function pretty(sum) {
  return sum.replace(/-|\*|sqrt/g, (sign) => SIGNS[sign]).replaceAll(" /", ` ${SIGNS["/"]}`);
}

/** @param {Hand} hand */
function target({ label, aim }) {
  return h("div", { class: "card target" }, h("small", null, label), h("span", null, aim));
}

/** @param {string} pattern @param {string[]} fillings */
function blanks(pattern, fillings) {
  const [first, ...rest] = pretty(pattern).split("?");
  const parts = rest.flatMap((text, at) => [
    h("span", { class: "blank" }, fillings[at] ?? ""),
    text,
  ]);
  return h("div", { class: "blanks" }, first, ...parts);
}

/** @param {Hand} hand */
export function handView(hand) {
  if (hand.pattern) return blanks(hand.pattern, []);
  const cards = hand.cards.map((card) => h("div", { class: "card" }, pretty(card)));
  return h("div", { class: "hand" }, target(hand), h("div", { class: "cards" }, ...cards));
}

/** The deal with its cards as buttons. @param {Hand} hand @param {(text: string) => void} onSubmit */
export function answerPad(hand, onSubmit) {
  const { pattern, variant } = hand;
  const input = h("input", {
    type: "text",
    "aria-label": "Your answer",
    placeholder: pattern ? "Tap or type what fills the blanks" : "Tap, or type a sum",
    autocomplete: "off",
    autocapitalize: "off",
    maxlength: 300,
    oninput: refresh,
  });
  const shown = h("div");

  /** A tap is an edit like any other. @param {string} text */
  function become(text) {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} token */
  const add = (token) => become(`${input.value} ${token}`.trim());

  /** @param {string} card */
  const cardButton = (card) => {
    const token = /^[\d.]+$/.test(card) || pattern ? card : `(${card})`;
    return button(pretty(card), () => add(token), { class: "card", "data-token": token });
  };
  const cards = (variant === "cards" ? hand.deck : pattern ? [] : hand.cards).map(cardButton);

  /** @returns {void} */
  function refresh() {
    if (pattern) {
      const typed = input.value.match(variant === "cards" ? /[^\s,]+/g : /[^\s,]/g);
      return shown.replaceChildren(blanks(pattern, typed ?? []));
    }
    /** @type {string[]} */
    const typed = input.value.match(/\(-[\d./]+\)|\(\d+\/\d+\)|[\d.]+/g) ?? [];
    for (const card of cards) {
      const at = typed.indexOf(card.dataset.token ?? "");
      card.classList.toggle("used", at >= 0);
      if (at >= 0) typed.splice(at, 1);
    }
  }

  const back = () => become(withoutLast(input.value));
  const signs = variant === "cards" ? [] : hand.ops.map((op) => SIGNS[op] ?? op);
  const keys = [...signs, ...(pattern ? [] : ["(", ")"])].map((key) => button(key, () => add(key)));
  const mayRefuse = !pattern && variant !== "rule" && variant !== "closest";
  refresh();
  return form(
    () => input.value.trim() && onSubmit(input.value),
    { class: "pad" },
    shown,
    h("div", { class: "hand" }, !pattern && target(hand), h("div", { class: "cards" }, ...cards)),
    h("div", { class: "keypad" }, ...keys, button("⌫", back, { "aria-label": "Erase" })),
    h(
      "div",
      { class: "row" },
      input,
      h("button", { class: "primary" }, "Submit"),
      variant === "possible" && button("Possible", () => onSubmit("yes")),
      mayRefuse && button("Impossible", () => onSubmit("impossible")),
    ),
  );
}
