// ESLint's rules for all of the project's JavaScript.
import js from "@eslint/js";
import globals from "globals";

/**
 * Lets the scripts of `files` import from no other folder than these, so no two folders use each other.
 * @param {string} files
 * @param {string[]} folders
 */
function mayImport(files, folders) {
  const pattern = {
    regex: `^\\.\\./(?!(${folders.join("|")})/)`,
    message: `These scripts use only their own folder${folders.map((folder) => `, ${folder}/`).join("")}.`,
  };
  return { files: [`web/scripts/${files}`], rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] } };
}

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  mayImport("*/*.js", ["client", "shared"]),
  mayImport("contests/*.js", ["mines", "mazes", "client", "shared"]),
  mayImport("shared/*.js", []),
  { ignores: ["web/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // These hand functions to the page to run.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
];
