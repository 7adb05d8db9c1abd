// <sumsmith-puzzle> for a bundler. Its engine is the package's, and runs in workers.

import { definePuzzle } from "../crates/sumsmith-web/page/elements/puzzle.js";
import { askerOf } from "../crates/sumsmith-web/page/engine.js";
import { browserStore } from "../crates/sumsmith-web/page/model/store.js";
import { download, wasmTransport } from "../crates/sumsmith-web/page/transport/wasm.js";

// A server that renders the page imports this too.
if (globalThis.customElements) {
  const ask = askerOf(wasmTransport(() => download(new URL("./engine.wasm", import.meta.url))));
  const stylesheet = new URL("./element.css", import.meta.url).href;
  definePuzzle({ engineOf: () => ask, store: browserStore, stylesheet });
}
