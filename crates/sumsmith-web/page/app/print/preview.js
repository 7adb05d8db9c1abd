// A sheet's pages, and the ways to take it away. All of them show one sheet, or none.

/** @import { Printed } from "../../model/worksheet.js" */
import { button, field, h } from "../../view/dom.js";
import { downloadLink, fileName } from "../../view/download.js";
import { statusLine } from "../../view/status.js";
import { sheetAddress } from "./trail.js";

/** @param {string} source @param {number} index */
function pageView(source, index) {
  const page = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  return h("div", { class: "sheet", role: "img", "aria-label": `Page ${index + 1}` }, page);
}

/** @param {Printed} printed */
function extent({ pages, previews }) {
  if (pages > previews.length) return `${pages} pages. The first ${previews.length} are shown.`;
  return pages === 1 ? "1 page." : `${pages} pages.`;
}

/** @param {{onRenew: () => void, onTake: () => void, onRetry: () => void}} handlers @param {AbortSignal} signal */
export function preview({ onRenew, onTake, onRetry }, signal) {
  const status = statusLine(signal);
  const download = downloadLink("Download the PDF", "button primary", signal);
  download.element.onclick = () => download.element.href && onTake();
  const renew = button("New puzzles", onRenew);
  const share = button("Copy the link", copyLink, { disabled: true });
  const link = h("input", { readonly: true });
  const linkField = field("Link to this very sheet", link);
  const notes = h("ul", { class: "notes", tabindex: 0, "aria-label": "Notes on this sheet" });
  const pages = h("div", { class: "sheets" });

  async function copyLink() {
    onTake();
    if (!link.value)
      return status.say("This sheet is too long for a link. Its PDF holds it.", "bad");
    try {
      await navigator.clipboard.writeText(link.value);
      status.say("The link is copied. It gives these very puzzles.", "good");
    } catch {
      // Only a secure page has a clipboard, and a classroom's is not one.
      linkField.hidden = false;
      link.focus();
      link.select();
    }
  }

  /** The options have moved on, so nothing of this sheet may be taken any more. */
  function outdate() {
    download.withdraw();
    [share.disabled, linkField.hidden] = [true, true];
    status.say("");
    notes.replaceChildren();
    pages.classList.add("outdated");
  }

  /** @param {Printed} printed @param {string} name @param {string[]} warnings */
  function show(printed, name, warnings) {
    const bytes = Uint8Array.from(atob(printed.pdf), (character) => character.charCodeAt(0));
    download.offer(new Blob([bytes], { type: "application/pdf" }), fileName(name, "pdf"));
    const address = sheetAddress(printed.sheet);
    link.value = address ? new URL(address, location.href).href : "";
    share.disabled = false;
    notes.replaceChildren(...warnings.map((warning) => h("li", null, warning)));
    pages.replaceChildren(...printed.previews.map(pageView));
    pages.classList.remove("outdated");
    status.say(extent(printed));
  }

  /** No sheet could be made. @param {boolean} mayPass whether trying again may help */
  function clear(mayPass) {
    const retry = () => {
      pages.replaceChildren();
      onRetry();
    };
    pages.replaceChildren(mayPass ? h("p", null, button("Try again", retry)) : "");
    pages.classList.remove("outdated");
  }

  outdate();
  const actions = h("div", { class: "actions" }, download.element, renew, share);
  const told = h("div", { class: "told", "aria-live": "polite" }, notes);
  // The notes stay beside the download, so that nobody takes a sheet without seeing them.
  const bar = h("div", { class: "sheet-bar" }, actions, status.element, told, linkField);
  const parts = [bar, h("section", { class: "proof", "aria-label": "Preview" }, pages)];
  return { parts, status, renew, outdate, show, clear };
}
