// The system's Chromium, for the tests and the benchmarks.
import { chromium } from "playwright-core";
import { onPath } from "./server.js";

export function launchChromium() {
  const args = ["--disable-gpu", "--disable-quic"];
  return chromium.launch({ executablePath: onPath("chromium"), args });
}
