import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["api/*.js", "src/engine/start.js", "dist"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Names from files must only ever be text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  // These run in Emscripten's glue, in Node.js and in the page, each with globals of its own.
  { files: ["engine/*.js", "tests/*.js", "*.js", "**/*.mjs"], rules: { "no-undef": "off" } },
);
