import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "build", "site", "cli/web/static/cubing", "tests/bench/peers.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.node } },
];
