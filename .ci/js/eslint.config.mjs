import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import globals from "globals";

const foundry = Object.fromEntries(
  ["game", "ui", "foundry", "Hooks", "CONFIG", "ChatMessage", "canvas"].map((name) => [name, "readonly"]),
);

export default [
  { ignores: [".venv/", "**/node_modules/"] },
  js.configs.recommended,
  stylistic.configs.customize({ quotes: "double", semi: true, braceStyle: "1tbs", arrowParens: true }),
  {
    languageOptions: { globals: globals.browser },
    rules: {
      "eqeqeq": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "@stylistic/max-len": ["error", { code: 120, ignoreStrings: true, ignoreTemplateLiterals: true }],
    },
  },
  { files: ["vtt_module/**", "tests/**"], languageOptions: { globals: foundry } },
  {
    files: ["bridge/**", "vtt_module/**"],
    rules: {
      "no-restricted-syntax": ["error", {
        selector: "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/], CallExpression[callee.property.name='insertAdjacentHTML']",
        message: "Build elements instead, so that users' text stays text.",
      }],
    },
  },
];
