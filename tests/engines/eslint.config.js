import js from "@eslint/js";

// TypeScript's checker finds undefined names, and knows which globals there are.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
