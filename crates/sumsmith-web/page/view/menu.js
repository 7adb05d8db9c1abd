// A tool that opens a short list of further buttons.

import { h } from "./dom.js";
import { tool } from "./icons.js";

/** @param {(HTMLElement | false)[]} items @param {AbortSignal} signal */
export function menu(items, signal) {
  const list = h("div", { class: "menu", hidden: true }, ...items);
  const opener = tool("more", "More", () => show(list.hidden));
  const element = h("div", { class: "menu-holder" }, opener, list);

  /** @param {boolean} isOpen */
  function show(isOpen) {
    list.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  }

  show(false);
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.stays === undefined) show(false);
  });
  addEventListener(
    "pointerdown",
    (event) => event.composedPath().includes(element) || show(false),
    { signal },
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && show(false), { signal });
  return element;
}
