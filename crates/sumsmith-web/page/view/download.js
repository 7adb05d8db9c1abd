// A file made in the page, for the user to keep.

import { h } from "./dom.js";

const LONGEST_NAME = 60;

/** A title as a name that every system takes. @param {string} title @param {string} extension */
export function fileName(title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["sumsmith"];
  return `${[...words.join("-")].slice(0, LONGEST_NAME).join("")}.${extension}`;
}

/**
 * A link that leads nowhere while it has no file.
 * @param {string} label @param {string} className @param {AbortSignal} signal
 */
export function downloadLink(label, className, signal) {
  const element = h("a", { class: className, "aria-disabled": "true" }, label);

  function withdraw() {
    URL.revokeObjectURL(element.href);
    element.removeAttribute("href");
    element.setAttribute("aria-disabled", "true");
  }

  /** @param {Blob} file @param {string} name */
  function offer(file, name) {
    withdraw();
    element.href = URL.createObjectURL(file);
    element.download = name;
    element.removeAttribute("aria-disabled");
  }

  signal.addEventListener("abort", withdraw);
  return { element, offer, withdraw };
}
