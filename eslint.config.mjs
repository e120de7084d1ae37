import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*/", "!engine/", "engine/turnwright/publish/{assets,npm}/"] },
  js.configs.recommended,
  { files: ["engine/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
