// Refuses what the oldest browsers in package.json lack. tests/widgets/too_new.css checks it.

// A page works as well without these.
const features = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.field-sizing",
  "properties.forced-color-adjust",
  "selectors.-moz-progress-bar",
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features, partialImplementation: true } }],
    // The plugin does not see these two.
    "function-disallowed-list": ["light-dark"],
    "selector-disallowed-list": [/&/],
  },
};
