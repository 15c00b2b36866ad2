import js from "@eslint/js";
import nx from "@nx/eslint-plugin";
import { defineConfig, globalIgnores } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";
import { noFolderCircle } from "./config/no-folder-circle.js";

const TESTS = ["**/*.test.ts", "**/test/**", "e2e/**"];
const LIBRARIES = ["scope:card-adt", "scope:geometry", "scope:memory", "scope:solitaire"];
const UNDER_JUDGE = ["scope:card-adt", "scope:solitaire"];
const THIN = "Starting processes and loading users' code belong to marking/runner.";
const INTERFACES_ONLY =
  "solitaire may import only card-adt's root entry: containers are injected, never imported.";

export default defineConfig(
  globalIgnores(["**/dist", "**/out-tsc", "**/api", ".nx"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
  {
    files: ["{apps,marking,packages}/*/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "@nx": nx, tapete: { rules: { "no-folder-circle": noFolderCircle } } },
    rules: {
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "tapete/no-folder-circle": "error",
      "@nx/enforce-module-boundaries": [
        "error",
        {
          depConstraints: [
            {
              sourceTag: "scope:cli",
              onlyDependOnLibsWithTags: ["*"],
              bannedExternalImports: ["jiti", "pidusage", "yauzl", "yazl"],
            },
            { sourceTag: "scope:web", onlyDependOnLibsWithTags: [...LIBRARIES, "scope:input"] },
            { sourceTag: "scope:check", onlyDependOnLibsWithTags: ["scope:judge"] },
            { sourceTag: "scope:input", onlyDependOnLibsWithTags: LIBRARIES },
            {
              sourceTag: "scope:classroom",
              onlyDependOnLibsWithTags: [...UNDER_JUDGE, "scope:judge", "scope:runner"],
            },
            {
              sourceTag: "scope:runner",
              onlyDependOnLibsWithTags: [...UNDER_JUDGE, "scope:judge"],
            },
            { sourceTag: "scope:judge", onlyDependOnLibsWithTags: UNDER_JUDGE },
            {
              sourceTag: "scope:solitaire",
              onlyDependOnLibsWithTags: ["scope:card-adt"],
              allowedExternalImports: [],
            },
            ...["scope:card-adt", "scope:geometry", "scope:memory"].map((sourceTag) => ({
              sourceTag,
              onlyDependOnLibsWithTags: [],
              allowedExternalImports: [],
            })),
          ],
        },
      ],
    },
  },
  { files: ["apps/web/src/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["apps/cli/src/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "^(node:)?(child_process|worker_threads|vm|module)$", message: THIN },
          ],
        },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "ImportExpression[source.type!='Literal']", message: THIN },
      ],
    },
  },
  {
    // A starter's parameters wait for its student to use them.
    files: ["labs/*/starter/**", "marking/runner/files/kit/**"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  {
    // Nx's rule sees projects, not entry points, so it would let @tapete/card-adt/array through.
    files: ["packages/solitaire/src/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "card-adt/", message: INTERFACES_ONLY }] },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "ImportExpression, TSImportType", message: INTERFACES_ONLY },
      ],
    },
  },
);
