// What can be measured of the page's looks: its fit and its contrast.
import assert from "node:assert/strict";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lrgb,
} from "culori";
import { test } from "node:test";
import { PHONE, enter, press, racer, reaches, showsBoard, type, visit } from "./browser.js";
import { netcat, startServer } from "./server.js";

const EVERY_TILE =
  "2,4,8,16,32/64,128,256,512,1024/2048,4096,8192,16384,32768/65536,0,0,0,0/0,0,0,0,65536";

/** WCAG 2's relative luminance of an opaque "rgb(r, g, b)". */
function luminance(colour) {
  assert.match(colour, /^rgb\(/);
  const [r, g, b] = colour
    .match(/\d+/g)
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

function measureTiles(tiles) {
  return tiles.map((tile) => {
    const { color, backgroundColor } = getComputedStyle(tile);
    const text = document.createRange();
    text.selectNodeContents(tile);
    const fits = text.getBoundingClientRect().width <= tile.getBoundingClientRect().width;
    return { value: tile.textContent, color, backgroundColor, fits };
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} mode every tile is its own colour, and readable`, async (t) => {
    const server = await startServer(t, "--start", EVERY_TILE, "--target", 131072);
    const page = await racer(t, server.url, { ...PHONE, colorScheme, reducedMotion: "reduce" });
    await showsBoard(page, EVERY_TILE);
    const tiles = await page.$$eval("#board b:not(:empty)", measureTiles);
    await type(page, "ArrowLeft", "ArrowDown");
    await reaches(page, "result");
    tiles.push(...(await page.$$eval('#winning [data-tile="131072"]', measureTiles)));

    assert.equal(new Set(tiles.map((tile) => tile.backgroundColor)).size, 17);
    for (const { value, color, backgroundColor, fits } of tiles) {
      assert.ok(contrast(color, backgroundColor) >= 4.5, `the contrast of ${value}`);
      assert.ok(fits, `${value} spills out of its tile`);
    }
    const paper = await page.$eval("html", (html) => getComputedStyle(html).backgroundColor);
    assert.equal(luminance(paper) < 0.5, colorScheme === "dark");
  });
}

test("any two tiles up to 2048 stay apart with each kind of colour blindness", async (t) => {
  const server = await startServer(t, "--start", EVERY_TILE, "--target", 131072);
  const page = await racer(t, server.url);
  await showsBoard(page, EVERY_TILE);
  const all = await page.$$eval("#board b:not(:empty)", measureTiles);
  const tiles = all.filter(({ value }) => value <= 2048);
  assert.equal(tiles.length, 11);

  for (const kind of [filterDeficiencyProt, filterDeficiencyDeuter, filterDeficiencyTrit]) {
    // These are Machado's matrices, which are meant for linear light; culori leaves that to us.
    const seen = (tile) => ({
      ...kind(1)({ ...lrgb(tile.backgroundColor), mode: "rgb" }),
      mode: "lrgb",
    });
    tiles.forEach((a, index) => {
      for (const b of tiles.slice(0, index)) {
        const apart = differenceCiede2000()(seen(a), seen(b));
        assert.ok(apart >= 5, `${a.value} and ${b.value} are ${apart} apart with ${kind.name}`);
      }
    });
  }
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`every view fits ${width}×${height}, with the widest of names`, async (t) => {
    const server = await startServer(t, "--target", 8);
    const device = { ...PHONE, viewport: { width, height }, reducedMotion: "reduce" };
    const page = await visit(t, server.url, device);
    const fits = async (view) => {
      await reaches(page, view);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, view);
    };
    await fits("join");
    await enter(page, "W".repeat(24));
    await page.waitForSelector("#rows .me");
    const rivals = [];
    for (let n = 0; n < 9; n++) rivals.push(await netcat(t, server, `JOIN ${"M".repeat(23)}${n}`));
    await page.waitForSelector("#rows li:nth-child(10)");
    await fits("lobby");

    await press(page, "Start");
    await fits("race");
    for (const rival of rivals) rival.types("da");
    await page.getByText("10/10").waitFor();
    for (const selector of ["#board", "#rows .me", "#resign"]) {
      const box = await page.locator(selector).boundingBox();
      assert.ok(box.x + box.width <= width && box.y + box.height <= height, `${selector} is off`);
    }
    rivals[0].types("w");
    await fits("result");
  });
}
