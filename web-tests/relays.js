// What may stand between a browser and the server, all on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { BINARY } from "./harness.js";

const LOOPBACK = "127.0.0.1";

/** Listens on a free port until the test ends, and gives the port. */
async function listen(t, server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, LOOPBACK), "listening");
  return server.address().port;
}

/** Joins two sockets. `passes` is asked of each piece, and of the end of either. */
function join(near, far, passes = () => true) {
  for (const [from, to, way] of [
    [near, far, "up"],
    [far, near, "down"],
  ]) {
    from.on("data", (data) => passes(way, data) && to.write(data));
    from.on("close", () => passes(way, "") && to.end());
    from.on("error", () => to.destroy());
  }
}

/** `sumsmith serve` with more flags, until the test ends. Gives its port and the host's link. */
export async function serve(t, ...flags) {
  const server = spawn(BINARY, ["serve", "--port", "0", ...flags]);
  t.after(() => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  for await (const line of createInterface(server.stderr)) {
    const hostLink = line.match(/\S+#\/room\/key\/\S+/)?.[0];
    if (hostLink) return { port: Number(new URL(url).port), hostLink };
  }
  throw new Error("the server gave no host's link");
}

/**
 * A TCP relay. While `swallows(way, data)` is true it loses data and closes nothing, and a
 * connection that has lost anything stays silent for ever, as behind a router that forgot it.
 */
export async function quietRelay(t, port) {
  const relay = { swallows: () => false };
  const server = createServer((near) => {
    const far = connect(port, LOOPBACK);
    t.after(() => far.destroy());
    let isDead = false;
    join(near, far, (way, data) => {
      isDead ||= relay.swallows(way, data);
      return !isDead;
    });
  });
  relay.url = `http://${LOOPBACK}:${await listen(t, server)}/`;
  return relay;
}

/** A key and a certificate that signs itself, in one text. */
function selfSigned() {
  const words = "req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=maths.localhost";
  return execFileSync("openssl", words.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
}

/**
 * An HTTPS proxy for one folder, to the port that is then set as its `target`. One that `rewrites`
 * takes the folder off, and puts the server's own address in Host and Origin.
 */
export async function httpsProxy(t, folder, rewrites) {
  const proxy = { target: 0 };
  function forwarded({ url, method, headers }) {
    const host = `${LOOPBACK}:${proxy.target}`;
    const own = rewrites && { host, ...(headers.origin && { origin: `http://${host}` }) };
    const path = rewrites ? url.slice(folder.length - 1) : url;
    return request({
      host: LOOPBACK,
      port: proxy.target,
      method,
      path,
      headers: { ...headers, ...own },
    });
  }
  const pem = selfSigned();
  const server = createSecureServer({ key: pem, cert: pem }, (asked, reply) => {
    if (!asked.url.startsWith(folder)) return reply.writeHead(404).end();
    const onward = forwarded(asked).on("error", () => reply.destroy());
    onward.on("response", (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(onward);
  });
  server.on("upgrade", (asked, near) => {
    if (!asked.url.startsWith(folder)) return near.destroy();
    const onward = forwarded(asked).on("error", () => near.destroy());
    onward.on("upgrade", ({ headers }, far) => {
      const lines = Object.entries(headers).map((pair) => `${pair.join(": ")}\r\n`);
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      join(near, far);
    });
    onward.end();
  });
  // Browsers send every name under `localhost` to loopback.
  proxy.url = `https://maths.localhost:${await listen(t, server)}${folder}`;
  return proxy;
}
