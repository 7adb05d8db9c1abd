// Keeps one whole version of the site, so that it opens with no network.
// A new version takes over once the old one's tabs are closed, so that the two never mix.

/** The build puts the site's files and their digest here. @type {{files: string[], digest: string}} */
// @ts-expect-error
const { files, digest } = SITE;
const worker = /** @type {any} */ (self);
const prefix = `sumsmith ${worker.registration.scope} `;

async function keepFiles() {
  const cache = await caches.open(prefix + digest);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlder() {
  const older = (await caches.keys()).filter(
    (it) => it.startsWith(prefix) && it !== prefix + digest,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: prefix + digest, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepFiles());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
