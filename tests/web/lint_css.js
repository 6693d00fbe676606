// Fails if the page's style uses what a browser of the list in package.json lacks. doiuse knows
// selectors, units and functions, and MDN's data knows each property and its keywords.
import doiuse from "doiuse";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";

const require = createRequire(import.meta.url);
const { properties } = require("@mdn/browser-compat-data").css;
const { browserslist } = require("./package.json");

const STYLE = new URL("../../server/web/page/style/", import.meta.url);

/** Safari gets the first with a prefix too. An iPhone has no cursor, and a Mac no touch. */
const EXCUSED = ["user-select", "cursor", "touch-action"];

function lacks(feature, browser) {
  const [name, version] = browser.replace("ios_saf", "safari_ios").split(" ");
  const statements = [feature.__compat.support[name]].flat();
  return !statements.some(({ version_added: added, prefix, flags }) => {
    return added && !prefix && !flags && parseFloat(added.replace("≤", "")) <= parseFloat(version);
  });
}

function checkDeclarations(root, result) {
  root.walkDecls((declaration) => {
    const property = properties[declaration.prop];
    if (!property || EXCUSED.includes(declaration.prop)) return;
    const features = [property, property[declaration.value]].filter(Boolean);
    for (const browser of browserslist) {
      if (features.some((feature) => lacks(feature, browser))) {
        declaration.warn(result, `${browser} lacks ${declaration}`);
      }
    }
  });
}

for (const name of readdirSync(STYLE)) {
  const report = (line, text) => {
    console.error(`style/${name}:${line}: ${text}`);
    process.exitCode = 1;
  };
  // Partial support means that some other use of a feature is missing, such as `overflow: clip`.
  const onFeatureUsage = ({ featureData, usage }) => {
    if (!featureData.missing || EXCUSED.includes(usage.prop)) return;
    report(usage.source.start.line, `${featureData.missing} lack ${featureData.title}`);
  };
  const css = readFileSync(new URL(name, STYLE), "utf8");
  await postcss([doiuse({ browsers: browserslist, onFeatureUsage })]).process(css, { from: name });
  const result = await postcss([checkDeclarations]).process(css, { from: name });
  for (const { line, text } of result.warnings()) report(line, text);
}
