// The page behind the recipe for nginx: over TLS, and under a path.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { DEMO, PHONE, PROJECTOR, enter, racer, shows, showsBoard, type, visit } from "./browser.js";
import { HOST, lineReader, scratchFolder, startServer } from "./server.js";

const TRUSTING = { ignoreHTTPSErrors: true };

/** Browsers take any name that ends so for their own machine. */
const NAME = "race.localhost";

async function freeAddress() {
  const probe = createServer();
  await once(probe.listen(0, HOST), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return new URL(`https://${NAME}:${port}/2048/`);
}

/** Runs the recipe at `address`, without its lines that have `leftOut` in them. */
async function startNginx(t, address, server, leftOut) {
  const folder = await scratchFolder(t);
  const certify =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=race " +
    "-keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "pipe" });

  const recipe = await readFile(new URL("../../docs/nginx.conf", import.meta.url), "utf8");
  const site = recipe
    .split("\n")
    .filter((line) => !leftOut || !line.includes(leftOut))
    .join("\n")
    .replace("listen [::]:443 ssl;", "")
    .replace("listen 443", `listen ${HOST}:${address.port}`)
    .replace("http://127.0.0.1:8048", server.url)
    .replaceAll("/etc/ssl/race.example", folder);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join("");
  await writeFile(
    join(folder, "nginx.conf"),
    `daemon off; pid pid; error_log stderr notice; user root; events {}
     http { access_log off; ${folders}\n${site}\n}`,
  );

  const nginx = spawn("nginx", ["-e", "stderr", "-p", folder, "-c", "nginx.conf"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  t.after(() => nginx.kill());
  await lineReader(nginx.stderr)(/start worker process/);
}

test("a race is played and watched over https, under a path", async (t) => {
  const address = await freeAddress();
  await startNginx(t, address, await startServer(t, "--url", address, "--target", 8));

  const projector = await visit(t, `${address}screen/?room=b`, { ...PROJECTOR, ...TRUSTING });
  assert.equal(projector.url(), `${address}screen?room=b`);
  await shows(projector, "body", `${address.host}/2048/?room=b`);
  await projector.close();

  const phone = await racer(t, `${address}?room=c`, { ...PHONE, ...TRUSTING });
  await showsBoard(phone, DEMO[0]);
  await type(phone, "ArrowRight", "ArrowLeft", "ArrowUp");
  await shows(phone, "#winner", "win");
});

for (const header of ["Host", "Upgrade"]) {
  test(`the page says so when a proxy drops ${header}`, async (t) => {
    const address = await freeAddress();
    await startNginx(t, address, await startServer(t), `proxy_set_header ${header}`);
    const phone = await visit(t, address.href, { ...PHONE, ...TRUSTING });
    await enter(phone, "Ada");
    await shows(phone, "#notice", `A proxy must pass ${header}`);
  });
}
