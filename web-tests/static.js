// A plain host of files on this machine, such as any that the site might be copied to.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Serves a folder under `/puzzles/`, uncompressed, and `pages` at their own paths. Counts what it sends. */
export async function host(folder, pages = {}) {
  const server = createServer(async ({ url }, response) => {
    const file = url.replace(/^\/puzzles\//, "") || "index.html";
    const body = pages[url] ?? (await readFile(join(folder, file)).catch(() => null));
    site.sent += body?.length ?? 0;
    const type = pages[url] ? "text/html" : (TYPES[extname(file)] ?? "application/octet-stream");
    response.writeHead(body ? 200 : 404, {
      "content-type": type,
      "access-control-allow-origin": "*",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => server.close().closeAllConnections();
  const site = { origin, url: `${origin}/puzzles/`, sent: 0, stop };
  return site;
}
