import js from "@eslint/js";
import globals from "globals";

// The first release's files are left as they were written.
const FIRST_RELEASE =
  "address,chart,cube,dom,geometry,gestures,graph,main,net,painter,play,player,review,server," +
  "solve,stage,train,warmups";

export default [
  { ignores: [".venv", "build", "site", "tests/bench/peers.js", `cli/web/static/{${FIRST_RELEASE}}.js`] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
