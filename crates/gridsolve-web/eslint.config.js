import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import escompat from "eslint-plugin-escompat";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with dom.js, so that a user's text stays text.",
        })),
      ],
    },
  },
  // What is handed out keeps to the `browserslist` of package.json, in its syntax, its built-ins and its web APIs.
  {
    files: ["page/**", "site/**"],
    plugins: { compat, escompat, "es-x": esx },
    settings: { lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: {
      ...escompat.configs["flat/recommended"].rules,
      "compat/compat": "error",
      // That rule misses the methods of arrays. Those that are newer than ES2023 fail the type check.
      ...esx.configs["flat/no-new-in-es2023"].rules,
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      // The plugins cannot tell that an object is an element.
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^aria[A-Z]/], MemberExpression[property.name=role]",
          message: "Firefox 115 has no ARIA properties. Use setAttributes from dom.js.",
        },
      ],
    },
  },
  // The state must run without a browser, so only the views may name the DOM.
  { files: ["page/**"], languageOptions: { globals: { ...globals["shared-node-browser"], localStorage: "readonly" } } },
  { files: ["page/main.js", "page/view/**", "site/transport.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["page/too-old.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script", globals: globals.browser },
    rules: { "no-var": "off" },
  },
  { files: ["site/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["site/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["*-tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
