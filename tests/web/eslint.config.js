// Paths are relative to the top of the repository, where `npm run lint` runs eslint.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-var": "error",
      "prefer-const": "error",
      // Names come from other people, so nothing is ever parsed as HTML.
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property }))],
    },
  },
  { files: ["server/web/page/*.js"], languageOptions: { globals: globals.browser } },
  // Tests hand functions to the browser, so they use the names of both worlds.
  {
    files: ["tests/web/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
