import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with dom.js, so that a user's text stays text.",
        })),
      ],
    },
  },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  { files: ["browser-tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
