// The page as a static site, which installs and then works with no network.

import { start } from "../app/main.js";
import { useTransport } from "../engine.js";
import { gzippedTransport } from "../transport/gzipped.js";
import { download } from "../transport/wasm.js";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

useTransport(gzippedTransport(() => download(beside("engine.bin"))));
start(beside("sumsmith-puzzle.css").href);
// Only a secure origin has service workers.
navigator.serviceWorker?.register(beside("service-worker.js"));
