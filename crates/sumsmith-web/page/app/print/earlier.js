// The sheets made in this browser, and a way in for one made elsewhere.

import { madeSheets, sheetCodeIn } from "../../model/worksheet.js";
/** @import { Made } from "../../model/worksheet.js" */
import { button, field, form, h } from "../../view/dom.js";
import { statusLine } from "../../view/status.js";
import { fileButton } from "./fields.js";

const MOST_PDF_BYTES = 50_000_000;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {AbortSignal} signal */
export function earlierSheets(signal) {
  const status = statusLine(signal);
  const list = h("ul", { class: "earlier-list" });
  const heading = h("h2", { tabindex: -1 }, "Your sheets");
  const pasted = h("input", { placeholder: "sheet-1-…", autocapitalize: "off", required: true });

  /** @param {string} text @param {string} refusal */
  function open(text, refusal) {
    const code = sheetCodeIn(text);
    status.say(code ? "" : refusal, "bad");
    if (code) location.hash = `#/print/${code}`;
  }

  /** @param {File} file */
  async function openPdf(file) {
    const text = file.size <= MOST_PDF_BYTES ? await file.text() : "";
    open(text, "That file holds no sheet. Choose the PDF just as Sumsmith made it.");
  }

  /** @param {Made} sheet */
  function row({ id, name, contents, time, isPrized }) {
    const forget = () => {
      madeSheets.remove(id);
      refresh();
      heading.focus();
    };
    const facts = [contents, WHEN.format(time), isPrized && "downloaded or shared"].filter(Boolean);
    return h(
      "li",
      null,
      h("a", { href: `#/print/${id}` }, h("bdi", null, name), h("small", null, facts.join(" · "))),
      button("×", forget, { "aria-label": `Forget ${name}` }),
    );
  }

  function refresh() {
    const newestFirst = madeSheets.all().sort((a, b) => b.time - a.time);
    list.replaceChildren(...newestFirst.map(row));
  }

  const elsewhere = form(
    () => open(pasted.value, "That is no sheet's link, nor the text of its QR code."),
    { class: "row" },
    field("A link, or the text of its QR code", pasted),
    h("button", null, "Open"),
    fileButton("Open its PDF…", ".pdf,application/pdf", openPdf),
  );
  const summary = h("summary", null, "Open a sheet made elsewhere");
  const fold = h("details", null, summary, elsewhere, status.element);
  refresh();
  return { element: h("section", { class: "panel earlier" }, heading, list, fold), refresh };
}
