/** The lint plugin: one-way imports, pure rules, no bare words or addresses, steady exports. */

/// <reference lib="deno.unstable" />

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { rootAddresses } from "./addresses.ts";
import { fileProblem, isPure, packageProblem, placeOf } from "./layers.ts";
import { impurities } from "./purity.ts";
import { bareSentences } from "./sentences.ts";

type Context = Deno.lint.RuleContext;

const SOURCE = new URL("../../src/", import.meta.url);

/** A file's path inside src/, or nothing for a file outside it. */
function sourcePath(file: URL): string | undefined {
  return file.href.startsWith(SOURCE.href) ? file.href.slice(SOURCE.href.length) : undefined;
}

function imports(context: Context): Deno.lint.LintVisitor {
  const file = pathToFileURL(context.filename);
  const path = sourcePath(file);
  if (!path) return {};
  const from = placeOf(path);

  function problemOf(specifier: string): string | undefined {
    if (!/^(?:\.|\/|file:)/.test(specifier)) return packageProblem(from, specifier);
    const target = sourcePath(new URL(specifier, file));
    return target ? fileProblem(from, placeOf(target)) : "src/ imports no file from outside it.";
  }

  function check(node: Deno.lint.Node | null): void {
    if (!node) return;
    const message = node.type === "Literal" && typeof node.value === "string"
      ? problemOf(node.value)
      : "Import a plain string, so that the import lines can be checked.";
    if (message) context.report({ node, message });
  }

  return {
    ImportDeclaration: ({ source }) => check(source),
    ImportExpression: ({ source }) => check(source),
    ExportAllDeclaration: ({ source }) => check(source),
    ExportNamedDeclaration: ({ source }) => check(source),
    TSImportType: ({ argument }) =>
      check(argument.type === "TSLiteralType" ? argument.literal : argument),
  };
}

function pure(context: Context): Deno.lint.LintVisitor {
  const path = sourcePath(pathToFileURL(context.filename));
  return path && isPure(placeOf(path)) ? impurities(context) : {};
}

const SCREENS = /^(?:pages\/|client\/|stage\/|server\/(?:site\/|previews\/(?:card|drawing)))/;

/** A game may give plain strings, until it has a folder of words. */
function words(context: Context): Deno.lint.LintVisitor {
  const path = sourcePath(pathToFileURL(context.filename)) ?? "";
  const { layer, game } = placeOf(path);
  const speaks = game
    ? (layer === "game screen" || path.endsWith("/about.ts")) &&
      existsSync(new URL(`games/${game}/about_words`, SOURCE))
    : SCREENS.test(path);
  return speaks ? bareSentences(context) : {};
}

function addresses(context: Context): Deno.lint.LintVisitor {
  const path = sourcePath(pathToFileURL(context.filename));
  return path ? rootAddresses(context, /^(?:server|build)\//.test(path)) : {};
}

/** Other chunks copy the core's exports once (src/build/core_script.ts), and would miss a change. */
function steadyExports(context: Context): Deno.lint.LintVisitor {
  return {
    ExportNamedDeclaration({ declaration: node }): void {
      if (node?.type !== "VariableDeclaration" || node.kind === "const") return;
      context.report({ node, message: "Export a function that reads this variable instead." });
    },
  };
}

const plugin: Deno.lint.Plugin = {
  name: "swerve",
  rules: {
    imports: { create: imports },
    pure: { create: pure },
    words: { create: words },
    addresses: { create: addresses },
    "steady-exports": { create: steadyExports },
  },
};

export default plugin;
