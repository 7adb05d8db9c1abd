// An engine that was packed for a host which compresses nothing. Only the bundled pages import this.

import { gunzipSync } from "fflate";
import { wasmTransport } from "./wasm.js";

/** @param {() => Promise<Uint8Array> | Uint8Array} packed */
export const gzippedTransport = (packed) =>
  wasmTransport(async () => gunzipSync(await packed()).slice());
