// Refuses what the oldest browsers in package.json lack. tsconfig.json's `lib` refuses the
// language's newer functions, and tests/widgets/too_new.js checks all three.

import compat from "eslint-plugin-compat";
import escompat from "eslint-plugin-escompat";

// The plugin does not see these, since it cannot tell an element from any other object.
const unseen = ["canParse", "checkVisibility", "showPopover"].map((property) => ({
  property,
  message: "Safari 16 lacks it.",
}));

export default [
  { ignores: ["**/bundles"] },
  compat.configs["flat/recommended"],
  escompat.configs["flat/recommended"],
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { "no-restricted-properties": ["error", ...unseen] },
  },
  {
    // The site needs Safari 16.4 for this, and early.js tells anybody who lacks it.
    files: ["widgets/five_hundred_widgets/site/web/*"],
    settings: { polyfills: ["DecompressionStream"] },
  },
];
