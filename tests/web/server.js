// A real server on loopback, and the clients that tests set beside a browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

export const HOST = "127.0.0.1";
export const PATIENCE_MS = 30000;

/** The opening of the seed "demo", then its boards after right, left and up. The last has an 8. */
export const DEMO = [
  "0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0",
  "0,0,0,0/2,0,0,2/0,0,0,4/0,0,0,0",
  "0,0,0,2/4,0,0,0/4,0,0,0/0,0,0,0",
  "8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0",
];

/** The first of `names` that is installed. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `${names[0]} is not on PATH`);
  return path;
}

/** One of our own programs. */
export function program(name) {
  assert.ok(process.env.RACE2048_BUILD, "set RACE2048_BUILD, or use ./run test web");
  return join(process.env.RACE2048_BUILD, name);
}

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
  // Its own iterator stops reading at 1,024 lines, and a server then holds that peer's commands.
  const lines = on(createInterface({ input }), "line", { close: ["close"] });
  return async (pattern) => {
    for (;;) {
      const { value, done } = await soon(lines.next(), pattern);
      assert.ok(!done, `the output ended before ${pattern}`);
      const match = pattern.exec(value[0]);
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

  constructor(path, flags) {
    this.path = path;
    this.flags = flags;
  }

  get url() {
    return `http://${HOST}:${this.webPort}`;
  }

  /** A second start uses the ports of the first. */
  async start() {
    const ports = `--bind ${HOST} --port ${this.port} --web ${this.webPort} --no-discovery`;
    const usual = `${ports} --title attic --seed demo --countdown 0`.split(" ");
    this.process = spawn(this.path, [...usual, ...this.flags.map(String)]);
    this.exit = once(this.process, "close");
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    const says = lineReader(this.process.stdout);
    this.port = Number((await says(/^listening on .*:(\d+)$/))[1]);
    this.webPort = Number((await says(/^web on http:.*:(\d+)\/$/))[1]);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await soon(this.exit, "the server to die");
  }

  /** A sanitizer's finding shows here, as a status other than 0. */
  async stop() {
    this.process.kill("SIGTERM");
    const [status] = await soon(this.exit, "the server to stop");
    assert.equal(status, 0, this.log);
  }
}

async function startServerAt(t, path, flags) {
  const server = new Server(path, flags);
  await server.start();
  t.after(() => server.stop());
  return server;
}

export const startServer = (t, ...flags) => startServerAt(t, program("race2048-server"), flags);

/** A server that offers terminals a client, because it finds a file of that name beside itself. */
export async function startServerWithClient(t, ...flags) {
  const folder = await scratchFolder(t);
  await copyFile(program("race2048-server"), join(folder, "race2048-server"));
  await writeFile(join(folder, "race2048-static"), "a client");
  return startServerAt(t, join(folder, "race2048-server"), flags);
}

/** Somebody at a terminal, typing into the real netcat. */
export async function netcat(t, server, greeting) {
  const nc = spawn("nc", [HOST, String(server.port)], { stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => nc.kill());
  const peer = {
    hears: lineReader(nc.stdout),
    types: (line) => nc.stdin.write(`${line}\n`),
    hangsUp: () => nc.kill(),
  };
  peer.types("FEED 50 rows=100");
  peer.types(greeting);
  await peer.hears(/^WELCOME/);
  return peer;
}

/** A program that speaks in frames. `hears` skips to the next message with a verb. */
export async function framed(t, server) {
  const socket = connect({ port: server.port, host: HOST, noDelay: true });
  t.after(() => socket.destroy());
  await once(socket, "connect");
  const reads = lineReader(socket);
  return {
    says: (...messages) => messages.forEach((text) => socket.write(`${text.length} ${text}\n`)),
    hears: async (verb) => (await reads(new RegExp(`^\\d+ (${verb}\\b.*)`)))[1],
  };
}
