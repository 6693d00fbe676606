// A projector on the server's machine, which has several addresses and then moves. The file runs
// itself again in a network namespace of its own, so none of that touches the machine's network.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readlinkSync } from "node:fs";
import { test } from "node:test";
import { PROJECTOR, press, shows, visit } from "./browser.js";
import { startServer } from "./server.js";

const NETWORK = readlinkSync("/proc/self/ns/net");
const OUTER_NETWORK = process.env.RACE2048_OUTER_NETWORK ?? NETWORK;

/** Chromium gives up a page's loading if an address comes, so all are there before it starts. */
const SET_UP = `
  ip link add wlan0 type veth peer docker0
  ip address add 172.17.0.1/16 dev docker0
  ip address add 10.0.1.1/24 dev wlan0
  for link in docker0 wlan0; do ip link set $link addrgenmode none; done
  for link in lo docker0 wlan0; do ip link set $link up; done
  exec "$@"`;

function runAgainInNamespace(t) {
  const unshare = ["--net", ...(process.getuid() ? ["--map-root-user"] : [])];
  if (spawnSync("unshare", [...unshare, "true"]).status !== 0 && !process.env.CI) {
    t.skip("this needs root, or the right to make user namespaces");
    return;
  }
  const env = { ...process.env, RACE2048_OUTER_NETWORK: NETWORK, NODE_TEST_CONTEXT: undefined };
  const command = ["sh", "-ec", SET_UP, "sh", process.execPath, process.argv[1]];
  const again = spawnSync("unshare", [...unshare, ...command], { env });
  assert.equal(again.status, 0, `${again.stdout}${again.stderr}`);
}

const ip = (words) => execFileSync("ip", words.split(" "));

async function followAddresses(t) {
  const server = await startServer(t, "--bind", "0.0.0.0");
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  const invitesTo = (address) => shows(screen, "#url", `${address}:${server.webPort}`);

  await invitesTo("10.0.1.1");
  const advice = screen.getByText("Nobody yet?");
  await screen.waitForSelector("#unreached:not([hidden])", { state: "attached" });
  assert.ok(await advice.isHidden(), "the advice waits for a minute");
  await advice.evaluate((text) => text.getAnimations()[0].finish());
  await advice.waitFor();

  const code = await screen.getAttribute("#modules", "d");
  ip("address flush dev wlan0");
  ip("address add 10.0.2.1/24 dev wlan0");
  await invitesTo("10.0.2.1");
  assert.notEqual(await screen.getAttribute("#modules", "d"), code);

  await press(screen, "Other address");
  await invitesTo("172.17.0.1");
}

test(
  "a projector follows the machine's address, and can show another",
  NETWORK === OUTER_NETWORK ? runAgainInNamespace : followAddresses,
);
