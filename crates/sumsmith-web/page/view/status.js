// A line that tells the player what is going on, and lets them stop a long search.

import { sentence, withoutFlags } from "../model/words.js";
import { button, h } from "./dom.js";

/** Work that ends sooner than this, in milliseconds, is never announced. */
const PATIENCE = 250;

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof Error && error.name === "AbortError";
}

/** @param {unknown} error */
export function messageOf(error) {
  return sentence(withoutFlags(error instanceof Error ? error.message : String(error)));
}

/** @param {AbortSignal} leaving fires when the view is left @param {"p" | "div"} [tag] */
export function statusLine(leaving, tag = "p") {
  const element = h(tag, { class: "status", role: "status" });
  let running = new AbortController();
  leaving.addEventListener("abort", () => running.abort());

  /** @param {string} text @param {"" | "good" | "bad"} [tone] */
  function say(text, tone = "") {
    element.className = `status ${tone}`;
    element.textContent = withoutFlags(text);
  }

  /** @param {Node[]} nodes */
  function show(...nodes) {
    say("");
    element.append(...nodes);
  }

  /**
   * Runs a job in place of any earlier one, and shows its failure.
   * @param {(signal: AbortSignal) => Promise<unknown>} job
   */
  async function run(job) {
    running.abort();
    const own = new AbortController();
    running = own;
    const working = h(
      "span",
      null,
      "Working… ",
      button("Cancel", () => own.abort()),
    );
    const timer = setTimeout(() => element.replaceChildren(working), PATIENCE);
    say("");
    try {
      await job(own.signal);
    } catch (error) {
      if (!isAbort(error)) say(messageOf(error), "bad");
      else if (own === running) say("Cancelled.");
    } finally {
      clearTimeout(timer);
      working.remove();
    }
  }

  return { element, say, show, run };
}

/** @typedef {ReturnType<typeof statusLine>} Status */
