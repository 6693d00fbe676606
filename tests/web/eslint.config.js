// Paths are relative to the top of the repository, where `npm run lint` runs eslint.
import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import globals from "globals";
import { readFileSync } from "node:fs";

const PAGE = "server/web/page";
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const { browserslist } = JSON.parse(readFileSync("tests/web/package.json", "utf8"));

/** The page's folders, lowest first. Each imports only from itself and those before it. */
const LAYERS = ["model", "words", "parts", "views", "system"];

const layers = LAYERS.map((layer, level) => ({
  files: [`${PAGE}/${layer}/*.js`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: ["../main.js", ...LAYERS.slice(level + 1).map((above) => `../${above}/*`)] },
    ],
  },
}));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-var": "error",
      "prefer-const": "error",
      // Names come from other people, so nothing is ever parsed as HTML.
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property }))],
    },
  },
  ...layers,
  // model/ and words/ get none of the browser's names, so they cannot touch it.
  { files: [`${PAGE}/model/*.js`], languageOptions: { globals: { TextEncoder: "readonly" } } },
  {
    files: [`${PAGE}/*.js`, `${PAGE}/{parts,views,system}/*.js`],
    languageOptions: { globals: globals.browser },
  },
  // The page uses only what every browser of the list in package.json has.
  {
    files: [`${PAGE}/**/*.js`],
    ignores: [`${PAGE}/unstarted.js`],
    plugins: { tscompat },
    languageOptions: { parser, parserOptions: { project: "tests/web/tsconfig.json" } },
    rules: {
      "tscompat/tscompat": ["error", { browserslist }],
      // That rule knows names, not syntax. Safari 15 has all of ES2022's but these.
      "no-restricted-syntax": [
        "error",
        "StaticBlock",
        "Literal[regex.pattern=/\\(\\?<[=!]/]",
        "Literal[regex.flags=/v/]",
      ],
    },
  },
  {
    files: [`${PAGE}/unstarted.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  // Tests hand functions to the browser, so they use the names of both worlds.
  {
    files: ["tests/web/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
