// What the page asks of the device.

/** How long a browser gets to begin saving a file. */
const SAVING_MS = 60000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let refused = false;

// Safari grants it only just after a gesture, so a refusal is worth another try then.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (refused && wakeLock) askToStayAwake();
  });
}

function askToStayAwake() {
  refused = false;
  // eslint-disable-next-line tscompat/tscompat -- keepAwake has checked that it is there
  wakeLock = navigator.wakeLock.request("screen").catch(() => void (refused = true));
}

/**
 * Browsers allow this only to a page that is showing, and came by https or from this machine.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (!("wakeLock" in navigator)) return;
  if (wanted && !document.hidden) {
    if (!wakeLock) askToStayAwake();
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const link = document.createElement("a");
  // With a type of text, some browsers would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}
