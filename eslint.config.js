import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["extension/**/*.js", "desk/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // A draft is never parsed as HTML.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"].map((property) => ({ property })),
      ],
    },
  },
  {
    // The desk loads extension/ui/ too, so that folder has no extension API.
    files: ["extension/**/*.js"],
    ignores: ["extension/ui/**"],
    languageOptions: { globals: { chrome: "readonly" } },
  },
  {
    // These run in Node, and hand functions to a browser.
    files: ["tests/**/*.{js,mjs}", "benchmarks/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, chrome: "readonly" } },
  },
];
