import js from "@eslint/js";

export default [
  { ignores: [".venv/", "build/", "**/theme/"] },
  js.configs.recommended,
  // TypeScript checks that each name is defined.
  { files: ["src/**/*.js"], rules: { "no-undef": "off" } },
];
