// WebKitGTK, which is Safari's engine, on a display of its own. Playwright drives WebKit only in a
// build of its own, so this speaks WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST, PATIENCE_MS, lineReader, scratchFolder, soon } from "./server.js";

/** WebDriver's codes for keys that have no letter. */
export const KEYS = { enter: "\uE007", left: "\uE012", up: "\uE013", right: "\uE014" };

/** WebDriver has no events, so this asks until the answer is true. */
async function eventually(ask, what) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await ask())) {
    assert.ok(performance.now() < deadline, `gave up waiting for ${what}`);
    await sleep(50);
  }
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, HOST), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Gives a function that sends a command to a new driver. A driver has only one browser. */
async function startDriver(t) {
  const children = [];
  // Each leads a process group, so that the browser ends with its driver.
  t.after(() => children.forEach(({ pid }) => process.kill(-pid, "SIGTERM")));
  const start = async (name, words, env) => {
    const child = spawn(name, words, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    children.unshift(child);
    return child;
  };

  const display = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const [number] = await lineReader(display.stdout)(/^\d+$/);
  const port = await freePort();
  await start("WebKitWebDriver", [`--host=${HOST}`, `--port=${port}`], {
    PATH: process.env.PATH,
    HOME: await scratchFolder(t),
    DISPLAY: `:${number}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });

  const url = `http://${HOST}:${port}`;
  await eventually(() => fetch(`${url}/status`).catch(() => false), "the driver");
  return async (path, body) => {
    const response = await soon(
      fetch(url + path, { method: "POST", body: JSON.stringify(body) }),
      path,
    );
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
}

/** Runs in the page. */
function collectFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) =>
    window.faults.push(event.violatedDirective),
  );
}

/** Runs in the page. */
function isShown(selector, text) {
  return [...document.querySelectorAll(selector)].some(
    (element) => element.offsetHeight && element.textContent.includes(text),
  );
}

/** Opens `url` in a browser of its own. */
export async function visit(t, url, size) {
  const driver = await startDriver(t);
  const { sessionId } = await driver("/session", { capabilities: {} });
  const command = (path, body = {}) => driver(`/session/${sessionId}/${path}`, body);
  const evaluate = (work, ...args) =>
    command("execute/sync", { script: `return (${work})(...arguments)`, args });
  const shows = (selector, text = "") =>
    eventually(() => evaluate(isShown, selector, text), `${selector} ${text}`);
  const checkFaults = async () => assert.deepEqual(await evaluate(() => window.faults), []);

  await command("window/rect", size);
  await command("url", { url });
  await evaluate(collectFaults);
  return {
    evaluate,
    shows,
    checkFaults,
    async click(selector) {
      await shows(selector);
      const found = await command("element", { using: "css selector", value: selector });
      await command(`element/${Object.values(found)[0]}/click`);
    },
    type(...keys) {
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async reload() {
      await checkFaults();
      await command("refresh");
      await evaluate(collectFaults);
    },
  };
}
