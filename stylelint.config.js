// Only what the browsers in package.json have. Biome does the rest of the linting.

/** Safari lacks the first only where there is no touch screen, and each font has a fallback. */
const ignore = ["css-touch-action", "extended-system-fonts"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore, ignorePartialSupport: true }],
  },
};
