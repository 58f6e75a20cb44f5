import js from "@eslint/js";

export default [
  { ignores: [".venv/", "build/", "**/vendor/"] },
  js.configs.recommended,
  {
    files: ["src/**/*.js"],
    // Classic scripts, since modules do not load from a file. They share their top-level names,
    // and TypeScript checks that each one is defined.
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
