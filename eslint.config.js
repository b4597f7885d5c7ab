import js from "@eslint/js";
import globals from "globals";

const AS_TEXT = "Build elements with ui/dom.js, so that users' text stays text.";
const LOAD_MODULE = "Use loadModule in ui/modules.js, which copes with outages and upgrades.";
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "write"];

export default [
  { ignores: [".*/", "dist/"] },
  js.configs.recommended,
  {
    files: ["server/web/**/*.js", "tests/browser/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      complexity: ["error", 12],
      eqeqeq: "error",
      "max-lines-per-function": ["error", 50],
      "no-console": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: AS_TEXT })),
      ],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["server/web/**/*.js"],
    ignores: ["server/web/ui/modules.js"],
    rules: {
      "no-restricted-syntax": ["error", { selector: "ImportExpression", message: LOAD_MODULE }],
    },
  },
];
