import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { PRODUCT_TRAPS, TRAPS, typedTraps } from "./tools/lint/moonsharp-rules.ts";

const restricted = (traps) => ["error", ...traps.map(([selector, message]) => ({ selector, message }))];

/** What each layer may not import. The compiler keeps the game's types from core, and each side's from the other. */
const LAYERS = {
  "src/core": ["protocol", "platform", "selftest", "server", "client", "generated"],
  "src/protocol": ["platform", "selftest", "server", "client"],
  "src/platform": ["protocol", "selftest", "server", "client"],
  "src/selftest": ["server", "client"],
  "src/server": ["client"],
  "src/client": ["server"],
  fakes: ["src"],
};

/** The server's layers. Each imports only from those before it, so no folders form a circle. */
const SERVER = ["game", "crew", "store", "feed", "control", "flows", "entry"];
for (const [index, layer] of SERVER.entries())
  LAYERS[`src/server/${layer}`] = ["client", "main", ...SERVER.slice(index + 1)];

const NEVER_IMPORTED = ["fakes", "tests", "tools"];

export default defineConfig(
  { ignores: ["build", "dist", "generated"] },
  {
    files: ["**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["src/server", "src/client", "tests", "tests/agent", "tests/client-agent", "tools"].map(
          (folder) => `${folder}/tsconfig.json`,
        ),
      },
    },
    rules: {
      // In Lua, 0 and "" are true.
      "@typescript-eslint/strict-boolean-expressions": ["error", { allowString: false, allowNumber: false }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowBoolean: true },
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "^_", argsIgnorePattern: "^_" }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      "max-lines": ["error", { max: 330, skipBlankLines: true }],
    },
  },
  {
    files: ["{src,fakes,tools}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["{src,fakes,tests,types}/**/*.ts"],
    ignores: ["tests/tools/**"],
    plugins: { moonsharp: { rules: { "typed-traps": typedTraps } } },
    rules: {
      "moonsharp/typed-traps": "error",
      "no-restricted-syntax": restricted(TRAPS),
      "@typescript-eslint/only-throw-error": "off",
      // The game's functions, and those marked @noSelf, have no `this` to lose.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  { files: ["src/**/*.ts"], rules: { "no-restricted-syntax": restricted([...TRAPS, ...PRODUCT_TRAPS]) } },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/platform/**"],
    rules: { "no-restricted-globals": ["error", "Hook", "Timer"] },
  },
  ...Object.entries(LAYERS).map(([layer, banned]) => ({
    files: [`${layer}/**/*.ts`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `\\.\\./(${[...banned, ...NEVER_IMPORTED].join("|")})(/|$)` }] },
      ],
    },
  })),
  {
    files: ["tests/tools/**/*.ts"],
    rules: {
      "@typescript-eslint/no-floating-promises": [
        "error",
        {
          allowForKnownSafeCalls: [
            { from: "package", package: "node:test", name: ["test", "describe", "it"] },
          ],
        },
      ],
    },
  },
  {
    // See tests/agent/game.ts.
    files: ["tests/agent/**/*.ts"],
    rules: Object.fromEntries(
      [
        "explicit-any",
        "unsafe-argument",
        "unsafe-assignment",
        "unsafe-call",
        "unsafe-member-access",
        "unsafe-return",
      ].map((rule) => [`@typescript-eslint/no-${rule}`, "off"]),
    ),
  },
);
