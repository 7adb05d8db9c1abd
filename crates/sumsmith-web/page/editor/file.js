// Choosing a puzzle's file.

import { button, h } from "../view/dom.js";

/** The largest file whose base64 the engine takes. */
const MOST_BYTES = 192 * 1024;

/** @param {File} file */
async function inBase64(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(`a puzzle's file has at most ${MOST_BYTES / 1024} kB, and this one has more`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {(read: () => Promise<string>) => unknown} onchoose is given a way to the file's base64 */
export function fileButton(onchoose) {
  const input = h("input", { type: "file", hidden: true });
  input.onchange = () => {
    const [file] = input.files ?? [];
    if (file) onchoose(() => inBase64(file));
    // Or the same file could not be chosen twice.
    input.value = "";
  };
  const opener = button("File", () => input.click(), { "aria-label": "Open a file" });
  return h("span", null, opener, input);
}
