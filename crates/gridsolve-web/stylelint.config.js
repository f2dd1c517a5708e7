// Holds the styles to the `browserslist` of package.json.

/** A browser that lacks one of these only leaves out a nicety. */
const OPTIONAL = ["-webkit-tap-highlight-color", "content-visibility", "resize"];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL.map((name) => `properties.${name}`) } }],
    // The plugin knows neither of these.
    "function-disallowed-list": ["light-dark"],
    "max-nesting-depth": 0,
  },
};
