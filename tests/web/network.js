// Stands between a browser and the server, as Wi-Fi does, and fails as Wi-Fi does.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST } from "./server.js";

/** `delayMs` gives the time that each piece of data takes, one way. */
export async function flakyNetwork(t, server, delayMs = () => 0) {
  const sockets = new Set();
  let up = true;
  /** Data waits for this, which `release` fulfils after a stall. */
  let flowing = Promise.resolve();
  let release = () => {};
  let bytesDown = 0;

  function carry(from, to) {
    let queue = Promise.resolve();
    const later = (deliver) => {
      const arrival = sleep(delayMs());
      queue = queue
        .then(() => arrival)
        .then(() => flowing)
        .then(deliver);
    };
    sockets.add(from);
    from.on("data", (data) => later(() => to.write(data)));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  }

  const options = { noDelay: true, allowHalfOpen: true };
  const proxy = createServer(options, (near) => {
    if (!up) return near.destroy();
    const far = connect({ ...options, port: server.webPort, host: HOST });
    carry(near, far);
    carry(far, near);
    far.on("data", (data) => (bytesDown += data.length));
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
    /** How much the server has sent to browsers so far. */
    bytesDown: () => bytesDown,
    cut,
    /** Nothing more gets through, and neither end is told. */
    stall() {
      up = false;
      flowing = new Promise((resolve) => (release = resolve));
    },
    mend() {
      up = true;
      release();
    },
  };
}
