import js from "@eslint/js";
import nx from "@nx/eslint-plugin";
import { defineConfig, globalIgnores } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";
import { noFolderCircle } from "./config/no-folder-circle.js";

const TESTS = ["**/*.test.ts", "**/test/**", "e2e/**"];
const LIBRARIES = ["scope:card-adt", "scope:geometry", "scope:memory", "scope:solitaire"];
const UNDER_JUDGE = ["scope:card-adt", "scope:solitaire", "scope:errors"];
const UNDER_RUNNER = [...UNDER_JUDGE, "scope:judge", "scope:guest"];
const THIN = "Processes belong to marking/runner, and loading users' code to apps/guest.";
const INTERFACES_ONLY =
  "solitaire may import only card-adt's root entry: containers are injected, never imported.";

export default defineConfig(
  globalIgnores(["**/dist", "**/out-tsc", "**/api", ".nx"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.{js,cjs,mjs}"],
    languageOptions: { globals: { console: "readonly", module: "readonly", process: "readonly" } },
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
              onlyDependOnLibsWithTags: [
                ...LIBRARIES,
                "scope:errors",
                "scope:guest",
                "scope:input",
                "scope:terminal",
              ],
              bannedExternalImports: ["jiti", "pidusage", "yauzl", "yazl"],
            },
            {
              sourceTag: "scope:marker",
              onlyDependOnLibsWithTags: [
                ...UNDER_RUNNER,
                "scope:classroom",
                "scope:runner",
                "scope:terminal",
              ],
            },
            {
              sourceTag: "scope:guest",
              onlyDependOnLibsWithTags: [...UNDER_JUDGE, "scope:terminal"],
            },
            { sourceTag: "scope:terminal", onlyDependOnLibsWithTags: ["scope:errors"] },
            { sourceTag: "scope:web", onlyDependOnLibsWithTags: [...LIBRARIES, "scope:input"] },
            { sourceTag: "scope:student-page", onlyDependOnLibsWithTags: ["scope:judge"] },
            { sourceTag: "scope:input", onlyDependOnLibsWithTags: LIBRARIES },
            {
              sourceTag: "scope:classroom",
              onlyDependOnLibsWithTags: [...UNDER_JUDGE, "scope:judge", "scope:runner"],
            },
            {
              sourceTag: "scope:runner",
              onlyDependOnLibsWithTags: UNDER_RUNNER,
            },
            { sourceTag: "scope:judge", onlyDependOnLibsWithTags: UNDER_JUDGE },
            { sourceTag: "scope:errors", onlyDependOnLibsWithTags: [] },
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
    files: ["apps/cli/src/**/*.ts", "marking/command/src/**/*.ts"],
    ignores: [...TESTS, "apps/cli/src/marker.ts"],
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
