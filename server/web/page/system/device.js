// What the page asks of the device.

/** How long a browser gets to begin saving a file. */
const SAVING_MS = 60000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * Browsers allow this only to a page that is showing, and came by https or from this machine.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (!("wakeLock" in navigator)) return;
  if (wanted && !document.hidden) {
    // eslint-disable-next-line tscompat/tscompat -- its presence is checked above
    wakeLock ??= navigator.wakeLock.request("screen").catch(() => undefined);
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
