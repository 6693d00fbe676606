// Lets a benchmark use the tests' servers and networks, without the test runner.
import { launchChromium } from "./chromium.js";

let browser;

/** Runs `work` with a browser, and with the programs in the folder that the command line names. */
export async function benchmark(work) {
  process.env.RACE2048_BUILD = process.argv[2];
  browser = await launchChromium();
  try {
    await work();
  } finally {
    await browser.close();
  }
}

/** Gives `work` a `t` that cleans up as a test's does. */
export async function withCleanUp(work) {
  const cleanUps = [];
  try {
    return await work({ after: (cleanUp) => cleanUps.unshift(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** A tab with an empty cache, and a process of its own. */
export async function blankPage(t, viewport = { width: 360, height: 640 }) {
  const page = await browser.newPage({ viewport });
  t.after(() => page.close());
  return page;
}

/** A phone with a seat. */
export async function seat(t, url, name, viewport) {
  const page = await blankPage(t, viewport);
  await page.goto(url);
  await page.locator("[name=name]").first().fill(name);
  await page.keyboard.press("Enter");
  await page.waitForSelector("#rows .me");
  return page;
}
