import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**", "tests/clients/page.test.js"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**", "tests/**"], languageOptions: { globals: globals.node } },
];
