import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["resources/demos/**"], languageOptions: { globals: { ...globals.browser, Phaser: "readonly" } } },
];
