import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["app/web/page/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Each of these would read a player's name as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
      ],
    },
  },
  // Some functions of the tests run in the page.
  { files: ["tests/phones/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
