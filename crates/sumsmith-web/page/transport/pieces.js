// One family from the files of the static site. Its engine is fetched only when nothing less will do.

/** @import { Transport } from "../engine.js" */
import { gzippedTransport } from "./gzipped.js";
import { download } from "./wasm.js";

/** @param {string} stem the address of the family's files, without their endings @returns {Transport} */
export function piecesTransport(stem) {
  const [opener, engine] = [".open.bin", ".bin"].map((end) =>
    gzippedTransport(() => download(new URL(stem + end))),
  );
  /** @param {string} end */
  const json = (end) =>
    fetch(stem + end)
      .then((response) => response.json())
      .catch(() => null);

  return async (body, signal) => {
    const { verb, code, seed } = JSON.parse(body);
    if (verb === "open") return opener(code, signal);
    if (verb === "families") return (await json(".json")) ?? engine(body, signal);
    const daily = verb === "generate" && (await json(`/${seed.slice(0, 6)}.json`))?.[seed];
    return daily ? { puzzles: [{ code: daily }] } : engine(body, signal);
  };
}
