// A real server on loopback, and the clients that tests set beside a browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const HOST = "127.0.0.1";
export const PATIENCE_MS = 30000;

/** Fails, saying what was awaited, rather than hang. */
export function soon(promise, what) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`gave up waiting for ${what}`)), PATIENCE_MS);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** Gives a function that skips lines up to the first that matches, and returns that match. */
export function lineReader(input) {
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  return async (pattern) => {
    for (;;) {
      const { value, done } = await soon(lines.next(), pattern);
      assert.ok(!done, `the output ended before ${pattern}`);
      const match = pattern.exec(value);
      if (match) return match;
    }
  };
}

export async function scratchFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "race2048-web-"));
  t.after(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

class Server {
  port = 0;
  webPort = 0;

  constructor(flags) {
    this.flags = flags;
  }

  get url() {
    return `http://${HOST}:${this.webPort}`;
  }

  /** A second start uses the ports of the first. */
  async start() {
    assert.ok(process.env.RACE2048_BUILD, "set RACE2048_BUILD, or use ./run test web");
    this.process = spawn(
      join(process.env.RACE2048_BUILD, "race2048-server"),
      [
        "--bind",
        HOST,
        "--port",
        this.port,
        "--web",
        this.webPort,
        "--no-discovery",
        "--title",
        "attic",
        "--seed",
        "demo",
        "--countdown",
        0,
        ...this.flags,
      ].map(String),
    );
    this.exit = once(this.process, "close");
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    const says = lineReader(this.process.stdout);
    this.port = Number((await says(/^listening on .*:(\d+)$/))[1]);
    this.webPort = Number((await says(/^web on http:.*:(\d+)\/$/))[1]);
  }

  /** A sanitizer's finding shows here, as a status other than 0. */
  async stop() {
    this.process.kill("SIGTERM");
    const [status] = await soon(this.exit, "the server to stop");
    assert.equal(status, 0, this.log);
  }
}

export async function startServer(t, ...flags) {
  const server = new Server(flags);
  await server.start();
  t.after(() => server.stop());
  return server;
}

/** Somebody at a terminal, typing into the real netcat. */
export async function netcat(t, server, greeting) {
  const nc = spawn("nc", [HOST, String(server.port)], { stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => nc.kill());
  const peer = { hears: lineReader(nc.stdout), types: (line) => nc.stdin.write(`${line}\n`) };
  peer.types("FEED 50 rows=100");
  peer.types(greeting);
  await peer.hears(/^WELCOME/);
  return peer;
}

/** Stands between a browser and the server, as Wi-Fi does, and fails as Wi-Fi does. */
export async function flakyNetwork(t, server) {
  const sockets = new Set();
  let up = true;
  const proxy = createServer((near) => {
    if (!up) return near.destroy();
    const far = connect(server.webPort, HOST);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).pipe(to);
    }
  });
  await once(proxy.listen(0, HOST), "listening");
  const cut = () => {
    up = false;
    sockets.forEach((socket) => socket.destroy());
  };
  t.after(() => {
    cut();
    proxy.close();
  });
  return {
    url: `http://${HOST}:${proxy.address().port}`,
    cut,
    /** Nothing more gets through, and neither end is told. */
    stall() {
      up = false;
      sockets.forEach((socket) => socket.unpipe());
    },
    mend: () => (up = true),
  };
}
